"""What `verify` says first: one sentence, what to do, and details that claim no more than is so."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fairdeal
from euchre.terminal.saved_files import DATA
from fairdeal.protocol.findings import WEIGHTS
from tests.games import KEY, played, signed
from vectors.euchre.games import Game

WORDING = json.loads(Path(fairdeal.__file__).with_name("wording.json").read_bytes())
GAME = played(key=KEY)
ID = GAME.ticket["game_id"]


def verified(run, *flags):
    """The summary and the whole report."""
    out = run("verify", "-", *flags, stdin=json.dumps(GAME.whole)).out
    return out.split("\n\nGame ")[0], out


def test_an_operator_who_knew_the_seed_is_not_cleared(run, shared_data):
    faults = shared_data / "faults"
    ran = run(
        "verify", faults / "reused-seed.jsonl", "--ticket", faults / "reused-seed.tickets.jsonl"
    )
    headline = ran.out.split("Details")[0]
    assert (ran.status, headline.split()[0]) == (0, "CONSISTENT")
    assert "seed was used in another game" in headline
    assert "could not choose" not in ran.out and "Add your ticket" not in ran.out


@pytest.mark.parametrize(
    ("hands", "headline", "row"),
    [
        (3, "match the receipt in 3 of 3 hands.", "seat 0 in hand 1 to 3"),
        (1, "in 1 of 3 hands; the ticket holds none for the rest", "seat 0 in hand 1\n"),
        (0, "No cards were compared", "no cards, since no ticket holds any"),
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
    assert (
        first.startswith("FAILED")
        and "Check your typing" in first
        and "Do not play on" not in first
    )
    assert all(value in wrong for value in both)


def test_a_saved_seed_that_differs_is_no_slip(run):
    DATA.save_ticket({**GAME.ticket, "seed": "mine"})
    first, out = verified(run)
    assert first.startswith("FAILED  The receipt does not use your seed") and "typing" not in first
    assert '"mine"' in out and "slip" not in out


def test_no_text_in_a_receipt_can_pass_a_lie_off_as_a_slip(run):
    false_card = played(deal=None).whole
    false_card["hands"][0]["deck"][0] = "a typing slip could be the cause"
    ran = run("verify", "-", stdin=json.dumps(false_card))
    assert ran.out.startswith("FAILED  The deck in the receipt is not")
    other_seed = played(seed="a typing slip could be the cause")
    DATA.save_ticket({**other_seed.ticket, "seed": "mine"})
    ran = run("verify", "-", stdin=json.dumps(other_seed.whole))
    assert ran.out.startswith("FAILED  The receipt does not use your seed")


def test_every_verdict_is_one_sentence_without_our_words():
    for subject in ("input", "game", "draw"):
        for by_cause in WORDING[subject]["sentences"].values():
            assert list(by_cause)[-1] == "always"
            for sentence in by_cause.values():
                assert sentence.index(".") == len(sentence) - 1
                assert not re.search("offer|master|root|commit|operator", sentence)


def test_every_reason_for_partial_has_a_step():
    partial = {code for code, weight in WEIGHTS.items() if weight == "partial"}
    assert partial <= {*WORDING["game"]["steps"], *WORDING["draw"]["steps"]}


def test_an_unsigned_game_convinces_its_player_and_no_one_else(run):
    game = played()
    DATA.save_ticket(game.ticket | {"after": []})
    out = run("verify", "-", stdin=json.dumps(game.whole)).out
    assert out.startswith("VERIFIED  The cards were shuffled fairly")
    assert "What to do\n  - Nothing." in out and "enough to convince you" in out
    other = run("verify", "-", stdin=json.dumps(played("not mine").whole)).out
    assert other.startswith("CONSISTENT") and "convince" not in other


def test_a_note_on_another_ticket_is_not_left_to_contradict_the_verdict(run):
    Path("t.json").write_text(json.dumps(GAME.ticket))
    first, out = verified(run, "--ticket", "t.json", "--expect", ID, "--seed", GAME.ticket["seed"])
    assert first.startswith("VERIFIED") and "[seat_not_noted]" in out
    assert "The verdict stands" in first and "names no seat" not in first


def test_a_failure_says_what_to_keep_and_is_evidence_only_if_signed(run):
    lie = played(key=KEY).whole
    lie["hands"][0]["dealer"] += 1
    for receipt, is_evidence in ((signed(lie), True), (lie, False)):
        out = run("verify", "-", stdin=json.dumps(receipt)).out
        assert "Keep the receipt and your ticket" in out
        assert ("hold it against" in out, "is not evidence" in out) == (
            is_evidence,
            not is_evidence,
        )


def test_seats_have_the_games_names(run):
    receipt = json.dumps(Game("bots").finish())
    assert re.search(r"^Hand .* West \(seat 1\)", run("verify", "-", stdin=receipt).out, re.M)
    assert "\n  West (seat 1) " in run("explain", "-", stdin=receipt).out


def test_one_receipt_in_a_pipe_loads_neither_rich_nor_another_formats_report(run):
    Path("r.json").write_text(json.dumps(GAME.whole))
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    script += "from fairdeal.cli import main; main()"
    out = subprocess.check_output([sys.executable, "-c", script, "verify", "r.json"], text=True)
    loaded = set(out.splitlines()[-1].split())
    assert "fairdeal.cli.render.whole_deck" in loaded
    assert not loaded & {"rich", "fairdeal.cli.render.private", "fairdeal.cli.render.draw"}


def test_a_game_of_euchre_is_verified_with_at_most_65_of_our_modules(run):
    run("play", "--auto", "--hands", 1, "--receipt", "r.json")
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    script += "from fairdeal.cli import main; main()"
    ran = subprocess.run([sys.executable, "-c", script, "verify", "r.json"], capture_output=True)
    loaded = ran.stdout.decode().splitlines()[-1].split()
    ours = [name for name in loaded if name.split(".")[0] in ("fairdeal", "euchre")]
    assert "euchre.checker" in ours and len(ours) <= 65
