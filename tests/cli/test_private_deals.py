import json
import re
from pathlib import Path

import pytest

from fairdeal.cli.render.output import PIPS
from fairdeal.protocol.phrases import card_name
from fairdeal.verifier import pipeline
from tests.cli.test_explain import SEED, run_pasted_lines
from tests.games import KEY, played
from tests.private_games import holdem, seated
from vectors.building import GONE, WRONG, edit
from vectors.private.building import PrivateGame

GAME = holdem(key=KEY)
TYPED = ("--expect", GAME.ticket["game_id"], "--seed", GAME.ticket["seed"])


def saved(name, value):
    Path(name).write_text(json.dumps(value))
    return name


def row(out, label):
    (found,) = re.findall(rf"^{re.escape(label)} +([^ s].*)$", out, re.M)
    return found.replace("10", "T").translate({ord(pip): suit for suit, pip in PIPS.items()})


def held_by(to, dealer=GAME.dealer):
    return " ".join(card.card for card in dealer.cards() if card.to == to)


def test_verify_shows_a_player_their_cards_the_board_the_shown_and_the_hidden(run):
    ran = run("verify", saved("r.json", GAME.own), "--ticket", saved("t.json", GAME.ticket))
    assert ran.status == 0 and ran.out.startswith("VERIFIED")
    rows = [
        row(ran.out, label) for label in ("You (seat 0)", "Table", "Seat 2", "Seat 3", "The rest")
    ]
    assert rows == [held_by(0), held_by("table"), "?? ??", held_by(3), "41 cards, never dealt"]
    assert "match 9 cards that you saw" in ran.out and "he cards shown" in ran.out
    assert "Cards that stayed face down were not checked" in ran.out


def test_a_false_or_unproven_card_is_never_shown_as_a_good_one(run):
    own = holdem().own
    unproven = edit(edit(own, "cards.0.proof", GONE), "cards.10.proof.salt", WRONG)
    out = run("verify", saved("r.json", unproven)).out
    assert row(out, "Seat 0").startswith(f"({own['cards'][0]['card']}) ")
    assert row(out, "Table").endswith(f" [{own['cards'][10]['card']}]")
    assert row(out, "Table").count("[") == 1
    out = run("verify", saved("r.json", own | {"master": WRONG})).out
    assert row(out, "Seat 2").count("[") == 2


def test_a_card_that_the_ticket_saw_is_not_called_never_dealt(run):
    denied = edit(edit(holdem().own, "cards.10", GONE), "end.card_count", 10)
    ran = run("verify", saved("r.json", denied), "--ticket", saved("t.json", holdem().ticket))
    assert (ran.status, row(ran.out, "The rest")) == (1, "42 cards, in none of these receipts")


def test_labels_stay_text(run):
    receipt = PrivateGame(deck=["\x1b[2J[red]"] * 7).own
    for command in ("verify", "explain"):
        out = run(command, saved("r.json", receipt)).out
        assert "\x1b" not in out and r"\x1b[2J[red]" in out


def test_a_typed_ticket_needs_its_seat(run):
    saved("r.json", GAME.own)
    ran = run("verify", "r.json", *TYPED)
    assert (ran.status, ran.out, "--seat" in ran.err) == (2, "", True)
    ran = run("verify", "r.json", *TYPED, "--seat", 0)
    assert ran.out.startswith("VERIFIED") and "No cards were compared" in ran.out
    assert row(ran.out, "You (seat 0)") == held_by(0)
    ran = run("verify", "r.json", *TYPED, "--seat", 2)
    assert (ran.status, "[card_withheld]" in ran.out) == (3, True)
    ran = run("verify", "r.json", *TYPED, "--seat", 9)
    assert (ran.status, "Check your typing" in ran.out) == (1, True)
    assert run("verify", "r.json", "--seat", 0).status == 2
    assert run("verify", "r.json", *TYPED[:3], "mistyped").status == 1


def test_the_headline_does_not_claim_a_stocks_recipients_that_were_not_checked(run):
    game = PrivateGame(deal=[{"to": 0}, {"to": 0, "stock": True}])
    files = (saved("r.json", game.own), "--ticket", saved("t.json", game.ticket))
    assert run("verify", *files).status == 3
    out = run("verify", *files, "--shuffle-only").out
    assert out.startswith("VERIFIED") and "nor who should get each card" in out
    assert "Each card went" not in out


