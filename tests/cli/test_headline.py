"""The first line of `verify` claims what was checked, and no more."""

import json

import pytest

from euchre.terminal.saved_files import DATA
from tests.games import KEY, played

GAME = played(key=KEY)
ID = GAME.ticket["game_id"]


def verified(run, *flags):
    """The headline and the whole report."""
    out = run("verify", "-", *flags, stdin=json.dumps(GAME.whole)).out
    return out.splitlines()[0], out


def test_an_operator_who_knew_the_seed_is_not_cleared(run, shared_data):
    faults = shared_data / "faults"
    ran = run(
        "verify", faults / "reused-seed.jsonl", "--ticket", faults / "reused-seed.tickets.jsonl"
    )
    headline = ran.out.splitlines()[0]
    assert (ran.status, headline.split()[0]) == (0, "CONSISTENT")
    assert "seed was used in another game" in headline
    assert "could not choose" not in ran.out and "Without the player's ticket" not in ran.out


@pytest.mark.parametrize(
    ("hands", "headline", "row"),
    [
        (3, "match the receipt in 3 of 3 hands.", "seat 0 in hand 1 to 3"),
        (1, "in 1 of 3 hands; the ticket holds none for the rest", "seat 0 in hand 1\n"),
        (0, "No cards were compared", "no cards, since the ticket holds none"),
    ],
)
def test_verified_says_which_cards_were_compared(run, hands, headline, row):
    DATA.save_ticket({**GAME.ticket, "seen": GAME.ticket["seen"][:hands]})
    first, out = verified(run)
    assert first.startswith("VERIFIED") and headline in first and row in out


@pytest.mark.parametrize(
    ("flags", "both"),
    [
        (
            ("--expect", ID, "--seed", "a player seed of gane"),
            ('"a player seed of gane"', '"a player seed of game"'),
        ),
        (("--expect", ID[::-1]), (ID[::-1], ID)),
        (("--expect", ID[::-1], "--seed", "a player seed of game"), (ID[::-1], ID)),
        (("--key", KEY.public[::-1]), (KEY.public[::-1], KEY.public)),
    ],
    ids=["seed", "id", "id-with-seed", "key"],
)
def test_a_typed_value_that_differs_may_be_a_slip(run, flags, both):
    first, out = verified(run, *flags)
    [wrong] = [line for line in out.splitlines() if line.startswith("  wrong")]
    assert first.startswith("FAILED") and "typing slip" in first
    assert all(value in wrong for value in both)


def test_a_saved_seed_that_differs_is_no_slip(run):
    DATA.save_ticket({**GAME.ticket, "seed": "mine"})
    first, out = verified(run)
    assert first == "FAILED  The operator did not use the seed that your ticket saved."
    assert '"mine"' in out and "slip" not in out


def test_no_text_in_a_receipt_can_pass_a_lie_off_as_a_slip(run):
    false_card = played(deal=None).whole
    false_card["hands"][0]["deck"][0] = "a typing slip could be the cause"
    ran = run("verify", "-", stdin=json.dumps(false_card))
    assert ran.out.startswith("FAILED  Something stated here is false.")
    other_seed = played(seed="a typing slip could be the cause")
    DATA.save_ticket({**other_seed.ticket, "seed": "mine"})
    ran = run("verify", "-", stdin=json.dumps(other_seed.whole))
    assert ran.out.startswith("FAILED  The operator did not use the seed")
