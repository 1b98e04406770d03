"""Tables counted over whole decks, and how surprising they are under a uniform shuffle."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import expm1, log1p

import numpy as np
from scipy.special import betainc, chdtrc

from fairdeal.audit.decks import Floats, Ints, runs, slices
from fairdeal.audit.totals import Total

_SIMULATED_CARDS = 10_000_000
_MIN_SIMULATIONS = 20
_ENOUGH_AS_UNEVEN = 100


class Table(ABC):
    """Each deck adds to a cell a hypergeometric count: `draws` tries, each with its `share`."""

    family: str
    subject: str  # what the table counts, in a player's words
    overlap = 0  # earlier decks that a deck is read with
    draws: Ints
    share: Floats
    columns: tuple[str, ...]

    def __init__(self, labels: Sequence[str], decks: Ints) -> None:
        self.size = len(labels)
        self.classes, self.cards = runs(labels)
        self.copies = np.bincount(self.classes)
        self.hands = len(decks) - self.overlap
        self._lay_out()
        self.expected = self.hands * self.draws * self.share
        self.counts = np.zeros(self.expected.shape, np.int64)
        for rows in slices(self.hands, self.size):
            piece = self.classes.take(decks[rows.start : rows.stop + self.overlap])
            self.counts += self._count(piece[None])[0]

    @abstractmethod
    def _lay_out(self) -> None:
        """Set `columns`, `draws` and `share`."""

    @abstractmethod
    def _pairs(self, decks: Ints) -> tuple[Ints, Ints]:
        """The row and column of every card in `decks[archive, hand, position]`."""

    @abstractmethod
    def cell(self, row: int, column: int) -> str:
        """What a cell counts, in words."""

    def freedom(self) -> int:
        return (len(self.cards) - 1) * (len(self.columns) - 1)

    def statistic(self, counts: Ints) -> Floats:
        # A deck uses each card once, which makes Pearson's sum n/(n-1) times a chi-square.
        pearson: Floats = ((counts - self.expected) ** 2 / self.expected).sum(axis=(-2, -1))
        return pearson * (self.size - 1) / self.size

    def _count(self, decks: Ints) -> Ints:
        rows, columns = self._pairs(decks)
        archives, cells = len(decks), self.expected.size
        flat = rows * len(self.columns) + columns + np.arange(archives)[:, None, None] * cells
        counts = np.bincount(flat.ravel(), minlength=archives * cells)
        return counts.reshape(archives, *self.expected.shape)

    def p(self) -> float | None:
        """For the table as a whole. None where counts are small and simulation too costly."""
        observed = float(self.statistic(self.counts))
        least = self.expected[self.expected > 0].min()
        if least >= (10 if self.freedom() >= 100 else 100):
            return float(chdtrc(self.freedom(), observed))
        return self._simulated(observed)

    def _simulated(self, observed: float) -> float | None:
        """Besag and Clifford's sequential test, which stops early on ordinary data."""
        decks = self.hands + self.overlap
        cost = decks * self.size + self.expected.size
        simulations = _SIMULATED_CARDS // cost
        if simulations < _MIN_SIMULATIONS:
            return None
        # Seeded by the data: a report repeats, yet archives do not share one simulation's luck.
        rng = np.random.default_rng(zlib.crc32(self.counts.astype("<i8").tobytes()))
        as_uneven: list[int] = []
        for batch in slices(simulations, cost):
            fresh = np.tile(self.classes.astype(np.intp), (batch.stop - batch.start, decks, 1))
            found = self.statistic(self._count(rng.permuted(fresh, axis=2, out=fresh)))
            as_uneven += (np.flatnonzero(found >= observed * (1 - 1e-9)) + batch.start).tolist()
            if len(as_uneven) >= _ENOUGH_AS_UNEVEN:
                return _ENOUGH_AS_UNEVEN / (as_uneven[_ENOUGH_AS_UNEVEN - 1] + 1)
        return (len(as_uneven) + 1) / (simulations + 1)

    def cells(self) -> int:
        return int(np.count_nonzero(self.expected))

    def total(self, row: int, column: int) -> Total:
        """A cell's count. Binomial is exact for one draw a deck, and errs safely for more."""
        share = float(self.share[row, column])
        return Total({(1 - share, share): self.hands * int(self.draws[row, 0])})

    def oddest(self) -> tuple[int, int, float]:
        """The row and column of the least likely count, and a p-value over all the cells."""
        seen, unseen = self.counts, self.hands * self.draws - self.counts
        above = np.where(seen > 0, betainc(seen.clip(1), unseen + 1, self.share), 1)
        below = np.where(unseen > 0, betainc(unseen.clip(1), seen + 1, 1 - self.share), 1)
        row, column = divmod(int(np.minimum(above, below).argmin()), len(self.columns))
        p = self.total(row, column).p(int(seen[row, column]))
        return row, column, -expm1(self.cells() * log1p(-p)) if p < 1 else 1.0


class ByPosition(Table):
    family = "card by position"
    subject = "Where each card lay in the deck"

    def _lay_out(self) -> None:
        self._places, self.columns = runs([str(at + 1) for at in range(self.size)])
        self.draws = self.copies[:, None]
        self.share = np.tile(np.bincount(self._places) / self.size, (len(self.cards), 1))

    def _pairs(self, decks: Ints) -> tuple[Ints, Ints]:
        return decks, self._places

    def cell(self, row: int, column: int) -> str:
        return f"{self.cards[row]} at position {self.columns[column]}"

    def deviations(self) -> Floats:
        variance = self.expected * (1 - self.share) * (self.size - self.draws) / (self.size - 1)
        return (self.counts - self.expected) / np.sqrt(variance)


class Succession(Table):
    """Whatever one deck is, the next is uniform, so overlapping pairs are independent."""

    family = "one hand against the next"
    subject = "Which card took each card's place in the next deal"
    overlap = 1

    def _lay_out(self) -> None:
        self.columns, self.draws = self.cards, self.copies[:, None]
        self.share = np.tile(self.copies / self.size, (len(self.cards), 1))

    def _pairs(self, decks: Ints) -> tuple[Ints, Ints]:
        return decks[:, :-1], decks[:, 1:]

    def cell(self, row: int, column: int) -> str:
        return f"{self.cards[column]} where the deal before had {self.cards[row]}"


class Neighbours(Table):
    """The deck is read as a ring, so that each card has exactly one card after it."""

    family = "neighbouring cards"
    subject = "Which card came straight after which"

    def _lay_out(self) -> None:
        self.columns, self.draws = self.cards, self.copies[:, None]
        self.share = (self.copies - np.eye(len(self.cards))) / (self.size - 1)

    def _pairs(self, decks: Ints) -> tuple[Ints, Ints]:
        return decks, np.roll(decks, -1, axis=2)

    def cell(self, row: int, column: int) -> str:
        return f"{self.cards[column]} straight after {self.cards[row]}"

    def freedom(self) -> int:
        kinds = len(self.cards)
        return kinds * (kinds - 3) + 1 + int(np.count_nonzero(self.copies > 1))

    def statistic(self, counts: Ints) -> Floats:
        # A ring never has both "a then b" and "b then a", so the table's antisymmetric part
        # varies n/(n-2) times as much as its symmetric part.
        excess = counts - self.expected
        mirrored = excess.swapaxes(-2, -1)
        squares = (excess + mirrored) ** 2 + (excess - mirrored) ** 2 * (1 - 2 / self.size)
        scale = np.where(self.expected > 0, 4 * self.expected, np.inf)
        statistic: Floats = (squares / scale).sum(axis=(-2, -1))
        return statistic
