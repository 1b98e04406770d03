"""Hands with several cards of one rank: what an operator would most likely refuse to deal."""

from collections.abc import Iterator, Sequence
from math import comb

import numpy as np

from fairdeal.audit.decks import Ints, labels_of, plural, ranks, slices, stack
from fairdeal.audit.seats import Figure, Measure, Tally
from fairdeal.audit.totals import Total
from fairdeal.bulk.deals import Deals
from fairdeal.core.value_types import Deal


def _least(cards: int) -> int:
    """How many of a rank make a hand strong: three, or a pair where hands are smaller."""
    return 3 if cards >= 3 else 2


def _several(rank: str, cards: int) -> str:
    return f"{'three' if _least(cards) == 3 else 'two'} or more {plural(rank)}"


def chance_of_strong_hand(deck: int, copies: int, cards: int, seats: int) -> float:
    """The exact chance that at least one of `seats` hands is strong in a rank with `copies`."""
    ways = [1]  # to place 0, 1, 2... of the copies in the hands so far, with none of them strong
    for _ in range(seats):
        before, ways = ways, [0] * (len(ways) + _least(cards) - 1)
        for placed, count in enumerate(before):
            for more in range(_least(cards)):
                ways[placed + more] += count * comb(cards, more)
    undealt = deck - seats * cards
    none = sum(count * comb(undealt, copies - k) for k, count in enumerate(ways[: copies + 1]))
    every = comb(deck, copies)
    return (every - none) / every


def for_one_seat(labels: tuple[str, ...]) -> Measure:
    classes, names = ranks(labels)
    copies = np.bincount(classes).tolist()

    def measure(deck: tuple[str, ...], held: Ints, turned: Ints) -> Iterator[Figure]:
        cards, held_ranks = held.shape[1], classes.take(held)
        for rank, name in enumerate(names):
            count = int(((held_ranks == rank).sum(axis=1) >= _least(cards)).sum())
            chance = chance_of_strong_hand(len(deck), copies[rank], cards, seats=1)
            several = _several(name, cards)
            yield f"hand with {several}", f"hands with {several}", count, (1 - chance, chance)

    return measure


def for_any_seat(games: Sequence[Deals], deal: Deal) -> Iterator[Tally]:
    """This also catches an operator whose target is not always in the same seat."""
    labels, decks = labels_of(games[0]), stack(games)
    classes, names = ranks(labels)
    counts = [0] * len(names)
    for rows in slices(*decks.shape):
        dealt = classes.take(decks[rows, : deal.seats * deal.cards])
        rounds = dealt.reshape(-1, deal.cards, deal.seats)
        for rank in range(len(names)):
            most = (rounds == rank).sum(axis=1).max(axis=1)
            counts[rank] += int((most >= _least(deal.cards)).sum())
    for name, count, copies in zip(names, counts, np.bincount(classes).tolist(), strict=True):
        chance = chance_of_strong_hand(len(labels), copies, deal.cards, deal.seats)
        if 0 < chance < 1:
            several = _several(name, deal.cards)
            total = Total((1 - chance, chance), len(decks))
            yield Tally(f"hand with {several}", f"hands with {several}", count, total)
