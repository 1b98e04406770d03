import json
import sys
from pathlib import Path

import pexpect
import pytest

from tests.schemas import check_schema

# Trying each number in turn makes a legal move at every prompt.
MOVES = "1\n2\n3\n4\n5\n" * 300


def receipt(name="receipt.json"):
    value = json.loads(Path(name).read_text())
    check_schema("receipt", value)
    return value


def codes(run):
    report = run("verify", "receipt.json", "--json").json
    return {finding["code"] for finding in report["games"][0]["findings"]}


def test_a_whole_game_ends_in_a_verified_receipt(run, home):
    ran = run("play", "--bots", "sharp", stdin=f"my seed\nwhat?\n\n99\n{MOVES}")
    whole = receipt()
    assert (ran.status, "VERIFIED" in ran.out) == (0, True)
    assert whole["player_seeds"] == ["my seed"]
    assert whole["offer"]["game"]["seats"] == ["human", "sharp/1", "sharp/1", "sharp/1"]
    (path,) = (home / "tickets").iterdir()
    ticket = json.loads(path.read_text())
    check_schema("ticket", ticket)
    assert len(ticket["seen"]) == len(whole["hands"])
    in_order = [
        whole["offer"]["commitment"],
        ticket["game_id"],
        "Type a seed",
        *(hand["seed"] for hand in whole["hands"]),
        whole["reveal"]["master"],
    ]
    assert sorted(in_order, key=ran.out.index) == in_order
    assert run("verify", "receipt.json", "--json").json["verdict"] == "verified"


@pytest.mark.parametrize(("typed", "hands"), [("", 0), ("\n", 1), ("\nquit\n", 1)])
def test_leaving_still_gives_a_receipt(run, typed, hands):
    assert run("play", stdin=typed).status == 0
    reveal = receipt()["reveal"]
    assert (reveal["ended"], reveal["hand_count"]) == ("abandoned", hands)
    assert run("verify", "receipt.json").status == 3


def test_ctrl_c_leaves_a_receipt_and_the_ticket_was_saved_first(run, home):
    game = pexpect.spawn(sys.executable, ["-m", "fairdeal", "play", "--seed", "x"])
    game.expect_exact("> ")
    assert len(list((home / "tickets").iterdir())) == 1
    game.sendintr()
    game.expect(pexpect.EOF)
    game.close()
    assert (game.exitstatus, len(receipt()["hands"])) == (130, 1)
    assert codes(run) == {"ended_early", "unsigned"}


def test_hands_stops_early(run):
    run("play", "--auto", "--hands", 2)
    assert len(receipt()["hands"]) == 2
    assert codes(run) == {"ended_early", "unsigned"}


def test_no_file_is_overwritten(run):
    Path("receipt.json").write_text("precious")
    ran = run("play", "--auto", "--receipt", "receipt.json")
    assert (ran.status, "exists already" in ran.err) == (2, True)
    assert "fairdeal verify receipt-2.json" in run("play", "--auto").out
    assert Path("receipt.json").read_text() == "precious"
    assert receipt("receipt-2.json")["reveal"]["ended"] == "finished"


@pytest.mark.parametrize("args", [("--bots", "genius"), ("--seed", ""), ("--receipt", "no/r.json")])
def test_bad_options_are_refused_before_any_offer(run, args):
    ran = run("play", *args)
    assert (ran.status, ran.out) == (2, "")


def test_no_seed_is_sent_if_the_ticket_cannot_be_saved(run, home):
    home.write_text("a file where the folder should be")
    assert run("play", "--auto").status == 2
    assert "player_seeds" not in receipt()
