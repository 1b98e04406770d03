"""The valuation bots' bids, and their manners as partners over many positions."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from euchre.bots import BOTS
from euchre.bots.valuation import ALONE_BAR, CALL_BAR, ORDER_BAR, appraise
from euchre.engine.cards import LABELS, SUIT_OF, printed_suit
from euchre.engine.rules import CARD_OF, apply, legal_actions, partner, start, winning_play


def bidder(hand, passes=0, turned="9S", score=(0, 0)):
    """The view of the seat on turn after some passes, with seat 3 dealing."""
    rest = [label for label in LABELS if label not in [*hand.split(), turned]]
    dealt = [rest[:5], rest[5:10], rest[10:15]]
    dealt.insert(passes % 4, hand.split())
    state = start(3, dealt, turned, score)
    for _ in range(passes):
        state = apply(state, "pass")
    return state.view(state.turn)


def act(bot, view):
    return BOTS[bot](view, None).action  # medium and hard never roll


@cache
def positions():
    """Positions from hands that mix good play with random moves, as a person's table does."""
    rng, found = random.Random("manners"), []
    for n in range(1500):
        deck = rng.sample(LABELS, 24)
        score = (rng.randrange(10), rng.randrange(10))
        state = start(n % 4, [deck[seat:20:4] for seat in range(4)], deck[20], score)
        while not state.over:
            view = state.view(state.turn)
            found.append(view)
            erratic = rng.random() < (0.05 if state.trump is None else 0.3)
            state = apply(
                state, rng.choice(legal_actions(view)) if erratic else act("hard/1", view)
            )
    return found


def takes(view, card, seat=None):
    plays = (*view.trick, (view.seat if seat is None else seat, card))
    return winning_play(plays, view.trump)[1] == card


def unseen(view):
    """The cards that may be in another hand, without any inference from who failed to follow."""
    played = [card for plays in (view.trick, *(t.plays for t in view.tricks)) for _, card in plays]
    buried = [] if view.trump == printed_suit(view.turned) else [view.turned]
    return set(range(24)) - {*view.hand, *played, *buried, view.discard}


def is_last(view):
    return len(view.trick) == 3 - view.alone


def free_to_leave_partners_trick():
    for view in positions():
        if view.trick and winning_play(view.trick, view.trump)[0] == partner(view.seat):
            over = [takes(view, CARD_OF[action]) for action in legal_actions(view)]
            if any(over) and not all(over):
                yield view


def test_the_parts_of_an_appraisal():
    appraisal = appraise(bidder("JS JC AS KH 9H", turned="QS"), 0)
    assert (appraisal.voids, appraisal.turned) == ({2, 3}, -50)
    assert appraisal.total == 840


def test_a_void_is_worth_nothing_without_a_trump():
    assert appraise(bidder("AH KH QH TH 9H", passes=4), 3).total == 130


def test_the_dealer_values_the_five_cards_it_would_keep():
    appraisal = appraise(bidder("AS AH 9H KD AC", passes=3, turned="JS"), 0)
    assert {LABELS[card] for card in appraisal.cards} == {"JS", "AS", "AH", "AC", "9H"}
    assert (appraisal.voids, appraisal.total) == ({2}, 755)


@pytest.mark.parametrize(
    ("bot", "hand", "passes", "value", "action"),
    [
        ("hard/1", "JS KS 9H 9D 9C", 1, 545, "order"),
        ("hard/1", "JS KS 9H 9D 9C", 0, 345, "pass"),
        ("hard/1", "JH QH KS KD KC", 4, 490, "call H"),
        ("hard/1", "JH QH KC 9C 9S", 4, 485, "pass"),
        ("hard/1", "JH AH QH TC 9C", 4, 710, "call H"),
        ("hard/1", "JH AH QH KC 9C", 4, 740, "call H alone"),
        ("hard/1", "JH KH TS 9D 9C", 4, 445, "pass"),
        ("medium/1", "JH KH TS 9D 9C", 4, 445, "call H"),
        ("hard/1", "JH KH TS 9D 9C", 7, 445, "call H"),
        ("medium/1", "JH JD QH 9D 9C", 4, 705, "call H alone"),
        ("hard/1", "JH JD QH 9D 9C", 4, 705, "call H"),
    ],
)
def test_bids_near_the_bars(bot, hand, passes, value, action):
    view = bidder(hand, passes, turned="AS")
    assert appraise(view, 0 if passes < 4 else 1).total == value
    assert act(bot, view) == action


