import gzip
import json
import random
import re
from itertools import combinations

import pytest
from rich.pretty import pretty_repr

from euchre.engine import cards
from euchre.engine.cards import CARDS, LABELS
from euchre.engine.rules import (
    ACTIONS,
    PLAYS,
    ActionError,
    apply,
    is_skunk,
    legal_actions,
    start,
    winning_side,
)
from euchre.teaching import objection
from fairdeal.protocol.shuffle import DECKS
from tests.euchre.positions import spell

DEALT = ["JS JC AS KS QS", "9H TH QH KH AH", "9D TD QD KD AD", "9C TC QC KC TS"]
PASSES = ["pass"] * 4


def after(*actions, dealer=3, dealt=DEALT, turned="9S"):
    state = start(dealer, [hand.split() for hand in dealt], turned)
    for action in actions:
        state = apply(state, action)
    return state


def played_out(state):
    while not state.over:
        state = apply(state, legal_actions(state)[0])
    return state


def random_positions(hands):
    rng = random.Random(1)
    for _ in range(hands):
        deck = rng.sample(LABELS, 24)
        state = start(rng.randrange(4), [deck[seat:20:4] for seat in range(4)], deck[20])
        for _ in range(rng.randrange(8)):
            state = apply(state, "pass")
        while not state.over:
            yield state
            state = apply(state, rng.choice(legal_actions(state)))
        yield state


def test_all_openspiel_hands_agree_on_turn_legal_moves_and_points(shared_data):
    with gzip.open(shared_data / "openspiel-hands.jsonl.gz", "rt") as lines:
        hands = [json.loads(line) for line in lines]
    assert len(hands) == 2000
    for hand in hands:
        state = start(hand["dealer"], hand["hands"], hand["upcard"])
        for step in hand["steps"]:
            legal = set(step["legal"])
            if step["action"].startswith("discard"):
                # OpenSpiel does not let the dealer discard the turned card.
                legal.add(f"discard {hand['upcard']}")
            assert (state.turn, set(legal_actions(state))) == (step["seat"], legal)
            state = apply(state, step["action"])
        assert state.over
        assert list(state.points) == hand["points"]


def test_cards_are_numbered_as_in_the_protocols_deck():
    assert tuple(DECKS["euchre24"]) == LABELS


@pytest.mark.parametrize(
    "order",
    [
        "JS JC AS KS QS TS 9S",
        "JH JD AH KH QH TH 9H",
        "JD JH AD KD QD TD 9D",
        "JC JS AC KC QC TC 9C",
    ],
)
def test_trump_has_seven_cards_with_the_bowers_on_top(order):
    trump = cards.SUITS.index(order[1])
    trumps = [card for card in range(24) if cards.effective_suit(card, trump) == trump]
    assert spell(sorted(trumps, key=lambda card: -cards.strength(card, trump))) == order


def test_6188_hands_hold_no_trump():
    suit_of = cards.SUIT_OF[0].__getitem__
    assert sum(all(map(suit_of, hand)) for hand in combinations(range(24), 5)) == 6188


def test_legal_actions_come_in_a_fixed_order():
    assert legal_actions(after()) == ("pass", "order", "order alone")
    assert legal_actions(after(*PASSES)) == (
        *("pass", "call H", "call H alone", "call D", "call D alone", "call C", "call C alone"),
    )
    assert legal_actions(after("order")) == (
        *("discard 9S", "discard 9C", "discard TS", "discard TC", "discard QC", "discard KC"),
    )


def test_the_turned_card_may_be_discarded():
    state = after("order", "discard 9S")
    assert spell(state.hands[3]) == "9C TS TC QC KC"


def test_a_dealer_about_to_sit_out_still_discards():
    state = after("pass", "order alone")
    assert (state.phase, state.turn, state.sitting_out) == ("discard", 3, 3)


def test_a_stuck_dealer_may_go_alone():
    assert after(*["pass"] * 7, "call C alone").sitting_out == 1


def test_the_lead_skips_a_seat_that_sits_out_and_a_trick_has_three_cards():
    state = after("pass", "pass", "order alone", "discard 9S")
    assert state.turn == 1
    assert {len(trick.plays) for trick in played_out(state).tricks} == {3}


@pytest.mark.parametrize(
    ("bids", "points"),
    [
        (["order"], (2, 0)),
        (["order alone"], (4, 0)),
        (["pass", "order"], (2, 0)),
        (["pass", "order alone"], (2, 0)),
    ],
    ids=["march", "lone march", "euchre", "a euchred loner costs two"],
)
def test_points(bids, points):
    assert played_out(after(*bids)).points == points


