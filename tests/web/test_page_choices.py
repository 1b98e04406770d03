"""What the page tells a player whose operator left itself a choice of cards."""

import json

from fairdeal.protocol.shuffle import DECKS
from tests.games import played
from tests.web import cheats
from tests.web.test_page_mistakes import typed

GAME = played()
DROPPED = cheats.dropped_deals(3)


def test_plain_tickets_of_dropped_deals_count_against_the_game_that_was_played(tab):
    tickets = [game.ticket for game in DROPPED]
    said = tab.drop({"receipt.json": DROPPED[-1].whole, "last.json": tickets[-1]})
    assert "Verified" in said and "does not say whether deals were dropped" in said
    said = tab.drop({"earlier.json": tickets[:-1]})
    assert "Partial" in said and "or has a ticket and no cards" in said
    assert "A ticket's game has no receipt here" in said
    assert tab.texts(".game > summary .tag") == ["consistent"]


def test_a_sittings_ticket_tells_of_dropped_deals_or_that_there_were_none(tab):
    ticket = cheats.sitting_after(DROPPED).tickets[-1]
    said = tab.drop({"receipt.json": DROPPED[-1].whole, "ticket.json": ticket})
    assert "Consistent" in said and "A deal was dropped" in said
    assert "the tickets show 3 dropped deals" in said
    tab.press("Remove ticket.json")
    said = tab.drop({"ticket.json": ticket | {"after": []}})
    assert "Verified" in said and "dropped" not in said


def test_a_sitting_is_verified_once_the_user_says_that_it_is_theirs(tab):
    said = tab.drop({"sitting.json": cheats.sitting_after([GAME]).save()})
    assert "Did your device save this?" in said and "Consistent" in said
    assert "Verified" in tab.press("I saved it myself: use it")


def test_a_sitting_that_looks_like_a_file_of_tickets_is_asked_about_too(tab):
    saved = cheats.sitting_after([GAME]).save()
    del saved["player"]
    said = tab.drop({"receipt.json": json.dumps(saved).replace("-sitting", "-\\u0073itting")})
    assert "Is this your own ticket?" in said and "Consistent" in said


def test_a_saved_player_with_no_receipt_in_it_is_a_ticket(tab):
    saved = cheats.sitting_after([GAME]).current.save()
    assert "Verified" in tab.drop({"receipt.json": GAME.whole, "player.json": saved})


def test_a_short_seed_is_named_with_what_to_do(tab):
    game = played(seed="7")
    said = tab.drop({"receipt.json": game.whole, "ticket.json": game.ticket})
    assert "Consistent" in said and "Your seed is short" in said and "16 or more" in said


def test_twos_for_aces_are_in_the_headline_and_whole_decks_are_not(tab):
    said = tab.drop(cheats.with_deck(cheats.TWOS_FOR_ACES))
    assert tab.run("return heading()") == "Verified, but check the deck"
    assert "lacks AS, AH, AD, AC and has extra 2S, 2H, 2D, 2C" in said
    tab.press("Remove 2 inputs")
    tab.drop(cheats.with_deck([*DECKS["standard52"] * 2, "joker"]))
    assert tab.run("return heading()") == "Verified"
    assert "105 labels, 2 whole standard52 decks; also joker" in tab.unfold("Terms and seeds")


def test_a_hand_that_ends_with_no_card_for_the_player_is_partial(tab):
    said = tab.drop({"player.json": cheats.one_card_for_the_opponent().save()})
    assert "Partial" in said and "none of the cards of your seat" in said


def test_typing_the_seed_in_hides_no_dropped_deal(tab):
    tab.drop({"receipt.json": GAME.whole, "ticket.json": GAME.ticket | {"after": ["0" * 64]}})
    said = typed(tab, {"game-id": GAME.ticket["game_id"], "seed": GAME.ticket["seed"], "seat": "0"})
    assert "Consistent" in said and "A deal was dropped" in said
