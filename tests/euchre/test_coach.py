"""The coach and the bots' reasons, held against the positions that they speak of."""

import random
import re
from collections import defaultdict
from functools import cache
from typing import get_args

import pytest

from benchmarks import measure_bids
from euchre import bid_odds, coach
from euchre.bots import BOTS
from euchre.bots.base import Reason
from euchre.bots.valuation import appraise
from euchre.engine import rules
from euchre.engine.cards import LABELS, SUIT_NAMES
from euchre.explanations import IT, YOU, explanation
from tests.euchre.claims import CLAIMS, Position
from tests.euchre.positions import led, position

HANDS = 3000


def deal(rng):
    deck, score = rng.sample(LABELS, 24), (rng.randrange(10), rng.randrange(10))
    return rules.start(rng.randrange(4), [deck[s:20:4] for s in range(4)], deck[20], score)


def moves(hands):
    """Seats mix the coach's own bot with the others, whose careless play reaches odd positions."""
    rng = random.Random("reasons")
    for _ in range(hands):
        state, seats = deal(rng), rng.choices([*BOTS, *["hard/1"] * 6], k=4)
        while not state.over:
            move = BOTS[seats[state.turn]](state.view(state.turn), rng.randrange)
            yield state, move
            state = rules.apply(state, move.action)


def bidding_views(hands):
    rng = random.Random("bids")
    for _ in range(hands):
        state = deal(rng)
        for _ in range(rng.randrange(8)):
            state = rules.apply(state, "pass")
        yield state.view(state.turn)


@cache
def claim_in(clause):
    """The one pattern that a clause has, and the cards and suits that it names."""
    (found,) = [match for pattern in CLAIMS if (match := re.fullmatch(pattern, clause))]
    return found.re.pattern, found.groups()


def test_every_kind_of_sentence_is_true_of_the_open_cards():
    reasons, patterns = set(), set()
    for state, move in moves(HANDS):
        said = explanation(state.view(state.turn), move, YOU, LABELS)
        for pattern, named in map(claim_in, said.split(", and ")):
            assert CLAIMS[pattern](Position(state, move.action), *named), (said, state.actions)
            patterns.add(pattern)
        reasons.add(move.reason)
    assert (reasons, patterns) == (set(get_args(Reason)), set(CLAIMS))


def test_a_bots_reason_does_not_speak_to_the_reader():
    for state, move in moves(100):
        said = explanation(state.view(state.turn), move, IT, LABELS)
        assert not re.search(r"\byour?\b|\bit (have|are)\b|[{}]", said)


def test_the_advice_on_a_bid_agrees_with_the_line_for_its_suit():
    verdicts = defaultdict(set)
    for view in bidding_views(HANDS):
        action, advice = coach.suggestion(view).action, coach.advice(view)
        (value,) = [v for v in coach.values(view) if f"With {SUIT_NAMES[v.suit]} " in advice]
        assert rules.SUIT_CALLED.get(action, value.suit) == value.suit
        assert re.findall(r"\w+ \d+%", advice) == re.findall(r"\w+ \d+%", value.odds) != []
        assert ("It is close" in advice) == (value.verdict == "close")
        assert not re.search(r"hard|\bits\b|\d\.\d", advice)
        verdicts["alone" if "alone" in action else action.split()[0]].add(value.verdict)
    assert verdicts == {
        "pass": {"too weak", "close"},
        "order": {"worth a bid"},
        "call": {"worth a bid", "your best"},
        "alone": {"go alone"},
    }


def test_no_suit_says_go_alone_when_two_points_win():
    dealt = [hand.split() for hand in ("JS JC AS KS AH", "9H TH QH KH JH", "9D TD QD KD AD")]
    dealt.append(["9C", "TC", "QC", "KC", "AC"])
    early, late = (rules.start(3, dealt, "9S", (points, 0)).view(0) for points in (7, 8))
    assert (coach.values(early)[0].verdict, coach.values(late)[0].verdict) == (
        "go alone",
        "worth a bid",
    )
    assert coach.advice(late).startswith("Hint: order it up. Your side needs at most 2 points")


def test_the_coach_values_each_suit():
    spades, *others = coach.values(position("pass", "pass").view(2))
    assert spades.parts[:2] == (("J♠", 300), ("Q♠", 100))
    assert (spades.total, len(others)) == (sum(worth for _, worth in spades.parts), 3)
    assert all(value.odds.startswith("in round two") for value in others)
    turned_down = coach.values(position(*["pass"] * 4).view(0))[0]
    assert (turned_down.verdict, turned_down.odds) == ("turned down", "")


def test_the_parts_of_a_value_name_the_voids_and_who_gets_the_turned_card():
    parts = coach.values(position("pass", dealer=0).view(2))[0].parts
    assert parts[-1] == ("9♠ goes to partner", 22)
    parts = coach.values(position().view(0))[0].parts
    assert parts[-1] == ("9♠ goes to an opponent", -22)
    hearts = next(value for value in coach.values(position().view(0)) if value.suit == 1)
    assert hearts.parts[-1] == ("void in spades", 55)


def test_the_coach_speaks_to_the_player_in_the_players_spelling():
    assert coach.advice(led("AS").view(0)) == "Hint: play J♣. This is the only card you may play."


def is_plain_bid(action):
    return action != "pass" and not action.endswith("alone")


def test_the_odds_that_are_told_hold_for_fresh_deals():
    """Each bid is made from a real view, so the table's rows are found as the coach finds them."""
    rng, made_by_odds = random.Random("fresh"), defaultdict(list)
    for _ in range(1000):
        state = deal(rng)
        while state.trump is None:
            view = state.view(state.turn)
            bid = rng.choice([a for a in rules.legal_actions(view) if is_plain_bid(a)])
            played = measure_bids.played_out(rules.apply(state, bid))
            value = appraise(view, played.trump).total
            band = bid_odds.band_of(view, played.trump, value, alone=False)
            odds = band.made / band.bids
            made_by_odds[int(odds * 3.99)].append((odds, played.tricks_won[view.seat % 2] >= 3))
            state = rules.apply(state, coach.suggestion(view).action)
    assert len(made_by_odds) == 4
    for group in made_by_odds.values():
        told, made = (sum(column) / len(group) for column in zip(*group, strict=True))
        assert made == pytest.approx(told, abs=0.05)
