import re
from html import unescape
from pathlib import Path

import pytest

from euchre.terminal.saved_files import DATA
from fairdeal.protocol.shuffle import digest
from tests.games import played
from tests.private_games import HOLDEM, HOLE_CARDS, holdem, seated
from vectors.dealers import private_dealer_of

HANDS = [holdem(f"hand {i}") for i in range(4)]
ROOM = [hand.dealer.auditor_receipt() for hand in HANDS]
TICKETS = [hand.ticket for hand in HANDS]
CHOSE = "the operator chose which games to hand over"


def stopped(name, deal=(), ended="expired"):
    """The receipt with its master, and the ticket of a player who saw no card."""
    dealer, player = seated(name)
    dealer.step(deal=deal)
    dealer.end(ended)
    return dealer.auditor_receipt(), player.ticket


def seeds_never_came():
    seals = [{"seat": seat, "hash": digest(f"the seed of seat {seat}")} for seat in (0, 2)]
    dealer = private_dealer_of(digest("sealed"), HOLDEM | {"seals": seals})
    dealer.end("expired")
    ticket = {"format": "fairdeal-ticket/2", "game_id": dealer.game_id, "seat": 0}
    return dealer.auditor_receipt(), ticket | {"seed": "the seed of seat 0"}


def test_each_seat_is_credited_with_the_cards_of_its_pile(audited):
    found = audited(ROOM).json
    counts = {
        (c["seat"], row["name"]): row["observed"] for c in found["comparisons"] for row in c["rows"]
    }
    cards = [card for hand in HANDS for card in hand.dealer.cards()]
    assert {seat for seat, _ in counts} == {0, 2, 3}
    for rank, name in zip("AKQJT", ["aces", "kings", "queens", "jacks", "tens"], strict=True):
        for seat in (0, 2, 3):
            assert counts[seat, name] == sum(c.to == seat and c.card[0] == rank for c in cards)


def test_an_honest_room_with_time_outs_is_incomplete_and_says_which_were_tested(audited):
    ran = audited([*ROOM, stopped("a")[0], stopped("b")[0], seeds_never_came()[0]])
    found = ran.json
    assert (ran.status, found["outcome"], found["flagged"]) == (3, "incomplete", False)
    assert [found["refused"][n] for n in ("decks", "without_seeds", "unknown")] == [2, 1, 0]
    early, opened, without_seeds = found["incomplete"]
    assert early == "3 of 7 games ended early."
    assert opened.startswith("2 games ended before the first card")
    assert without_seeds.startswith("Only the operator says that 1 game ended before the seeds")


def test_a_game_called_finished_with_no_card_is_a_gap(audited):
    assert audited([*ROOM, stopped("a", ended="finished")[0]]).status == 3


def test_a_time_out_with_no_master_is_a_gap(audited):
    receipt = stopped("a")[0]
    del receipt["master"]
    assert audited([*ROOM, receipt]).status == 3


def test_seeds_that_are_said_never_to_have_come_are_a_gap_to_one_who_has_a_ticket(audited):
    receipt, ticket = seeds_never_came()
    ran = audited([*ROOM, receipt], [ticket])
    assert (ran.status, ran.json["refused"]["without_seeds"]) == (3, 0)
    named = TICKETS[0] | {"after": [ticket["game_id"]]}
    assert audited([*ROOM, receipt], [named]).json["refused"]["without_seeds"] == 0


def test_a_time_out_whose_deck_is_too_uncommon_to_be_tested_is_a_gap(audited, monkeypatch):
    monkeypatch.setattr("fairdeal.audit.deck_tests.MAX_KINDS", 1)
    dealer, _ = seated("short deck", deck="euchre24")
    dealer.end("expired")
    found = audited([*ROOM, stopped("a")[0], dealer.auditor_receipt()]).json
    assert found["incomplete"][-1] == "1 undealt deck could not be tested."


@pytest.mark.parametrize(
    ("deal", "ended", "gap"),
    [
        (HOLE_CARDS, "abandoned", "1 of 5 games ended early."),
        ([{"to": 2}], "finished", "1 of 5 games ended with no card for some seat."),
    ],
)
def test_a_deal_cut_short_is_a_gap_and_stays_among_the_dealt_decks(audited, deal, ended, gap):
    found = audited([*ROOM, stopped("a", deal, ended)[0]]).json
    assert (found["outcome"], found["incomplete"], found["hands"]) == ("incomplete", [gap], 5)
    assert (found["refused"]["decks"], found["refused"]["cut_short"]) == (0, 1)


@pytest.mark.parametrize("listed", [0, 2])
def test_cards_that_went_out_unlisted_are_not_called_unseen(audited, listed):
    receipt = stopped("a", HOLE_CARDS)[0]
    cards = receipt.pop("cards")[:listed]
    receipt |= {"cards": cards} if cards else {}
    found = audited([*ROOM, receipt]).json
    assert (found["outcome"], found["hands"]) == ("incomplete", 5)
    assert (found["refused"]["decks"], found["refused"]["cut_short"]) == (0, 0)


def test_a_dropped_deal_that_a_ticket_names_is_counted_until_its_deck_is_here(audited):
    receipt, ticket = stopped("a")
    tickets = [TICKETS[0] | {"after": [ticket["game_id"]]}]
    ran = audited(ROOM, tickets)
    assert (ran.status, ran.json["incomplete"]) == (
        3,
        ["The tickets show 1 dropped deal with no deck here to test."],
    )
    assert "no deck here" not in audited([*ROOM, receipt], tickets).out


def test_a_saved_ticket_with_no_receipt_is_a_gap(audited):
    lost = played("lost")
    DATA.save_ticket(lost.ticket)
    ran = audited(ROOM)
    assert (ran.status, ran.json["endings"]["no_receipt"]) == (3, 1)
    DATA.save_receipt(lost.ticket["game_id"], lost.whole)
    assert audited(ROOM).status == 0


@pytest.mark.parametrize(
    ("own", "among_receipts", "flags", "without_ticket"),
    [
        ([], [], [], 4),
        (TICKETS[1:], [], [], 1),
        ([], TICKETS, [], 4),
        ([], TICKETS, ["--mine"], 0),
        (TICKETS, [], [], 0),
    ],
)
def test_games_with_no_own_ticket_are_cleared_only_as_the_operators_choice(
    run, audited, monkeypatch, own, among_receipts, flags, without_ticket
):
    monkeypatch.setattr("fairdeal.audit.html._MAX_CHARTS", 0)  # They are slow to draw.
    found = audited([*ROOM, *among_receipts], own, *flags).json
    given = ["--ticket", "t.json"] if own else []
    out = run("audit", "r.json", *given, *flags, "--html", "a.html").out
    page = unescape(Path("a.html").read_text())
    assert found["without_ticket"] == without_ticket
    for text in (" ".join(found["conclusion"]), out, page):
        (sentence,) = re.findall(r"No sign of rigging[^.]*", text)
        assert (CHOSE in sentence) == bool(without_ticket)
    assert (f"<h1>No sign of rigging in 4 deals, but {CHOSE}" in page) == bool(without_ticket)
