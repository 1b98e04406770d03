import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeal import Finding, Game, registry, verify
from fairdeal.protocol.shuffle import DECKS
from tests.games import KEY, codes, played, signed
from tests.schemas import check_schema


def test_every_outside_case(shared_data):
    lines = (shared_data / "receipt-cases.jsonl").read_text().splitlines()
    assert len(lines) >= 48
    for case in map(json.loads, lines):
        report = verify(case["receipts"], case["tickets"])
        check_schema("report", report.json())
        assert report.verdict == case["verdict"], case["name"]
        assert codes(report) >= set(case["codes"]), case["name"]
        assert [game.game_id for game in report.games] == sorted(case["game_ids"]), case["name"]


def test_a_report_has_no_truth_value():
    with pytest.raises(TypeError, match="verdict"):
        bool(verify(played().whole))


def reordered(value, random):
    if isinstance(value, dict):
        names = random.sample(list(value), len(value))
        return {name: reordered(value[name], random) for name in names}
    return [reordered(item, random) for item in value] if isinstance(value, list) else value


@given(st.randoms(use_true_random=False), st.sampled_from([None, KEY]), st.integers(0, 2))
def test_any_split_and_order_gives_the_same_report(random, key, faults):
    game = played(hands=5, key=key)
    whole = game.whole
    if faults:
        whole["hands"][2]["deck"].reverse()
    if faults == 2:
        whole["hands"] += [game.parts[4]["hands"][0], {**whole["hands"][0], "dealer": 0}]
    seal = signed if key else dict
    expected = verify(seal(whole), game.ticket)
    assert expected.verdict == ("failed" if faults else "verified")

    hands = [*whole["hands"], *random.choices(whole["hands"], k=random.randrange(3))]
    parts = [deepcopy(game.parts[1]) for _ in range(random.randint(1, 5))]
    for hand in random.sample(hands, len(hands)):
        random.choice(parts).setdefault("hands", []).append(hand)
    random.choice(parts)["reveal"] = whole["reveal"]
    parts = [seal(part) for part in [*parts, *random.choices([*parts, game.parts[0]], k=2)]]
    random.shuffle(parts)
    assert verify([json.dumps(reordered(part, random)) for part in parts], game.ticket) == expected


def texts(value):
    """Each container and key under which a card, seed or hash stands."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(item, dict | list):
            yield from texts(item)
        elif isinstance(item, str) and item not in ("fairdeal/1", "euchre24", "finished"):
            yield value, key


@settings(max_examples=500)
@given(st.data())
def test_no_single_change_to_a_card_seed_or_hash_passes(data):
    game = played(hands=2)
    receipt = game.whole
    receipt["hands"][1] = game.parts[3]["hands"][0]
    assert verify(receipt).verdict == "consistent"
    cards = data.draw(st.booleans())
    places = [(at, key) for at, key in texts(receipt) if (len(at[key]) == 2) == cards]
    at, key = places[data.draw(st.integers(0, len(places) - 1))]
    old = at[key]
    if cards:
        at[key] = data.draw(st.sampled_from([card for card in DECKS["euchre24"] if card != old]))
    else:
        i = data.draw(st.integers(0, len(old) - 1))
        digit = data.draw(st.sampled_from("0123456789abcdef".replace(old[i], "")))
        at[key] = old[:i] + digit + old[i + 1 :]
    assert verify(receipt).verdict == "failed"


def evidence(report):
    return {f.code: f.evidence for g in report.games for f in g.findings if f.weight == "fail"}


def test_only_what_the_operator_signed_is_evidence():
    game, unsigned = played(key=KEY), played()
    game.whole["hands"][0]["dealt"][1][0] = unsigned.whole["hands"][0]["dealt"][1][0] = "XX"
    assert evidence(verify(unsigned.whole)) == {"deal_mismatch": False}
    assert evidence(verify(game.whole)) == {"signature_invalid": False}
    assert evidence(verify([game.whole, *game.parts])) == {"signature_invalid": False}
    assert evidence(verify(signed(game.whole), {**game.ticket, "seed": "other"})) == {
        "deal_mismatch": True,
        "unexpected_seed": False,
    }


def test_a_lie_under_a_key_that_is_not_the_operators_is_no_evidence():
    forged = [played(key=KEY).whole, played(key=KEY, label="again").whole]
    forged[0] = signed({**forged[0], "player_seeds": ["another"]})
    assert all(evidence(verify(forged, keys=[KEY.public])).values())
    found = evidence(verify(forged, keys=["0" * 64]))
    assert ({"deck_mismatch", "commitment_reused"} <= set(found), any(found.values())) == (
        True,
        False,
    )


def install(monkeypatch, check):
    monkeypatch.setattr(registry, "installed", lambda: {"snap/1": Game(name="snap/1", check=check)})
    return played(game={"name": "snap/1"}).whole


def test_another_games_checker_sees_only_hands_that_are_the_shuffle(monkeypatch):
    def check(record):
        return [Finding.of("illegal_play", f"of {record.last}", h.n) for h, _ in record.hands]

    receipt = install(monkeypatch, check)
    receipt["hands"][1]["deck"].reverse()
    findings = verify(receipt).games[0].findings
    assert [(f.hand, f.message) for f in findings if f.code == "illegal_play"] == [
        (1, "of 3"),
        (3, "of 3"),
    ]
    assert "illegal_play" not in codes(verify(receipt, shuffle_only=True))


def test_a_checker_that_crashes_accuses_no_one_and_clears_no_one(monkeypatch):
    report = verify(install(monkeypatch, lambda record: 1 / 0))
    assert report.verdict == "partial"
    assert "play_not_checked" in codes(report)


def test_findings_grow_with_the_statements_and_not_with_their_pairs():
    game = played(hands=8)
    reveals = [
        {**game.parts[0], "reveal": {**game.whole["reveal"], "master": f"{i:064x}"}}
        for i in range(50)
    ]
    seed_lists = [{**game.parts[0], "player_seeds": [f"list {i}"]} for i in range(50)]
    tickets = [{**game.ticket, "seed": f"ticket {i}"} for i in range(50)]
    [report] = verify([game.whole, *reveals, *seed_lists], tickets).games
    assert {"commitment_mismatch", "hand_seed_mismatch", "unexpected_seed"} < {
        finding.code for finding in report.findings
    }
    assert len(report.findings) < 150