def test_hard_bids_exactly_as_its_appraisal_and_bars_say():
    for view in (view for view in positions() if view.trump is None):
        first, turned = view.phase == "order", printed_suit(view.turned)
        value = max(appraise(view, suit).total for suit in range(4) if (suit == turned) == first)
        bar, action = ORDER_BAR if first else CALL_BAR, act("hard/1", view)
        assert (action != "pass") == (value >= bar or view.stuck)
        assert action.endswith("alone") == (value >= ALONE_BAR and view.score[view.seat % 2] < 8)


def test_hard_does_not_go_alone_when_two_points_win():
    bids = [view for view in positions() if view.trump is None]
    loners = [v for v in bids if act("hard/1", replace(v, score=(7, 7))).endswith("alone")]
    assert len(loners) > 100
    for view in loners:
        for own in (8, 9):
            score = (0, own) if view.seat % 2 else (own, 0)
            alone = act("hard/1", replace(view, score=score[::-1]))
            assert f"{act('hard/1', replace(view, score=score))} alone" == alone


@pytest.mark.parametrize("bot", ["medium/1", "hard/1"])
def test_last_to_play_never_takes_a_trick_from_its_partner(bot):
    views = [view for view in free_to_leave_partners_trick() if is_last(view)]
    assert len(views) > 200
    assert not any(takes(view, CARD_OF[act(bot, view)]) for view in views)


def test_hard_never_trumps_or_overtakes_a_partners_card_that_is_high_in_its_suit():
    tried = 0
    for view in free_to_leave_partners_trick():
        suit_of, best = SUIT_OF[view.trump], winning_play(view.trick, view.trump)[1]
        rivals = [card for card in unseen(view) if suit_of[card] == suit_of[best]]
        if not is_last(view) and not any(takes(view, card) for card in rivals):
            tried += 1
            assert not takes(view, CARD_OF[act("hard/1", view)])
    assert tried > 200


def test_hard_leads_trump_by_choice_only_as_a_maker_with_trumps_to_draw():
    drew = held_back = 0
    for view in (view for view in positions() if view.phase == "play" and not view.trick):
        is_trump = [suit == view.trump for suit in SUIT_OF[view.trump]]
        held = [is_trump[card] for card in view.hand]
        if all(held) or not any(held) or (view.alone and view.maker == view.seat):
            continue
        led_trump = is_trump[CARD_OF[act("hard/1", view)]]
        if view.maker % 2 != view.seat % 2 or not any(is_trump[card] for card in unseen(view)):
            held_back += 1
            assert not led_trump
        drew += led_trump
    assert min(drew, held_back) > 200


@pytest.mark.parametrize(("second", "lead"), [("9D", "9H"), ("QS", "JC")])
def test_hard_stops_drawing_trumps_once_both_defenders_have_shown_out(second, lead):
    hands = ["JS JC AS 9H TH", f"AH KH QH {second} TD", "KS JH TS 9C TC", "AD KD QD AC KC"]
    state = start(3, [hand.split() for hand in hands], "9S")
    for action in ["order", "discard 9S", "play JS", f"play {second}", "play TS", "play QD"]:
        state = apply(state, action)
    assert act("hard/1", state.view(0)) == f"play {lead}"


def test_easy_bids_on_its_jitter_and_never_alone():
    def bid(view, rolled):
        return BOTS["easy/1"](view, lambda m: rolled).action

    view = bidder("JH KH 9C 9D TS", passes=4)  # worth 445 in hearts
    assert (bid(view, 54), bid(view, 55)) == ("pass", "call H")
    assert not any(bid(v, 500).endswith("alone") for v in positions() if v.trump is None)
