"""Judging many tests together, so that honest deals are seldom flagged by any of them."""

from collections.abc import Iterable, Iterator, Sequence

from fairdeal.audit import wording
from fairdeal.audit.results import LEVEL, Comparison, Row, Test
from fairdeal.audit.seats import Tally
from fairdeal.audit.totals import Total


class Tests:
    """Gathers an audit's p-values first, since none can be judged until their number is known.

    The correction is Bonferroni's, which holds however the tests depend on each other.
    """

    def __init__(self) -> None:
        self._tests: list[tuple[str, str, float, str]] = []
        self._compared: list[tuple[str, int, str | None, Sequence[Tally]]] = []
        self._limits: list[tuple[str, Total, int]] = []

    def add(self, name: str, family: str, p: float, sentence: str) -> None:
        self._tests.append((name, family, p, sentence))

    def add_counts(
        self, who: str, suffix: str, family: str, opening: str, counts: Iterable[Tally]
    ) -> None:
        """A test of each count. Its sentence starts with `opening`, such as "Seat 0 had"."""
        for count in counts:
            sentence = f"{opening} {wording.tally(count)}"
            self.add(f"{who}: {count.noun}{suffix}", family, count.p, sentence)

    def add_comparison(
        self, title: str, seat: int, game: str | None, counts: Sequence[Tally]
    ) -> None:
        self._compared.append((title, seat, game, counts))

    def add_limit(self, subject: str, total: Total, cells: int = 1) -> None:
        """The report will say what it takes to flag this count, which is one of `cells`."""
        self._limits.append((subject, total, cells))

    def _threshold(self) -> float:
        return LEVEL / max(1, len(self._tests))

    def corrected(self) -> tuple[Test, ...]:
        number, threshold = len(self._tests), self._threshold()
        return tuple(
            Test(name, family, p, min(1.0, p * number), p <= threshold, sentence)
            for name, family, p, sentence in self._tests
        )

    def row(self, count: Tally) -> Row:
        total, flagged = count.total, count.p <= self._threshold()
        sentence = wording.tally(count)
        return Row(count.noun, count.observed, total.expected, *total.usual(), flagged, sentence)

    def comparisons(self) -> Iterator[Comparison]:
        for title, seat, game, counts in self._compared:
            hands = max(count.total.hands for count in counts)
            yield Comparison(title, seat, game, hands, tuple(map(self.row, counts)))

    def limits(self) -> Iterator[str]:
        if self._limits:
            yield "A small bias would probably be missed. These examples show what a flag takes."
        for subject, total, cells in self._limits:
            yield wording.limit(subject, total, self._threshold() / cells)
