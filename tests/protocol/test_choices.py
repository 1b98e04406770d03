import json

import pytest

from fairdeal import (
    Dealer,
    ObjectionError,
    OrderError,
    Player,
    UnreadableError,
    deck_contents,
    verify,
)
from fairdeal.protocol.shuffle import DECKS
from tests.games import DEAL, codes, played

STANDARD, EUCHRE = list(DECKS["standard52"]), list(DECKS["euchre24"])
TWOS_FOR_ACES = [card.replace("A", "2") for card in STANDARD]
NEW_CODES = {"seed_short", "seat_not_noted", "after_dropped_deal", "no_cards"}


def test_the_outside_cases(shared_data):
    cases = list(map(json.loads, (shared_data / "choice-cases.jsonl").read_text().splitlines()))
    assert len(cases) >= 11
    for case in cases:
        report = verify(case["receipts"], case["tickets"])
        [game] = [game for game in report.games if game.game_id == case["game_id"]]
        verdict = report.verdict if case["verdict"] == "unreadable" else game.verdict
        found = sorted(NEW_CODES & {finding.code for finding in game.findings})
        assert (verdict, found) == (case["verdict"], sorted(case["codes"])), case["name"]


def test_a_ticket_lists_at_most_4096_dropped_deals():
    game = played()
    for count, verdict in ((4096, "consistent"), (4097, "unreadable")):
        assert verify(game.whole, game.ticket | {"after": ["0" * 64] * count}).verdict == verdict


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        (STANDARD[::-1], "52 cards: 1 standard52 deck"),
        (STANDARD * 6, "312 cards: 6 standard52 decks"),
        (EUCHRE * 2, "48 cards: 2 euchre24 decks"),
        ([card.replace("T", "10").lower() for card in STANDARD], "52 cards: 1 standard52 deck"),
        ([*STANDARD, "JK", "JK"], "54 cards: 1 standard52 deck, and also JK (2 times)"),
        (["rock", "paper", "AS"], "3 labels: rock, paper, AS"),
    ],
)
def test_whole_decks_and_other_labels_are_accepted_and_described(deck, said):
    assert Player().accept(Dealer(deck).offer())["seed"]
    assert deck_contents.describe(deck) == said


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        (TWOS_FOR_ACES, "1 standard52 deck without AS, AH, AD, AC, and with an extra 2S, 2H, 2D"),
        ([*TWOS_FOR_ACES, "JK"], "without AS"),
        ([*STANDARD[:-1], "A\u0421"], "without AC"),
        ([*EUCHRE, "JS", "JS"], r"1 euchre24 deck with an extra JS \(2 times\)"),
        ((STANDARD * 6)[1:], "6 standard52 decks without 2S"),
        (STANDARD + EUCHRE, "with an extra 9S"),
    ],
)
def test_other_lists_of_playing_cards_need_the_players_word(deck, said):
    offer, player = Dealer(deck).offer(), Player()
    with pytest.raises(ObjectionError, match=said):
        player.accept(offer)
    with pytest.raises(OrderError):
        player.seed  # noqa: B018
    assert player.accept(offer, deck=deck) == player.accept(offer)


def test_the_deck_and_the_deal_are_compared_if_given():
    offer = Dealer("euchre24", deal=DEAL).offer()
    for member, other in (("deck", "standard52"), ("deal", DEAL | {"cards": 4})):
        with pytest.raises(ObjectionError, match=f"`{member}`"):
            Player().accept(offer, **{member: other})
    with pytest.raises(ObjectionError, match="`deal`"):
        Player().accept(Dealer("euchre24").offer(), deal=DEAL)
    with pytest.raises(UnreadableError):
        Player().accept(offer, deck="euchre")
    assert Player().accept(offer, deck="euchre24", deal=DEAL)["seed"]


def test_an_unplayed_ticket_does_not_count_against_its_own_game():
    game = played(hands=0)
    assert "after_dropped_deal" not in codes(verify(game.whole, game.ticket))


def test_a_seed_has_not_moved_if_either_game_is_accounted_for():
    first, second = (played(name, seed="x" * 32) for name in ("first", "second"))

    def says_so(receipts, tickets):
        return "never accepted" in json.dumps(verify(receipts, tickets).json())

    assert says_so([second.whole], [first.ticket])
    assert not says_so([second.whole], [first.ticket, second.ticket])
    assert not says_so([first.whole, second.whole], [first.ticket])
