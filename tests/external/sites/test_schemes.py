import json
from collections import Counter

import pytest

from fairdeal.external.sites import deals, schemes
from fairdeal.external.sites.randomness import SchemeError, ShownSource, Source

TOP = 2**32 - 1


class Scripted(Source):
    """Gives these blocks of words, then blocks of zeros."""

    def __init__(self, *blocks):
        self.blocks = blocks

    def block(self, k):
        return (*(self.blocks[k] if k < len(self.blocks) else ()), *[0] * 8)[:8]


def test_every_outside_round_matches_and_fails_with_any_one_card_changed(run, shared_data):
    paths = [shared_data / "site-rounds.jsonl", shared_data / "site-hands.jsonl"]
    rows = [json.loads(line) for path in paths for line in path.read_text().splitlines()]
    results = run("check", *paths, "--json").json["rounds"]
    assert len(rows) == 101 + 23
    assert {row["scheme"] for row in rows} == set(schemes.SCHEMES)
    for row, result in zip(rows, results, strict=True):
        assert result["cards"] == row["cards"]
        assert result["verdict"] == ("consistent" if "server_seed_hash" in row else "partial")
    changed = [
        {
            **row,
            "cards": [*row["cards"][:i], "2C" if card != "2C" else "2D", *row["cards"][i + 1 :]],
        }
        for row in rows
        for i, card in enumerate(row["cards"])
    ]
    results = run("check", "-", "--json", stdin=json.dumps(changed)).json["rounds"]
    assert len(results) == len(changed)
    assert all("cards_mismatch" in [f["code"] for f in r["findings"]] for r in results)
    live = {row["scheme"] for row in rows if row["kind"].startswith("live")}
    assert live == {name for name, scheme in schemes.SCHEMES.items() if scheme.live}


def test_duel_blackjack_rejects_within_a_block():
    limit = 2**32 - 48
    source = Scripted([limit, TOP, limit - 1, 5], [53, 7])
    assert deals.duel_blackjack(source, 2) == ["AC", "2H"]


def test_duel_videopoker_rejects_even_at_a_power_of_two():
    # Swapping each place with itself keeps the deck in order until m = 32, at block 20.
    kept = [[i] for i in range(51, 0, -1)]
    kept[20] = [2**32 - 32, 31]
    assert deals.duel_videopoker(Scripted(*kept), 4) == ["2D", "2H", "2S", "2C"]
    kept[20] = [2**32 - 64, 31]
    assert deals.duel_videopoker(Scripted(*kept), 4) == ["9C", "2H", "2S", "2C"]


@pytest.mark.parametrize("deal", [deals.duel_blackjack, deals.duel_videopoker])
def test_a_duel_block_with_no_usable_word_is_an_error(deal):
    with pytest.raises(SchemeError):
        deal(Scripted([TOP] * 8), 5)


def test_housebets_rejects_across_blocks():
    limit = 2**32 - 256
    source = Scripted([limit] * 8, [limit - 1, TOP, 12])
    assert deals.housebets_baccarat(source, 3) == ["KC", "AH", "3S"]


def test_housebets_hilo_drops_a_rejected_word_from_the_stream():
    limit = 2**32 - 48
    assert deals.housebets_hilo(Scripted([limit] * 7 + [13], [TOP, limit - 1]), 2) == ["AH", "KC"]


def test_liqd_rejects_within_the_block_of_each_place():
    kept = [[i] for i in range(416)]
    assert deals.liqd_blackjack(Scripted(*kept), 3) == ["AC", "2C", "3C"]
    kept[415] = [2**32 - 256, 1]
    assert deals.liqd_blackjack(Scripted(*kept), 3) == ["AC", "KD", "3C"]
    kept[415] = [TOP] * 8
    with pytest.raises(SchemeError):
        deals.liqd_blackjack(Scripted(*kept), 3)


def test_stake_scales_a_word_to_the_cards_left():
    assert deals.stake_endless(Scripted([0, TOP, TOP, 2**31]), 4) == ["2D", "AC", "AC", "8S"]
    assert deals.stake_videopoker(Scripted([0, TOP, TOP, 0]), 4) == ["2D", "AC", "AS", "2H"]


@pytest.mark.parametrize("scheme", schemes.SCHEMES.values(), ids=list(schemes.SCHEMES))
def test_fewer_cards_are_the_start_of_more_and_showing_the_working_changes_none(scheme):
    every = scheme.deal(Source(b"key", "client", 1), scheme.most)
    assert len(every) == scheme.most
    assert scheme.deal(ShownSource(b"key", "client", 1), 7) == every[:7]
    if scheme.decks:
        assert set(Counter(every).values()) == {scheme.decks}


def test_the_working_marks_a_rejected_word():
    source = ShownSource(b"", "", 0)
    assert source.pick([TOP, 53], 52, 2**32 - 48) == 1
    assert ["rejected" in step for step in source.working] == [True, False]
