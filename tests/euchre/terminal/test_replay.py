import json
from pathlib import Path

import pytest

from tests.games import played

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "docs/example/receipt.json"


def test_a_hand_is_shown_trick_by_trick_with_each_bots_reason(run):
    ran = run("replay", EXAMPLE, "--hand", 1)
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert ran.status == 0
    assert "Seat 2 deals and turns Q♠. The score is 0-0." in lines
    assert "seat 1 holds Q♥ 10♥ 9♥ K♦ 9♦" in lines
    assert sum(line.endswith("takes it.") for line in lines) == 5
    moves = [line for line in lines if line.startswith("seat ") and " play " in line]
    assert len(moves) == 20
    assert all(("sharp/1 " in line) != line.startswith("seat 0") for line in moves)
    assert lines[-1] == "Seat 3 made trump; the tricks went 4-1. The score is 2-0."


@pytest.mark.parametrize("path", sorted(ROOT.glob("vectors/euchre/*.json")), ids=lambda p: p.stem)
def test_a_dishonest_game_is_never_replayed_as_an_honest_one(run, path):
    case = json.loads(path.read_text())
    ran = run("replay", "-", stdin=f"[{','.join(case['receipts'])}]")
    assert ran.status in ((1, 2) if case["verdict"] == "failed" else (0, 2))
    assert ("FAILED" in ran.out) == (ran.status == 1)


def test_a_card_that_euchre_lacks_stops_only_its_hand(run):
    ran = run("replay", "-", stdin=EXAMPLE.read_text().replace('[["JC", "TS"', '[["2C", "TS"'))
    assert (ran.status, "cannot be shown" in ran.out, "Hand 11" in ran.out) == (1, True, True)


def test_another_game_is_refused(run):
    ran = run("replay", "-", stdin=json.dumps(played().whole))
    assert (ran.status, "not a game of euchre/1" in ran.err) == (2, True)