def test_both_versions_in_one_archive_give_the_same_report_streamed_or_not(run, monkeypatch, home):
    whole, other = played("whole decks"), holdem("other")
    lines = [*GAME.receipts, json.dumps(whole.whole), json.dumps(other.own)]
    Path("r.jsonl").write_text("\n".join(reversed(lines)))
    (home / "tickets").mkdir(parents=True)
    saved(home / "tickets" / "mine.json", [GAME.ticket, whole.ticket, other.ticket])
    at_once = run("verify", "r.jsonl").out
    assert re.match("VERIFIED .*he cards shown", at_once) and "3 deals played, 0 dropped" in at_once
    assert "in 3 of 3 hands." in at_once and "match 18 cards" in at_once
    monkeypatch.setattr(pipeline, "TASK_BYTES", 1)
    assert run("verify", "r.jsonl", "--jobs", 1).out == at_once


@pytest.mark.parametrize("copy", ["own", "audited"])
def test_explain_follows_a_card_to_the_commitment_twice_in_a_real_shell(run, copy):
    game = PrivateGame(seeds=[SEED], label=SEED)
    ran = run("explain", saved("r.json", getattr(game, copy)), "--position", 1)
    hashes = run_pasted_lines(ran.out, "sh")
    assert (ran.status, ran.out.count("This is the commitment.")) == (0, 2)
    assert {game.id, game.offer["offer"]["commitment"]} < set(hashes)
    assert f"That number is {card_name(game.labels[1])} " in ran.out


def test_explain_finds_a_card_by_its_label_as_people_type_it(run):
    river = GAME.own["cards"][10]["card"]
    typed = river.lower().replace("t", "10")
    assert run("explain", saved("r.json", GAME.own), "--card", typed).out.startswith("Position 10 ")


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("proof.by_slot.2", WRONG, "NOT the commitment"),
        ("proof.by_card", [], "NOT the commitment"),
        ("card", "joker", "NOT the card"),
        ("to", 2, "NOT the recipient"),
    ],
)
def test_explain_says_where_a_card_differs(run, path, value, said):
    ran = run("explain", saved("r.json", edit(GAME.own, f"cards.0.{path}", value)))
    assert (ran.status, ran.out.count("NOT"), said in ran.out) == (1, 1, True)


def test_a_card_that_cannot_be_explained_gets_one_line(run):
    saved("r.json", GAME.own)
    for args, said in [
        (("r.json", "--position", 2), "no proof for position 2 (card 1 of seat 2's pile)"),
        (("r.json", "--position", 11), "these have 0 to 10"),
        (("r.json", "--card", held_by(2).split()[0]), "show no card"),
        (("r.json", "--hand", 2), "--position"),
        (("r.json", "--position", 0, "--card", "AS"), "not both"),
        ((saved("offer.json", GAME.dealer.offer()),), "no card yet"),
        ((saved("open.json", played().whole), "--position", 0), "--hand"),
    ]:
        ran = run("explain", *args)
        assert (ran.status, ran.out, said in ran.err) == (2, "", True), ran.err
    assert "this is a fairdeal/2 receipt, where" in run("replay", "r.json").err


def test_audit_tests_only_decks_whose_master_is_out_and_counts_every_ending(run):
    refusing, _ = seated("refused", reveal=True)
    receipts = [
        *(holdem(f"audited {i}").dealer.auditor_receipt() for i in range(3)),
        holdem("kept").own,
        holdem("left", ended="abandoned").own,
        seated("open")[0].deal(0).for_seat(0),
        refusing.end("expired"),
    ]
    found = run("audit", saved("r.json", receipts), "--json").json
    assert (found["games"], found["hands"], found["refused"]["decks"]) == (7, 3, 1)
    assert "3 of 7 games had no whole deck to test" in " ".join(found["conclusion"])
    assert list(found["endings"].values())[:5] == [4, 1, 1, 1, 0]
    (table,) = found["positions"]
    labels = {card.position: card.card for card in holdem("audited 0").dealer.cards()}
    assert all(table["counts"][table["cards"].index(c)][p] for p, c in labels.items())


def test_an_audit_of_secret_decks_alone_clears_nothing(run):
    ran = run("audit", saved("r.json", GAME.own))
    assert (ran.status, ran.out.split("  ")[0]) == (2, "NO HANDS")
    assert "add --mine" in ran.out
    ran = run("audit", "r.json", "--ticket", saved("t.json", GAME.ticket))
    assert (ran.status, ran.out.split()[0]) == (3, "INCOMPLETE")
    assert "play decides which are shown" in ran.out and "Every deck" not in ran.out
