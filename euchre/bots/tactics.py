"""How `medium` and `hard` discard, lead and follow.

Receipts are checked against this behaviour, so it must never change. docs/bots.md states it.
Cards come in rising number, and ties are settled by `sorted`, `min` and `max` keeping that order.
"""

from collections.abc import Sequence

from msgspec import Struct

from euchre.bots.base import Move, Reason
from euchre.engine.cards import ACE, BEATEN_BY, STRENGTH, SUIT_OF, Card, Suit, printed_suit
from euchre.engine.rules import PLAYS, View, partner, playable_cards, winning_play
from fairdeal.plugin import HidesSecrets

Choice = tuple[Card, Reason]
CardSet = int
"""A set of cards as a bit mask, which makes a replay much quicker than Python's sets do."""

_BIT = [1 << card for card in range(24)]
_DECK = sum(_BIT)
_OPPONENTS = ((1, 3), (0, 2), (1, 3), (0, 2))


def _in_suit(suit: Suit, trump: Suit, above: int = -1) -> CardSet:
    suit_of, strength = SUIT_OF[trump], STRENGTH[trump]
    return sum(_BIT[card] for card in range(24) if suit_of[card] == suit and strength[card] > above)


# Indexed [trump][suit], the cards of that suit.
_IN_SUIT = [[_in_suit(suit, trump) for suit in range(4)] for trump in range(4)]
# Indexed [trump][card], the stronger cards of its suit.
_STRONGER = [
    [_in_suit(SUIT_OF[trump][card], trump, above=STRENGTH[trump][card]) for card in range(24)]
    for trump in range(4)
]


class _Knowledge(HidesSecrets, Struct):
    """Where the cards may be, as far as a bot keeps track."""

    hand: CardSet
    against: CardSet  # what an opponent may hold
    to_come: CardSet  # what an opponent who is yet to play to this trick may hold
    last: bool  # whether there is no such opponent


def choose_discard(cards: Sequence[Card], trump: Suit) -> Choice:
    strength, suit_of = STRENGTH[trump], SUIT_OF[trump]
    suits = [suit_of[card] for card in cards]
    if bare := [card for card in cards if strength[card] < ACE and suits.count(suit_of[card]) == 1]:
        return min(bare, key=strength.__getitem__), "empties a suit"
    return min(cards, key=strength.__getitem__), "weakest"


def choose_card(view: View, trump: Suit, careful: bool) -> Move:
    legal = playable_cards(view.hand, view.trick, trump)
    if len(legal) == 1:
        return Move(PLAYS[legal[0]], "forced")
    weakest_first = sorted(legal, key=STRENGTH[trump].__getitem__)
    known = _knowledge(view, trump, careful)
    if view.trick:
        card, reason = _follow(view, trump, weakest_first, known, careful)
    else:
        card, reason = _lead(view, trump, weakest_first, known)
    return Move(PLAYS[card], reason)


def _knowledge(view: View, trump: Suit, careful: bool) -> _Knowledge:
    hand = 0
    for card in view.hand:
        hand |= _BIT[card]
    seen = hand
    to_play = [True] * 4
    for seat, card in view.trick:
        seen |= _BIT[card]
        to_play[seat] = False
    ruled_out = _count_cards(view, trump, seen) if careful else [seen] * 4
    against, to_come, last = 0, 0, True
    for seat in _OPPONENTS[view.seat]:
        if seat != view.sitting_out:
            may_hold = _DECK ^ ruled_out[seat]
            against |= may_hold
            if to_play[seat]:
                to_come |= may_hold
                last = False
    return _Knowledge(hand, against, to_come, last)


def _count_cards(view: View, trump: Suit, seen: CardSet) -> list[CardSet]:
    """By seat, the cards that an opponent cannot hold, going by all that the bot has seen."""
    suit_of = SUIT_OF[trump]
    ruled_out = [_BIT[view.turned]] * 4
    if trump == printed_suit(view.turned):
        ruled_out[view.dealer] = 0
    if view.discard is not None:
        seen |= _BIT[view.discard]
    for plays, _ in (*view.tricks, (view.trick, None)):
        led = None
        for seat, card in plays:
            seen |= _BIT[card]
            if led is None:
                led = suit_of[card]
            elif suit_of[card] != led:
                ruled_out[seat] |= _IN_SUIT[trump][led]
    for seat in _OPPONENTS[view.seat]:
        ruled_out[seat] |= seen
    return ruled_out


def _lead(view: View, trump: Suit, cards: list[Card], known: _Knowledge) -> Choice:
    """Here and below, cards are listed weakest first."""
    suit_of, stronger, against = SUIT_OF[trump], _STRONGER[trump], known.against
    plain, trumps, tops = [], [], []
    for card in cards:
        if suit_of[card] == trump:
            trumps.append(card)
        else:
            plain.append(card)
            if not against & stronger[card]:
                tops.append(card)
    if trumps:
        best = trumps[-1]
        is_top = not against & stronger[best]
        if not plain:
            return (best, "top of only trumps") if is_top else (trumps[0], "lowest of only trumps")
        if view.maker == view.seat and view.alone and is_top:
            return best, "top trump alone"
        if view.maker in (view.seat, partner(view.seat)) and against & _IN_SUIT[trump][trump]:
            if is_top:
                return best, "draws trumps"
            if view.maker != view.seat and not view.tricks:
                return best, "trump to the maker"
            if view.maker == view.seat and len(trumps) >= 3:
                return trumps[0], "low trump"
    if tops:
        return max(tops, key=STRENGTH[trump].__getitem__), "top of its suit"
    return _spare(plain, trump, known), "spare lead"


def _follow(view: View, trump: Suit, legal: list[Card], known: _Knowledge, careful: bool) -> Choice:
    seat, best = winning_play(view.trick, trump)
    stronger, beaten_by = _STRONGER[trump], BEATEN_BY[trump][best]
    winners, holding, losers = [], [], []  # `holding` has the winners that hold.
    for card in legal:
        if card in beaten_by:
            winners.append(card)
            if not known.to_come & stronger[card]:
                holding.append(card)
        else:
            losers.append(card)
    partner_is_winning = seat == partner(view.seat)
    if not winners:
        why: Reason = "spare under partner" if partner_is_winning else "spare loser"
        return _spare(legal, trump, known), why
    _, lead = view.trick[0]
    ruffing = SUIT_OF[trump][winners[0]] != SUIT_OF[trump][lead]
    if partner_is_winning:
        safe = known.last or (careful and not known.to_come & stronger[best])
        if safe or (careful and not holding and not ruffing):
            if losers:
                return _spare(losers, trump, known), "spare under partner"
            return legal[0], "must beat partner"
        if ruffing:
            return winners[0], "trumps partner"
    if ruffing:
        return winners[0], "lowest trump"
    if holding and not known.last:
        return holding[0], "safe winner"
    return winners[0], "lowest winner"


def _spare(cards: list[Card], trump: Suit, known: _Knowledge) -> Card:
    """The card least missed: not a trump, nor a top card, and one that empties a suit."""
    suit_of, in_suit, stronger = SUIT_OF[trump], _IN_SUIT[trump], _STRONGER[trump]
    not_top = []
    for card in cards:
        if suit_of[card] != trump and known.against & stronger[card]:
            if known.hand & in_suit[trump] and known.hand & in_suit[suit_of[card]] == _BIT[card]:
                return card
            not_top.append(card)
    # Plain cards are weaker than trumps, so the weakest card serves for both remaining groups.
    return not_top[0] if not_top else cards[0]
