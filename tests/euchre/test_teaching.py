import pytest
from msgspec.structs import replace

from euchre import teaching
from euchre.engine.cards import CARDS
from euchre.engine.rules import Trick
from tests.euchre.positions import NAMES, SPADES, led, position, random_hand, spell


def test_the_left_bower_is_named_when_it_is_led():
    assert teaching.why_follow(position(*SPADES, "play JC").view(1)) == (
        "Spades were led and you must follow suit with A♠ or K♠ "
        "(J♣ is the left bower, so it leads trump, not clubs)."
    )


def test_the_left_bower_is_named_when_it_must_follow_trump():
    assert teaching.why_not(led("AS").view(0), "play AH") == (
        "Spades were led and you must follow suit with J♣ "
        "(J♣ is the left bower, so it must follow trump)."
    )


def test_the_left_bower_is_named_when_it_is_not_of_its_printed_suit():
    assert teaching.why_not(led("AC").view(0), "play JC") == (
        "Clubs were led and you must follow suit with 9♣ "
        "(J♣ is the left bower, so it is a trump and does not count as clubs)."
    )


def test_the_left_bower_is_not_named_when_it_is_not_the_cause():
    why = teaching.why_follow(led("KH").view(0))
    assert why == "Hearts were led and you must follow suit with A♥ or 10♥."


def test_a_hand_is_sorted_by_effective_suit():
    hand = position().hands[0]
    assert spell(teaching.sorted_hand(hand, None)) == "AH TH JC 9C 9D"
    assert spell(teaching.sorted_hand(hand, 0)) == "JC AH TH 9C 9D"


def test_trumps_are_counted_from_what_the_seat_has_seen():
    state = position("order", "discard TS")
    assert teaching.count_trumps(state.view(0)) == teaching.TrumpCount(5, 3, CARDS["9S"])
    assert teaching.count_trumps(state.view(3)) == teaching.TrumpCount(5, 3, None)
    assert teaching.count_trumps(led("AS").view(0)).unseen == 2


def test_only_the_dealer_is_told_the_discard():
    state = position(*SPADES)
    assert teaching.story(state.view(0), NAMES)[-1] == "East discards a card."
    assert teaching.story(state.view(3), NAMES)[-1] == "East discards A♦."


def test_every_move_adds_to_the_story_and_changes_none_of_it():
    for seed in range(60):
        told = []
        for state in random_hand(seed):
            story = teaching.story(state.view(seed % 3), NAMES)
            assert story[: len(told)] == told != story
            told = story


@pytest.mark.parametrize(
    ("taken", "out", "score", "words"),
    [
        (3, None, (0, 0), "Your side made it with 3 tricks: 1 point. Score: us 1, them 0."),
        (5, None, (8, 3), "A march! Your side took all five tricks: 2 points. You win the game, "
         "10 to 3."),
        (5, 2, (7, 2), "A lone march! Your side took all five tricks: 4 points. You win the game, "
         "11 to 2. A skunk!"),
        (2, 2, (5, 9), "Euchred! Your side made trump and took 2 of 5: 2 points to them. "
         "You lose the game, 5 to 11."),
    ],
)  # fmt: skip
def test_the_outcome_is_announced(taken, out, score, words):
    tricks = tuple(Trick((), int(i >= taken)) for i in range(5))
    view = position(*SPADES, score=score).view(0)
    view = replace(view, phase="over", tricks=tricks, sitting_out=out)
    assert " ".join(teaching.outcome(view)) == words
    assert ("You win" in words) == ("You lose" in teaching.outcome(replace(view, seat=1))[1])


def test_a_dealer_who_sits_out_is_told_why_a_discard_is_asked():
    assert teaching.why_discard(position("order").view(3)).startswith("You picked up 9♠.")
    assert teaching.why_discard(position("pass", "order alone").view(3)).startswith("You sit out")
