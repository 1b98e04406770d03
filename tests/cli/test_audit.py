import json
import re
from pathlib import Path

import pytest

from euchre.terminal.saved_files import DATA
from tests.games import played


def archive(receipts):
    Path("games.jsonl").write_text("".join(json.dumps(receipt) + "\n" for receipt in receipts))
    return "games.jsonl"


def test_a_hand_in_several_receipts_counts_once(run):
    game = played()
    ran = run("audit", archive([*game.parts, game.whole, game.whole]), "--json")
    assert (ran.status, ran.json["hands"], ran.json["flagged"]) == (0, 3, False)
    assert ran.json == run("audit", archive([game.whole]), "--json").json


def test_valid_receipts_chosen_against_a_seat_are_flagged(run):
    def jacks(whole):
        return sum(card[0] == "J" for hand in whole["hands"] for card in hand["dealt"][0])

    path = archive(
        min((played(f"{i} {j}", hands=4).whole for j in range(6)), key=jacks) for i in range(40)
    )
    ran = run("audit", path)
    assert ran.status == 1
    assert ran.out.startswith("FLAGGED")
    assert re.search(r"What was flagged\n  - Seat 0 had \d+ jacks", ran.out)


def test_a_failed_verification_is_said_first(run):
    whole = played().whole
    whole["hands"][0]["deck"].reverse()
    ran = run("audit", archive([whole]))
    assert ran.status == 1
    assert ran.out.startswith("FAILED  Something in these receipts or tickets is false")


def test_a_deck_with_nothing_to_test_is_not_said_to_show_no_rigging(run):
    deal = {"seats": 2, "cards": 1, "turned": 0, "first_dealer": 0}
    ran = run("audit", archive([played(deck=["a", "a"], deal=deal).whole]))
    assert ran.out.startswith("NOT FLAGGED  No dealt hand could be tested")


def test_with_no_path_the_saved_games_and_tickets_are_audited(run):
    assert run("audit").status == 2
    kept, open_, lost = played("kept"), played("open"), played("lost")
    DATA.save_receipt(kept.ticket["game_id"], kept.whole)
    DATA.save_receipt(open_.ticket["game_id"], open_.parts[2])
    DATA.save_ticket(lost.ticket)
    ran = run("audit")
    assert ran.status == 3
    assert "1 finished, 0 abandoned, 0 expired, 1 never revealed; 1 ticket with no" in ran.out


def test_one_seat_can_be_tested_alone(run):
    path = archive([played().whole])
    names = [test["name"] for test in run("audit", path, "--seat", 2, "--json").json["tests"]]
    assert {name[:6] for name in names if name.startswith("seat")} == {"seat 2"}
    ran = run("audit", path, "--seat", 4)
    assert ran.status == 2
    assert "seats are 0 to 3" in ran.err


@pytest.mark.parametrize("receipts", [[], ["junk"], [played().whole, "junk"], played().parts[:1]])
def test_empty_or_damaged_input_is_trouble(run, receipts):
    assert run("audit", archive(receipts)).status == 2


def test_a_report_replaces_only_an_earlier_report(run):
    path = archive([played().whole])
    before = Path(path).read_text()
    assert run("audit", path, "--html", path).status == 2
    assert Path(path).read_text() == before
    for _ in range(2):
        assert run("audit", path, "--html", "report.html").status == 0
    assert "No sign of rigging" in Path("report.html").read_text()


@pytest.mark.parametrize(
    ("name", "tickets", "gap"),
    [
        ("hand-missing.json", None, "1 of 1 game had a hand missing."),
        ("reused-seed.jsonl", "reused-seed.tickets.jsonl", "5 of 5 games shared a seed"),
        ("voided-games.jsonl", None, "13 of 20 games ended early."),
        ("voided-games.jsonl", "voided-games.tickets.jsonl", "13 of 20 games ended early."),
    ],
)
def test_the_verdict_says_that_there_are_gaps_and_the_details_start_with_them(
    run, shared_data, name, tickets, gap
):
    faults = shared_data / "faults"
    given = [faults / name, *(["--ticket", faults / tickets] if tickets else [])]
    ran, found = run("audit", *given), run("audit", *given, "--json").json
    verdict, _, first_detail, *_ = found["conclusion"]
    assert (ran.status, found["outcome"]) == (3, "incomplete")
    assert ran.out.startswith(f"INCOMPLETE  {verdict}\n") and "has gaps" in verdict
    assert first_detail.startswith(gap) and f"Details\n  - {gap}" in ran.out
    assert "No sign of rigging" not in ran.out


def test_an_incomplete_archive_is_not_called_clear_in_the_terminal_or_the_page(run):
    ran = run("audit", archive([played().whole, played("open").parts[2]]), "--html", "a.html")
    assert (ran.status, ran.out.split("  ")[0]) == (3, "INCOMPLETE")
    assert re.search("<h1>[^<]*the record has gaps", Path("a.html").read_text())


def test_the_page_is_written_even_if_the_output_is_cut_off(run, monkeypatch):
    def cut_off(*_):
        raise BrokenPipeError

    monkeypatch.setattr("fairdeal.cli.render.audit_report.show", cut_off)
    ran = run("audit", archive([played().whole]), "--html", "a.html")
    assert (ran.status, "<h1>No sign of rigging" in Path("a.html").read_text()) == (2, True)
