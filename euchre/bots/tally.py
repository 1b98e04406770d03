"""The tally bots, which add up their cards to bid and look no further than the trick in play.

Receipts are checked against this behaviour, so it must never change. docs/bots.md states it.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from euchre.bots.base import Move, Reason
from euchre.engine.cards import (
    ACE,
    BEATEN_BY,
    KING,
    STRENGTH,
    SUIT_OF,
    Card,
    Suit,
    left_bower,
    printed_suit,
    rank,
    right_bower,
)
from euchre.engine.rules import (
    CALLS,
    DISCARDS,
    ORDERS,
    PASS,
    PLAYS,
    View,
    partner,
    playable_cards,
    winning_play,
)
from fairdeal.plugin import Dice

CERTAIN = 10_000  # chances are whole numbers out of this


def tally(cards: Iterable[Card], trump: Suit) -> int:
    """What cards are worth if a suit is trump, in half points."""
    return sum(_worth(card, trump) for card in cards)


class TallyBot(Struct, frozen=True):
    skill: int  # in hundredths

    def move(self, view: View, roll: Dice) -> Move:
        if view.trump is None:
            return self._bid(view, roll)
        if view.phase == "discard":
            return Move(DISCARDS[_weakest(view.hand, view.trump)], "weakest")
        return self._play(view, view.trump, roll)

    def _bid(self, view: View, roll: Dice) -> Move:
        cards, suit = view.hand, printed_suit(view.turned)
        if view.phase == "order":
            bids = ORDERS
            if view.seat == view.dealer:
                cards = (*cards, view.turned)
        else:
            allowed = [other for other in range(4) if other != suit]
            suit = max(allowed, key=lambda other: tally(cards, other))
            bids = CALLS[suit]
        if not view.stuck:
            # Both sides are in thousandths of a point.
            if tally(cards, suit) * 500 < 7_500 - 15 * self.skill:
                return Move(PASS, "too weak")
            if roll(CERTAIN) >= 1_500 + 85 * self.skill:
                return Move(PASS, "holds back")
        if roll(CERTAIN) < 6 * self.skill:
            return Move(bids[1], "alone by chance")
        return Move(bids[0], "stuck" if view.stuck else "strong enough")

    def _play(self, view: View, trump: Suit, roll: Dice) -> Move:
        legal = playable_cards(view.hand, view.trick, trump)
        if len(legal) == 1:
            return Move(PLAYS[legal[0]], "forced")
        if roll(CERTAIN) < CERTAIN - 90 * self.skill:
            return Move(PLAYS[legal[roll(len(legal))]], "random")
        card, reason = _considered(view, trump, legal)
        return Move(PLAYS[card], reason)


def _considered(view: View, trump: Suit, legal: Sequence[Card]) -> tuple[Card, Reason]:
    if not view.trick:
        return max(legal, key=STRENGTH[trump].__getitem__), "strongest"
    seat, best = winning_play(view.trick, trump)
    if seat == partner(view.seat):
        return _weakest(legal, trump), "weakest under partner"
    winners = [card for card in legal if card in BEATEN_BY[trump][best]]
    if winners:
        return _weakest(winners, trump), "lowest winner"
    return _weakest(legal, trump), "weakest loser"


def _weakest(cards: Iterable[Card], trump: Suit) -> Card:
    # Hands are in rising card number and `min` and `max` keep the first, which settles ties.
    return min(cards, key=STRENGTH[trump].__getitem__)


def _worth(card: Card, trump: Suit) -> int:
    if card == right_bower(trump):
        return 10
    if card == left_bower(trump):
        return 8
    if SUIT_OF[trump][card] == trump:
        return 6 if rank(card) >= KING else 4
    return {ACE: 3, KING: 1}.get(rank(card), 0)