def test_points_follow_the_makers_tricks():
    seen = set()
    for state in random_positions(400):
        if state.over:
            side = state.maker % 2
            taken = state.tricks_won[side]
            made = {3: 1, 4: 1, 5: 4 if state.alone else 2}.get(taken, 0)
            assert (state.points[side], state.points[1 - side]) == (made, 0 if made else 2)
            seen.add(taken)
        else:
            assert state.points == (0, 0)
    assert seen == set(range(6))


def test_game_is_ten_and_a_skunk_leaves_two_or_fewer():
    assert [winning_side(score) for score in [(9, 9), (10, 9), (5, 13)]] == [None, 0, 1]
    assert [is_skunk(score) for score in [(9, 0), (10, 2), (3, 10)]] == [False, True, False]


BOWER = ["AC AS 9H TH QH", "JC 9C KH AH 9D", "KS QS TD QD KD", "TS TC QC KC AD"]
ORDERED = ["order", "discard AD"]


@pytest.mark.parametrize(
    ("before", "action", "why"),
    [
        ([], "call H", "passes or orders spades"),
        (PASSES, "call S", "spades were turned down"),
        (PASSES, "order", "spades were turned down"),
        (PASSES, "play AC", "not been called"),
        (["pass"] * 7, "pass", "stuck"),
        (["order"], "play TS", "must discard"),
        (["order"], "discard AC", "AC is not in the hand"),
        (ORDERED, "discard AC", "must be played"),
        (ORDERED, "play JS", "JS is not in the hand"),
        ([*ORDERED, "play 9H"], "play JC", "hearts were led .* with AH or KH$"),
        ([*ORDERED, "play AS"], "play 9C", "spades were led .* with JC .*left bower"),
        ([*ORDERED, "play AC"], "play JC", "clubs were led .* with 9C .*left bower"),
        (
            [*ORDERED, "play 9H", "play AH", "play TD", "play TC", "play JC"],
            "play KD",
            "spades were led .*JC is the left bower",
        ),
    ],
)
def test_an_illegal_action_says_why(before, action, why):
    state = after(*before, dealt=BOWER)
    with pytest.raises(ActionError, match=f"^{action} is not legal now$"):
        apply(state, action)
    assert re.search(why, objection(state.view(state.turn), action, "the hand", LABELS))


@pytest.mark.parametrize("text", ["", "Pass", "pass ", "play 8S", "call", "play  JS", "order S"])
def test_text_that_is_no_action_is_unreadable(text):
    with pytest.raises(ActionError, match=r"^an action is"):
        apply(after(), text)


def test_every_action_outside_the_legal_ones_is_refused():
    for state in random_positions(12):
        for action in ACTIONS - set(legal_actions(state)):
            with pytest.raises(ActionError, match=r"^(?!an action is)"):
                apply(state, action)


def test_the_playable_cards_are_exactly_the_legal_plays():
    # The checker does not ask a bot for a forced move.
    for state in random_positions(40):
        assert [PLAYS[card] for card in state.playable] == [
            action for action in legal_actions(state) if action in PLAYS
        ]


def test_a_states_actions_lead_back_to_it():
    actions = ("pass", "order", "discard 9C", "play JS", "play 9H", "play 9D", "play TS", "play AS")
    assert after(*actions).actions == actions


def test_a_view_has_the_legal_actions_only_on_its_turn():
    for state in random_positions(12):
        for seat in range(4):
            expected = legal_actions(state) if seat == state.turn else ()
            assert legal_actions(state.view(seat)) == expected


def test_only_the_dealer_sees_the_discard():
    state = after("order", "discard 9C")
    assert [state.view(seat).discard for seat in range(4)] == [None, None, None, CARDS["9C"]]


@pytest.mark.parametrize("show", [repr, str, pretty_repr])
def test_a_state_shows_no_hidden_card(show):
    assert show(after("order", "discard 9C")) == show(after(*ORDERED, dealt=BOWER))


def test_a_state_cannot_be_changed():
    with pytest.raises(AttributeError):
        after().turn = 2


@pytest.mark.parametrize("deal", [{"turned": "JS"}, {"dealt": DEALT[:3]}, {"dealer": 4}])
def test_an_impossible_deal_is_refused(deal):
    with pytest.raises(ValueError, match="deal"):
        after(**deal)
