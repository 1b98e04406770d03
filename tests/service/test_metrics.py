from collections import Counter

import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy.exc import OperationalError

from fairdeal.service.store.transaction import Transaction
from tests.service.calls import ok, refused
from tests.service.private_calls import seeded

DAY = 24 * 60 * 60


def ended_games(operator):
    """The counts are the process's, so a test compares them with those from before it."""
    families = text_string_to_metric_families(operator.http.get("/metrics").text)
    counts = Counter()
    for name, labels, value, *_ in (sample for family in families for sample in family.samples):
        if name == "fairdeal_games_ended_total":
            counts[labels["format"], labels["ended"], labels["dealt"]] = value
    return counts


def test_a_game_is_counted_once_by_how_it_ended(acme):
    before = ended_games(acme)
    assert len(before) == 12
    played, cut, private, dropped = acme.seeded(), acme.seeded(), seeded(acme), seeded(acme)
    played.hand(1)
    ok(cut.deal(1))
    private.steps(last=1)
    for _ in range(2):
        for answer in (played.reveal(), cut.reveal(), private.end()):
            ok(answer)
        ok(dropped.end(ended="abandoned"))
        refused(dropped.end(), 409)
    assert ended_games(acme) - before == {
        ("fairdeal/1", "finished", "true"): 1,
        ("fairdeal/1", "abandoned", "true"): 1,
        ("fairdeal/2", "finished", "true"): 1,
        ("fairdeal/2", "abandoned", "false"): 1,
    }


@pytest.mark.parametrize("read_first", [False, True])
def test_an_expiry_is_counted_once_whoever_notices_it(acme, skip_ahead, monkeypatch, read_first):
    writes = acme.http.app.state.storage.writes
    sweep, before = writes.expire, ended_games(acme)
    monkeypatch.setattr(writes, "expire", lambda: 0)
    games = [acme.seeded(), acme.seeded(), seeded(acme), seeded(acme)]
    games[0].hand(1)
    games[2].steps(last=1)
    skip_ahead(DAY + 1)
    if not read_first:
        assert sweep() == 4
    for game in games:
        game.public()
    assert sweep() == 0
    assert ended_games(acme) - before == {
        (name, "expired", dealt): 1
        for name in ("fairdeal/1", "fairdeal/2")
        for dealt in ("true", "false")
    }


def test_an_end_that_was_not_stored_is_not_counted(acme, monkeypatch):
    def fail(transaction):
        raise OperationalError("COMMIT", None, OSError("no space"))

    game, before = seeded(acme), ended_games(acme)
    monkeypatch.setattr(Transaction, "write", fail)
    refused(game.end(), 503)
    assert ended_games(acme) == before
