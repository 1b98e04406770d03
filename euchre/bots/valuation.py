"""The valuation bots, which put a value on their hand and bid when it reaches a bar.

Receipts are checked against this behaviour, so it must never change. docs/bots.md states it.
All values are in hundredths.
"""

from collections.abc import Sequence

from msgspec import Struct

from euchre.bots.base import Move
from euchre.bots.tactics import choose_card, choose_discard
from euchre.engine.cards import ACE, KING, STRENGTH, SUIT_OF, Card, Suit, printed_suit
from euchre.engine.rules import (
    CALLS,
    DISCARDS,
    GAME_POINTS,
    ORDERS,
    PASS,
    View,
    legal_actions,
    partner,
)
from fairdeal.plugin import Dice, HidesSecrets

ORDER_BAR = 545
CALL_BAR = 490
ALONE_BAR = 740
VOID = 55
EASY_BAR = 250
EASY_JITTER = 250

# A card's worth by its strength. Any other plain card is worth nothing.
_BY_STRENGTH = {100: 300, 99: 250, 95: 200, 94: 145, 93: 100, 91: 65, 90: 45, ACE: 100, KING: 30}
# The same, indexed [trump][card].
WORTH = [[_BY_STRENGTH.get(strength, 0) for strength in strengths] for strengths in STRENGTH]


class Appraisal(HidesSecrets, Struct, frozen=True):
    """What a seat's hand is worth with one suit as trump, and what went into that."""

    total: int
    cards: Sequence[Card]  # the five that were valued
    voids: set[Suit]
    turned: int  # for the turned card, if an order would give it to another seat


def appraise(view: View, trump: Suit) -> Appraisal:
    cards: Sequence[Card] = view.hand
    turned = 0
    if view.phase == "order" and trump == printed_suit(view.turned):
        if view.seat == view.dealer:
            cards = sorted((*cards, view.turned))
            cards.remove(choose_discard(cards, trump)[0])
        else:
            half = WORTH[trump][view.turned] // 2
            turned = half if view.dealer == partner(view.seat) else -half
    total, voids = turned, {0, 1, 2, 3}
    worth, suit_of = WORTH[trump], SUIT_OF[trump]
    for card in cards:
        total += worth[card]
        voids.discard(suit_of[card])
    if trump in voids:  # A void is worth nothing without a trump.
        voids.clear()
    return Appraisal(total + VOID * len(voids), cards, voids, turned)


class ValuationBot(Struct, frozen=True, kw_only=True):
    looser: int  # taken off each of the three bars
    careful: bool  # counts cards, trusts its partner and minds the score

    def move(self, view: View, roll: Dice) -> Move:
        if view.trump is None:
            return self.bid_in(view, *best_suit(view))
        if view.phase == "discard":
            card, reason = choose_discard(view.hand, view.trump)
            return Move(DISCARDS[card], reason)
        return choose_card(view, view.trump, self.careful)

    def bid_in(self, view: View, suit: Suit, value: int) -> Move:
        """Its bid for a suit of that value: in round one if it is the turned suit, else in two."""
        is_turned = suit == printed_suit(view.turned)
        together, alone = ORDERS if is_turned else CALLS[suit]
        bar = (ORDER_BAR if is_turned else CALL_BAR) - self.looser
        if value >= ALONE_BAR - self.looser:
            if self.careful and view.score[view.seat % 2] + 2 >= GAME_POINTS:
                return Move(together, "two points win")
            return Move(alone, "strong enough alone")
        if value >= bar:
            return Move(together, "strong enough")
        if view.stuck:
            return Move(together, "stuck")
        return Move(PASS, "too weak")


HARD = ValuationBot(looser=0, careful=True)


def easy(view: View, roll: Dice) -> Move:
    """Bids on a hunch and plays at random."""
    if view.trump is not None:
        legal = legal_actions(view)
        if len(legal) == 1:
            return Move(legal[0], "forced")
        return Move(legal[roll(len(legal))], "random")
    suit, value = best_suit(view)
    together, _ = ORDERS if view.phase == "order" else CALLS[suit]
    if view.stuck:
        return Move(together, "stuck")
    if value + roll(2 * EASY_JITTER + 1) - EASY_JITTER >= EASY_BAR:
        return Move(together, "good hunch")
    return Move(PASS, "bad hunch")


def best_suit(view: View) -> tuple[Suit, int]:
    """Of the suits that may be bid now, the one of the highest value, and that value."""
    turned = printed_suit(view.turned)
    if view.phase == "order":
        return turned, appraise(view, turned).total
    values = {suit: appraise(view, suit).total for suit in range(4) if suit != turned}
    best = max(values, key=values.__getitem__)
    return best, values[best]
