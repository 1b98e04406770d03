"""The tally bots against docs/bots.md, with loaded dice on each side of every bar."""

import pytest

from euchre.bots import BOTS
from euchre.bots.tally import tally
from euchre.engine.cards import CARDS, LABELS
from euchre.engine.rules import apply, start

NO = 9999


def move(bot, hand, rolls, *before, turned="9S"):
    """The action of the seat on turn after `before`, holding `hand`, with seat 3 dealing."""
    # Before the first trick ends, the seat on turn follows from the number of bids or cards.
    played = [action[-2:] for action in before if action.startswith("play")]
    seat = len(played) if "order" in before else len(before) % 4
    if before == ("order",):
        seat = 3
    rest = [label for label in LABELS if label not in [*hand.split(), turned, *played]]
    dealt = [[label] for label in played] + [[] for _ in range(4 - len(played))]
    dealt[seat] = hand.split()
    state = start(3, [own + [rest.pop() for _ in range(5 - len(own))] for own in dealt], turned)
    for action in before:
        state = apply(state, action)
    left = list(rolls)
    action = BOTS[bot](state.view(seat), lambda m: left.pop(0)).action
    assert not left, "the bot made fewer rolls than its rule has"
    return action


def test_the_tally_of_the_documented_hand():
    assert tally([CARDS[label] for label in ["JS", "JC", "AS", "KH", "9D"]], 0) == 25


@pytest.mark.parametrize(
    ("bot", "enough", "short", "bid", "alone"),
    [
        ("loose/1", "JS TS 9H 9D 9C", "JS AH 9H 9D 9C", 4475, 210),
        ("steady/1", "JS AH 9H 9D 9C", "JC TS 9H 9D 9C", 7450, 420),
        ("sharp/1", "JC TS 9H 9D 9C", "JS KH 9H 9D 9C", 10000, 600),
    ],
)
def test_bidding_bars_and_chances(bot, enough, short, bid, alone):
    assert move(bot, short, []) == "pass"
    assert move(bot, enough, [bid - 1, alone]) == "order"
    assert move(bot, enough, [bid - 1, alone - 1]) == "order alone"
    assert move(bot, enough, [bid]) == "pass"


def test_only_the_dealer_counts_the_turned_card_and_only_in_round_one():
    hand = "JC 9H TH 9D TD"
    assert move("sharp/1", hand, [], "pass") == "pass"
    assert move("sharp/1", hand, [0, NO], *["pass"] * 3) == "order"
    assert move("sharp/1", "9C TC 9H TD QS", [NO], *["pass"] * 7, turned="JS") == "call C"
    assert move("sharp/1", "9C 9H 9D TS QS", [NO], *["pass"] * 7, turned="JS") == "call H"


def test_round_two_takes_the_best_allowed_suit():
    assert move("sharp/1", "JS AS KS JC 9C", [0, NO], *["pass"] * 4) == "call C"


def test_a_stuck_dealer_rolls_only_for_going_alone():
    assert move("loose/1", "9H TH 9D TD QS", [0], *["pass"] * 7) == "call H alone"


def test_the_discard_is_the_weakest_card_and_the_lower_number_of_equals():
    assert move("loose/1", "TC TH AD JC JS", [], "order") == "discard TH"


PLAY = ["order", "discard 9S"]


@pytest.mark.parametrize(
    ("bot", "chance"), [("loose/1", 6850), ("steady/1", 3700), ("sharp/1", 1000)]
)
def test_the_chance_of_a_random_card(bot, chance):
    hand = "AH 9D JC TS KC"
    assert move(bot, hand, [chance - 1, 3], *PLAY) == "play KC"
    assert move(bot, hand, [chance], *PLAY) == "play JC"


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("AC AH AD 9H 9D", "", "AH"),
        ("AH KH 9H JS TS", "QH", "KH"),
        ("QH 9H JS TS 9D", "KH", "9H"),
        ("JS JC TS 9D AD", "KH", "TS"),
        ("AH TH JS TS 9D", "KH 9H", "TH"),
        ("JS TS 9C 9D AD", "KH 9H", "9D"),
        ("AH TH JS TS 9D", "9H KH", "AH"),
    ],
)
def test_considered_play(hand, trick, card):
    played = [f"play {label}" for label in trick.split()]
    assert move("sharp/1", hand, [NO], *PLAY, *played) == f"play {card}"


def test_a_forced_card_needs_no_roll():
    assert move("loose/1", "JC AH KH 9D 9C", [], *PLAY, "play TS") == "play JC"
