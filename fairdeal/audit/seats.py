"""What each seat was dealt, added up: ranks in any game, and a game's own figures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import isclose

import msgspec
import numpy as np

from fairdeal.audit.batches import batches
from fairdeal.audit.decks import Ints, labels_of, plural, ranks
from fairdeal.audit.totals import Odds, Total, drawn
from fairdeal.verifier.deals import Deals

# A name for one and for many, the total in the hands given, and the odds of 0, 1, 2... in one hand.
Figure = tuple[str, str, int, Sequence[float]]
# From the deck's labels, one seat's cards and the turned cards, a row for each hand.
Measure = Callable[[tuple[str, ...], Ints, Ints], Iterable[Figure]]


class Tally(msgspec.Struct, frozen=True):
    singular: str
    noun: str
    observed: int
    total: Total

    @property
    def p(self) -> float:
        return self.total.p(self.observed)


@lru_cache(maxsize=64)  # Most counts have the same odds at every seat and for every rank.
def _total(hands_by_odds: tuple[tuple[Odds, int], ...]) -> Total:
    for odds, _ in hands_by_odds:
        if min(odds) < 0 or not isclose(sum(odds), 1, rel_tol=1e-12):
            raise ValueError("odds must be probabilities that add up to 1")
    return Total(dict(hands_by_odds))


class Sums:
    """Figures added up by name, over batches of hands whose odds may differ."""

    def __init__(self) -> None:
        self._counts = Counter[tuple[str, str]]()
        self._hands: dict[tuple[str, str], Counter[Odds]] = defaultdict(Counter)

    def add(self, figures: Iterable[Figure], hands: int) -> None:
        for singular, noun, count, odds in figures:
            self._counts[singular, noun] += int(count)
            self._hands[singular, noun][tuple(odds)] += hands

    def tallies(self) -> list[Tally]:
        return [
            Tally(*names, self._counts[names], _total(tuple(sorted(hands.items()))))
            for names, hands in self._hands.items()
            if any(max(odds) != 1 for odds in hands)  # A count that cannot vary tests nothing.
        ]


def by_rank(deck: tuple[str, ...], held: Ints, turned: Ints) -> Iterator[Figure]:
    classes, names = ranks(deck)
    counts = np.bincount(classes.take(held).ravel(), minlength=len(names)).tolist()
    for name, count, copies in zip(names, counts, np.bincount(classes).tolist(), strict=True):
        yield name, plural(name), count, drawn(len(deck), copies, held.shape[1])


def tallies(
    games: Sequence[Deals], seats: Sequence[int], measure: Measure
) -> dict[int, list[Tally]]:
    """For games that `batches` takes together. A seat counts only where it has cards."""
    labels, sums = labels_of(games[0]), {seat: Sums() for seat in seats}
    for batch in batches(games):
        for seat in sums.keys() & batch.held.keys():
            sums[seat].add(measure(labels, batch.held[seat], batch.turned), batch.hands)
    return {seat: found.tallies() for seat, found in sums.items()}
