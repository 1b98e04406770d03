"""What each seat was dealt, added up: ranks in any game, and a game's own figures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from math import isclose

import msgspec
import numpy as np

from fairdeal.audit.decks import Ints, labels_of, plural, ranks, slices, stack
from fairdeal.audit.totals import Total, drawn
from fairdeal.bulk.deals import Deals
from fairdeal.core.value_types import Deal

# A name for one and for many, the total in the hands given, and the odds of 0, 1, 2... in one hand.
Figure = tuple[str, str, int, Sequence[float]]
# From the deck's labels, one seat's cards and the turned cards, a row for each hand.
Measure = Callable[[tuple[str, ...], Ints, Ints], Iterable[Figure]]


class Tally(msgspec.Struct, frozen=True):
    singular: str
    noun: str
    observed: int
    total: Total


def by_rank(labels: tuple[str, ...]) -> Measure:
    classes, names = ranks(labels)
    copies = np.bincount(classes).tolist()

    def measure(deck: tuple[str, ...], held: Ints, turned: Ints) -> Iterator[Figure]:
        counts = np.bincount(classes.take(held).ravel(), minlength=len(names)).tolist()
        for name, count, wanted in zip(names, counts, copies, strict=True):
            yield name, plural(name), count, drawn(len(deck), wanted, held.shape[1])

    return measure


def tallies(
    games: Sequence[Deals], deal: Deal, seats: Sequence[int], measure: Measure
) -> dict[int, list[Tally]]:
    """For games that share a deck and `deal`, whoever dealt first in each."""
    labels, decks = labels_of(games[0]), stack(games)
    firsts = [game.deal.first_dealer for game in games if game.deal]
    lefts = np.fromiter(chain.from_iterable(game.numbers for game in games), np.intp)
    lefts += np.repeat(firsts, [len(game.numbers) for game in games])  # the dealer's left
    dealt = deal.seats * deal.cards
    sums: dict[int, dict[tuple[str, str, tuple[float, ...]], int]] = {seat: {} for seat in seats}
    for rows in slices(*decks.shape):
        rounds = decks[rows, :dealt].reshape(-1, deal.cards, deal.seats)
        turned = decks[rows, dealt : dealt + deal.turned]
        for seat, found in sums.items():
            held = rounds[np.arange(len(rounds)), :, (seat - lefts[rows]) % deal.seats]
            for singular, noun, count, odds in measure(labels, held, turned):
                key = (singular, noun, tuple(odds))
                found[key] = found.get(key, 0) + int(count)

    @cache
    def total(odds: tuple[float, ...]) -> Total:
        if min(odds) < 0 or not isclose(sum(odds), 1, rel_tol=1e-12):
            raise ValueError("odds must be probabilities that add up to 1")
        return Total(odds, len(decks))

    return {
        seat: [
            Tally(singular, noun, count, total(odds))
            for (singular, noun, odds), count in found.items()
            if max(odds) != 1  # A count that cannot vary tests nothing.
        ]
        for seat, found in sums.items()
    }
