"""The coach and the bots' reasons, in both languages, held against the positions."""

import random
import re
from collections import defaultdict
from functools import cache
from typing import get_args

import pytest

from benchmarks import measure_bids
from euchre import bid_odds, coach
from euchre.bots import bot_move
from euchre.bots.base import Reason
from euchre.bots.valuation import appraise
from euchre.engine import rules
from euchre.engine.cards import LABELS, SUITS
from euchre.explanations import explanation
from euchre.sentences import IT, THEY
from euchre.teaching import PIPS
from tests.euchre.claims import CLAIMS, Position
from tests.euchre.positions import led, position
from tests.euchre.told import LANGUAGES, on_turn, seeded_hands

HANDS = 3000
HINTED_HANDS = 1000


def deal(rng):
    deck, score = rng.sample(LABELS, 24), (rng.randrange(10), rng.randrange(10))
    return rules.start(rng.randrange(4), [deck[s:20:4] for s in range(4)], deck[20], score)


@cache
def told(language, job, count):
    """Each state in which a seat is on turn, with that seat's bot and what the job said there."""
    hands = seeded_hands(count)
    return [
        (state, hand.bots[state.turn], said)
        for hand, all_said in zip(hands, language(job, hands), strict=True)
        for state, said in zip(hand.states[:-1], all_said, strict=True)
    ]


def bid_hints(language):
    hints = told(language, "hints", HINTED_HANDS)
    return [(state, hint) for state, _, hint in hints if state.trump is None]


@cache
def claim_in(clause):
    """The one pattern that a clause has, and the cards and suits that it names."""
    (found,) = [match for pattern in CLAIMS if (match := re.fullmatch(pattern, clause))]
    return found.re.pattern, found.groups()


def true_claims(said, position):
    """The patterns of a sentence's clauses, each of which must be true."""
    labelled = said.replace("10", "T").translate(str.maketrans(PIPS, SUITS))
    claims = [claim_in(clause) for clause in labelled.split(", and ")]
    for pattern, named in claims:
        assert CLAIMS[pattern](position, *named), (said, position.state.actions)
    return {pattern for pattern, _ in claims}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_sentence_is_true_of_the_open_cards_and_the_unseen_ones(language):
    reasons, patterns = set(), set()
    for state, bot, (action, reason, said) in told(language, "reasons", HANDS):
        patterns |= true_claims(said, Position(state, action, counts_cards=bot == "hard/1"))
        reasons.add(reason)
    for state, _, hint in told(language, "hints", HINTED_HANDS):
        why = hint["advice"].split(". ")[1].removesuffix(".")
        position = Position(state, hint["action"], counts_cards=True)
        patterns |= true_claims(why[0].lower() + why[1:], position)
    assert (reasons, patterns) == (set(get_args(Reason)), set(CLAIMS))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coach_suggests_the_move_of_hard(language):
    for state, _, hint in told(language, "hints", HINTED_HANDS):
        assert hint["action"] == bot_move("hard/1", state, "", "", 1, 0).action


def test_words_about_another_seat_do_not_speak_to_the_reader():
    for hand in seeded_hands(200):
        for index, state in enumerate(hand.states[:-1]):
            said = explanation(on_turn(state), hand.bots_move(index), IT, LABELS)
            said += " " + coach.reasons(on_turn(state), THEY)
            assert not re.search(r"\b[Yy]our?\b|\bit (have|are)\b|[{}]", said)


def percent_made(odds):
    return int(re.search(r"makes \w+ (\d+)%", odds)[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suits_verdict_follows_from_the_odds_beside_it(language):
    shown = defaultdict(set)
    for _, hint in bid_hints(language):
        for value in hint["values"]:
            if value["verdict"] not in ("turned down", "go alone"):
                shown[value["verdict"]].add(percent_made(value["odds"]))
    assert {verdict: (min(made), max(made)) for verdict, made in shown.items()} == {
        "poor odds": (5, 45),
        "risky": (50, 65),
        "good odds": (70, 95),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_advice_on_a_bid_follows_from_the_count_and_the_odds_of_its_suit(language):
    verdicts = defaultdict(set)
    for state, hint in bid_hints(language):
        action, advice = hint["action"], hint["advice"]
        (value,) = [value for value in hint["values"] if f"With {value['name']} " in advice]
        assert action.split()[0] != "call" or action.split()[1] == value["suit"]
        assert re.findall(r"\w+ \d+%", advice) == re.findall(r"\w+ \d+%", value["odds"]) != []
        assert not re.search(r"hard|\bits\b|\d\.\d", advice)

        order, call, alone = map(float, re.findall(r"\d\.\d\d", hint["bars"]))
        count, bar = float(value["total"]), order if state.phase == "order" else call
        assert ("count too low" in advice) == (count < bar and not state.stuck)
        assert ("high enough for a bid" in advice) == (bar <= count < alone)
        assert ("to play alone" in advice or "at most 2 points" in advice) == (count >= alone)

        is_good = value["verdict"] in ("good odds", "go alone")
        assert ("you could well bid" in advice) == (action == "pass" and is_good)
        assert ("the bid is a risk" in advice) == (count >= bar and not is_good)
        verdicts["alone" if "alone" in action else action.split()[0]].add(value["verdict"])
    assert verdicts == {
        "pass": {"poor odds", "risky", "good odds"},
        "order": {"risky", "good odds"},
        "call": {"poor odds", "risky", "good odds"},
        "alone": {"go alone"},
    }


def test_no_suit_says_go_alone_when_two_points_win():
    dealt = [hand.split() for hand in ("JS JC AS KS AH", "9H TH QH KH JH", "9D TD QD KD AD")]
    dealt.append(["9C", "TC", "QC", "KC", "AC"])
    early, late = (rules.start(3, dealt, "9S", (points, 0)).view(0) for points in (7, 8))
    assert (coach.values(early)[0].verdict, coach.values(late)[0].verdict) == (
        "go alone",
        "good odds",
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
