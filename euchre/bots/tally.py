"""The tally bots, which add up their cards to bid and look no further than the trick in play.

Receipts are checked against this behaviour, so it must never change. docs/bots.md states it.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from euchre.bots.base import Move
from euchre.engine.cards import (
    ACE,
    KING,
    STRENGTH,
    SUIT_NAMES,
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
    beats,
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

    def __call__(self, view: View, roll: Dice) -> Move:
        if view.trump is None:
            return self._bid(view, roll)
        if view.phase == "discard":
            return Move(DISCARDS[_weakest(view.hand, view.trump)], "discards its weakest card")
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
        halves = tally(cards, suit)
        count = f"counts {halves / 2:g} in {SUIT_NAMES[suit]}"
        if view.stuck:
            reason = f"is stuck and {count}, its best suit"
        elif halves * 500 < 7_500 - 15 * self.skill:  # both in thousandths of a point
            return Move(PASS, f"{count}, too little to bid")
        elif roll(CERTAIN) >= 1_500 + 85 * self.skill:
            return Move(PASS, f"{count}, enough to bid, but holds back")
        else:
            reason = f"{count}, enough to bid"
        if roll(CERTAIN) < 6 * self.skill:
            return Move(bids[1], f"{reason}, and chances it alone")
        return Move(bids[0], reason)

    def _play(self, view: View, trump: Suit, roll: Dice) -> Move:
        legal = playable_cards(view, view.hand)
        if len(legal) == 1:
            card, reason = legal[0], "has no other card it may play"
        elif roll(CERTAIN) < CERTAIN - 90 * self.skill:
            card, reason = legal[roll(len(legal))], "picks a legal card at random"
        else:
            card, reason = _considered(view, trump, legal)
        return Move(PLAYS[card], reason)


def _considered(view: View, trump: Suit, legal: Sequence[Card]) -> tuple[Card, str]:
    if not view.trick:
        return max(legal, key=STRENGTH[trump].__getitem__), "leads its strongest card"
    seat, best = winning_play(view.trick, trump)
    if seat == partner(view.seat):
        return _weakest(legal, trump), "plays its weakest card, as its partner is winning"
    winners = [card for card in legal if beats(card, best, trump)]
    if winners:
        return _weakest(winners, trump), "plays its weakest card that beats the trick so far"
    return _weakest(legal, trump), "cannot win the trick, so throws its weakest card"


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
