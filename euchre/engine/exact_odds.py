"""Exact odds, counted by walking every hand through the engine's own suit function."""

from collections import Counter
from collections.abc import Callable, Collection
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from euchre.engine import cards
from euchre.engine.cards import JACK, KING, TEN, Card, Suit, rank


class Holding(NamedTuple):
    """How many of each kind of card a hand has."""

    trumps: int
    bowers: int
    lows: int  # nines and tens
    faces: int
    jacks: int


class Chance(NamedTuple):
    name: str
    ways: int
    of: int


HAND_EVENTS: dict[str, Callable[[Holding], bool]] = {
    "no trump": lambda held: held.trumps == 0,
    "one trump": lambda held: held.trumps == 1,
    "two trumps": lambda held: held.trumps == 2,
    "three trumps": lambda held: held.trumps == 3,
    "four trumps": lambda held: held.trumps == 4,
    "five trumps": lambda held: held.trumps == 5,
    "three or more trumps": lambda held: held.trumps >= 3,
    "both bowers": lambda held: held.bowers == 2,
    "no bower": lambda held: held.bowers == 0,
    "only nines and tens (a farmer's hand)": lambda held: held.lows == 5,
    "three or more nines and tens": lambda held: held.lows >= 3,
    "no face card": lambda held: held.faces == 0,
    "four named cards, such as all four jacks": lambda held: held.jacks == 4,
}
KITTY_EVENTS: dict[str, Callable[[Holding], bool]] = {
    "a bower": lambda held: held.bowers > 0,
    "exactly one bower": lambda held: held.bowers == 1,
    "no trump": lambda held: held.trumps == 0,
}
# Four hands of five, one after another; the kitty is what is left.
DEALS = prod(comb(24 - 5 * seat, 5) for seat in range(4))


def holding(hand: Collection[Card], trump: Suit) -> Holding:
    trumps = [rank(card) for card in hand if cards.effective_suit(card, trump) == trump]
    ranks = [rank(card) for card in hand]
    return Holding(
        trumps=len(trumps),
        bowers=trumps.count(JACK),
        lows=sum(r <= TEN for r in ranks),
        faces=sum(JACK <= r <= KING for r in ranks),
        jacks=ranks.count(JACK),
    )


def census(size: int, trump: Suit = 0) -> Counter[Holding]:
    """Every set of `size` cards, by what it holds."""
    return Counter(holding(hand, trump) for hand in combinations(range(24), size))


def chances(hands: Counter[Holding], events: dict[str, Callable[[Holding], bool]]) -> list[Chance]:
    return [
        Chance(name, sum(ways for held, ways in hands.items() if happens(held)), hands.total())
        for name, happens in events.items()
    ]
