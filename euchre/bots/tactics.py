"""How `medium` and `hard` discard, lead and follow.

Receipts are checked against this behaviour, so it must never change. docs/bots.md states it.
Cards come in rising number and `min` and `max` keep the first of equals, which settles ties.
"""

from collections.abc import Iterable, Sequence

from euchre.bots.base import Move, Reason
from euchre.engine.cards import ACE, STRENGTH, SUIT_OF, Card, Suit, printed_suit
from euchre.engine.rules import PLAYS, View, beats, partner, playable_cards, winning_play

Choice = tuple[Card, Reason]
DECK = frozenset(range(24))
# Indexed [trump][suit], the cards of that suit.
_IN_SUIT = [
    [frozenset(card for card in DECK if SUIT_OF[trump][card] == suit) for suit in range(4)]
    for trump in range(4)
]


def _at_least(card: Card, trump: Suit) -> frozenset[Card]:
    strength, suit = STRENGTH[trump], SUIT_OF[trump][card]
    return frozenset(other for other in _IN_SUIT[trump][suit] if strength[other] >= strength[card])


# Indexed [trump][card], that card and the higher ones of its suit.
_AT_LEAST = [[_at_least(card, trump) for card in range(24)] for trump in range(4)]


def choose_discard(cards: Sequence[Card], trump: Suit) -> Choice:
    strength, suit_of = STRENGTH[trump], SUIT_OF[trump]
    suits = [suit_of[card] for card in cards]
    if bare := [card for card in cards if strength[card] < ACE and suits.count(suit_of[card]) == 1]:
        return min(bare, key=strength.__getitem__), "empties a suit"
    return min(cards, key=strength.__getitem__), "weakest"


def choose_card(view: View, trump: Suit, *, careful: bool) -> Move:
    legal = playable_cards(view, view.hand)
    if len(legal) == 1:
        return Move(PLAYS[legal[0]], "forced")
    turn = _Turn(view, trump, careful)
    card, reason = turn.follow(legal) if view.trick else turn.lead()
    return Move(PLAYS[card], reason)


def _may_hold(view: View, trump: Suit, seats: Iterable[int]) -> dict[int, frozenset[Card]]:
    """The cards each of some other seats may still have, going by all that this one has seen."""
    suit_of = SUIT_OF[trump]
    seen = [*view.hand, view.discard]
    voids = []  # a seat, and a suit that it failed to follow
    for plays in [trick.plays for trick in view.tricks] + [view.trick]:
        led = None
        for player, card in plays:
            seen.append(card)
            if led is None:
                led = suit_of[card]
            elif suit_of[card] != led:
                voids.append((player, led))
    unseen = DECK.difference(seen)
    took_turned = view.dealer if trump == printed_suit(view.turned) else None
    held = {seat: unseen if seat == took_turned else unseen - {view.turned} for seat in seats}
    for seat, suit in voids:
        if seat in held:
            held[seat] -= _IN_SUIT[trump][suit]
    return held


class _Turn:
    """One choice of a card, with what the bot believes its opponents may hold."""

    def __init__(self, view: View, trump: Suit, careful: bool) -> None:
        self.view, self.trump, self.careful = view, trump, careful
        self.suit_of, self.strength = SUIT_OF[trump], STRENGTH[trump]
        self.trumps = _IN_SUIT[trump][trump].intersection(view.hand)
        opponents = {(view.seat + 1) % 4, (view.seat + 3) % 4} - {view.sitting_out}
        in_trick = dict(view.trick)
        if careful:
            held = _may_hold(view, trump, opponents)
        else:
            held = dict.fromkeys(opponents, DECK.difference(view.hand, in_trick.values()))
        self.last = opponents <= in_trick.keys()
        self.against: set[Card] = set()  # what any opponent may hold
        self.to_come: set[Card] = set()  # and any who is still to play to this trick
        for seat, cards in held.items():
            self.against |= cards
            if seat not in in_trick:
                self.to_come |= cards

    def lead(self) -> Choice:
        view = self.view
        trumps = sorted(self.trumps)
        plain = [card for card in view.hand if card not in trumps]
        if trumps:
            best = self._strongest(trumps)
            if not plain:
                if self._is_top(best):
                    return best, "top of only trumps"
                return self._weakest(trumps), "lowest of only trumps"
            if view.maker == view.seat and view.alone and self._is_top(best):
                return best, "top trump alone"
            trumps_are_out = not self.against.isdisjoint(_IN_SUIT[self.trump][self.trump])
            if view.maker in (view.seat, partner(view.seat)) and trumps_are_out:
                if self._is_top(best):
                    return best, "draws trumps"
                if view.maker != view.seat and not view.tricks:
                    return best, "trump to the maker"
                if view.maker == view.seat and len(trumps) >= 3:
                    return self._weakest(trumps), "low trump"
        if tops := [card for card in plain if self._is_top(card)]:
            return self._strongest(tops), "top of its suit"
        return self._spare(plain), "spare lead"

    def follow(self, legal: Sequence[Card]) -> Choice:
        view = self.view
        seat, best = winning_play(view.trick, self.trump)
        winners = [card for card in legal if beats(card, best, self.trump)]
        losers = [card for card in legal if card not in winners]
        if not winners:
            why: Reason = "spare under partner" if seat == partner(view.seat) else "spare loser"
            return self._spare(legal), why
        tops = [card for card in winners if self._holds(card)]
        _, lead = view.trick[0]
        ruffing = self.suit_of[winners[0]] != self.suit_of[lead]
        if seat == partner(view.seat):
            safe = self.last or (self.careful and self._holds(best))
            if safe or (self.careful and not tops and not ruffing):
                if losers:
                    return self._spare(losers), "spare under partner"
                return self._weakest(legal), "must beat partner"
            if ruffing:
                return self._weakest(winners), "trumps partner"
        if ruffing:
            return self._weakest(winners), "lowest trump"
        if tops and not self.last:
            return self._weakest(tops), "safe winner"
        return self._weakest(winners), "lowest winner"

    def _holds(self, card: Card) -> bool:
        """Whether no opponent still to play to this trick can top the card in its suit."""
        return self.to_come.isdisjoint(_AT_LEAST[self.trump][card])

    def _is_top(self, card: Card) -> bool:
        return self.against.isdisjoint(_AT_LEAST[self.trump][card])

    def _spare(self, cards: Sequence[Card]) -> Card:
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

    def _weakest(self, cards: Sequence[Card]) -> Card:
        return min(cards, key=self.strength.__getitem__)

    def _strongest(self, cards: Sequence[Card]) -> Card:
        return max(cards, key=self.strength.__getitem__)
