"""How `medium` and `hard` discard, lead and follow.

Receipts are checked against this behaviour, so it must never change. docs/bots.md states it.
Cards come in rising number and `min` and `max` keep the first of equals, which settles ties.
"""

from collections.abc import Iterable, Sequence

from euchre.bots.base import Move
from euchre.engine.cards import ACE, STRENGTH, SUIT_NAMES, SUIT_OF, Card, Suit, printed_suit
from euchre.engine.rules import CARD_OF, PLAYS, View, legal_actions, partner, winning_play

Choice = tuple[Card, str]
DECK = frozenset(range(24))


def choose_discard(cards: Sequence[Card], trump: Suit) -> Choice:
    strength, suit_of = STRENGTH[trump], SUIT_OF[trump]
    suits = [suit_of[card] for card in cards]
    if bare := [card for card in cards if strength[card] < ACE and suits.count(suit_of[card]) == 1]:
        card = min(bare, key=strength.__getitem__)
        return card, f"discards its only card in {SUIT_NAMES[suit_of[card]]}, so it can trump them"
    return min(cards, key=strength.__getitem__), "discards its weakest card"


def choose_card(view: View, trump: Suit, *, careful: bool) -> Move:
    legal = [CARD_OF[action] for action in legal_actions(view)]
    if len(legal) == 1:
        return Move(PLAYS[legal[0]], "has no other card it may play")
    turn = _Turn(view, trump, careful)
    card, reason = turn.follow(legal) if view.trick else turn.lead()
    return Move(PLAYS[card], reason)


def _may_hold(view: View, trump: Suit, seat: int) -> frozenset[Card]:
    """The cards another seat may still have, going by all that this one has seen."""
    suit_of = SUIT_OF[trump]
    ruled_out = {*view.hand, view.discard}
    if seat != view.dealer or trump != printed_suit(view.turned):
        ruled_out.add(view.turned)
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for player, card in plays:
            ruled_out.add(card)
            if player == seat and suit_of[card] != (led := suit_of[plays[0][1]]):
                ruled_out.update(other for other in DECK if suit_of[other] == led)
    return DECK - ruled_out


class _Turn:
    """One choice of a card, with what the bot believes its opponents may hold."""

    def __init__(self, view: View, trump: Suit, careful: bool) -> None:
        self.view, self.trump, self.careful = view, trump, careful
        self.suit_of, self.strength = SUIT_OF[trump], STRENGTH[trump]
        self.trumps = [card for card in view.hand if self.suit_of[card] == trump]
        seats = [seat % 4 for seat in (view.seat + 1, view.seat + 3)]
        unplayed = DECK.difference(view.hand, (card for _, card in view.trick))
        held = {
            seat: _may_hold(view, trump, seat) if careful else unplayed
            for seat in seats
            if seat != view.sitting_out
        }
        waiting = held.keys() - {seat for seat, _ in view.trick}
        self.last = not waiting
        self.against = self._best_by_suit(held.values())
        self.to_come = self._best_by_suit(held[seat] for seat in waiting)

    def lead(self) -> Choice:
        view, trumps = self.view, self.trumps
        plain = [card for card in view.hand if card not in trumps]
        if trumps:
            best = self._strongest(trumps)
            if not plain:
                if self._is_top(best):
                    return best, "has only trumps, and leads one that cannot be beaten"
                return self._weakest(trumps), "has only trumps, and leads the lowest"
            if view.maker == view.seat and view.alone and self._is_top(best):
                return best, "is alone, and leads a trump that cannot be beaten"
            if view.maker in (view.seat, partner(view.seat)) and self.against[self.trump] >= 0:
                if self._is_top(best):
                    return best, "leads the top trump, to draw the defenders' trumps"
                if view.maker != view.seat and not view.tricks:
                    return best, "leads trump to its partner, who made it"
                if view.maker == view.seat and len(trumps) >= 3:
                    return self._weakest(trumps), "leads a low trump, to force out a high one"
        if tops := [card for card in plain if self._is_top(card)]:
            card = self._strongest(tops)
            return card, f"leads a card that should be high in {SUIT_NAMES[self.suit_of[card]]}"
        return self._spare(plain), "has no side winner, so leads a card it can spare"

    def follow(self, legal: list[Card]) -> Choice:
        view = self.view
        seat, best = winning_play(view.trick, self.trump)
        winners = [
            card
            for card in legal
            if winning_play((*view.trick, (view.seat, card)), self.trump)[1] == card
        ]
        losers = [card for card in legal if card not in winners]
        if not winners:
            why = "its partner is winning" if seat == partner(view.seat) else "it cannot win"
            return self._spare(legal), f"plays a card it can spare, as {why}"
        tops = [card for card in winners if self._holds(card)]
        ruffing = self.suit_of[winners[0]] != self.suit_of[view.trick[0][1]]
        if seat == partner(view.seat):
            safe = self.last or (self.careful and self._holds(best))
            if safe or (self.careful and not tops and not ruffing):
                if losers:
                    return self._spare(losers), "leaves the trick to its partner"
                return self._weakest(legal), "has to beat its partner, and does it cheaply"
            if ruffing:
                return self._weakest(winners), "trumps, as its partner's card may not hold"
        if ruffing:
            return self._weakest(winners), "trumps as cheaply as it can"
        if tops and not self.last:
            return self._weakest(tops), "plays high, to keep the trick from the next opponent"
        return self._weakest(winners), "plays its weakest card that beats the trick so far"

    def _best_by_suit(self, hands: Iterable[frozenset[Card]]) -> list[int]:
        """The strength of the best card of each suit, or -1."""
        best = [-1] * 4
        for card in frozenset[Card]().union(*hands):
            suit = self.suit_of[card]
            best[suit] = max(best[suit], self.strength[card])
        return best

    def _holds(self, card: Card) -> bool:
        """Whether no opponent still to play to this trick can top the card in its suit."""
        return self.strength[card] > self.to_come[self.suit_of[card]]

    def _is_top(self, card: Card) -> bool:
        return self.strength[card] > self.against[self.suit_of[card]]

    def _spare(self, cards: list[Card]) -> Card:
        """The card least missed: not a trump, nor a winner, and one that empties a suit."""
        suits = [self.suit_of[card] for card in self.view.hand]

        def cost(card: Card) -> tuple[int, int]:
            if card in self.trumps:
                group = 3
            elif self._is_top(card):
                group = 2
            else:
                group = 0 if self.trumps and suits.count(self.suit_of[card]) == 1 else 1
            return group, self.strength[card]

        return min(cards, key=cost)

    def _weakest(self, cards: list[Card]) -> Card:
        return min(cards, key=self.strength.__getitem__)

    def _strongest(self, cards: list[Card]) -> Card:
        return max(cards, key=self.strength.__getitem__)
