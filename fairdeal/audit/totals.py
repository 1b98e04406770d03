"""The exact distribution of a count that is added up over independent hands."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, comb, sqrt

import numpy as np
from scipy.special import logsumexp

# Rounding in the transform hides smaller tails, so a bound takes over below this.
_RESOLVED = 1e-9

Odds = tuple[float, ...]
"""The chances of a count of 0, 1, 2... in one hand."""


@lru_cache(maxsize=256)
def drawn(deck: int, wanted: int, cards: int) -> Odds:
    """The odds of 0, 1, 2... of the `wanted` among `cards` from a deck."""
    whole = comb(deck, wanted)
    return tuple(
        comb(cards, k) * comb(deck - cards, wanted - k) / whole
        for k in range(min(wanted, cards) + 1)
    )


class Total:
    """The sum of a count over hands that need not all have the same odds."""

    def __init__(self, hands_by_odds: Mapping[Odds, int]) -> None:
        self._parts = [(np.array(odds), hands) for odds, hands in hands_by_odds.items()]
        self.hands = sum(hands_by_odds.values())
        self.expected, variance = 0.0, 0.0
        for odds, hands in self._parts:
            values = np.arange(len(odds))
            mean = float(values @ odds)
            self.expected += hands * mean
            variance += hands * float((values - mean) ** 2 @ odds)

        # The convolution is circular, over a window outside which next to nothing lies.
        longest = max(map(len, hands_by_odds))
        size = 1 << ceil(24 * sqrt(variance) + 16 * longest + 64).bit_length()
        self._first = max(0, round(self.expected) - size // 2)
        transforms = [np.fft.rfft(odds, size) ** hands for odds, hands in self._parts]
        mass = np.fft.irfft(np.prod(transforms, axis=0), size)
        possible = sum(hands * (len(odds) - 1) for odds, hands in self._parts) + 1 - self._first
        mass = np.roll(mass, -self._first)[:possible].clip(0)
        self._below, self._above = mass.cumsum(), mass[::-1].cumsum()[::-1]

        # Blaker's two-sided test: the chance of a total whose own tail is no larger.
        tails = np.minimum(self._below, self._above)
        order = tails.argsort()
        last = np.searchsorted(tails[order], tails * (1 + 1e-7), side="right") - 1
        self._p = mass[order].cumsum()[last].clip(0, 1)

    def p(self, observed: int) -> float:
        """How often a total is this far out, on either side."""
        at = observed - self._first
        if 0 <= at < len(self._p) and self._p[at] >= _RESOLVED:
            return float(self._p[at])
        return min(_RESOLVED, 2 * self._chernoff(observed))

    def tail(self, observed: int) -> float:
        """How often a total is this far out on its own side."""
        tails = self._above if observed >= self.expected else self._below
        return float(tails[np.clip(observed - self._first, 0, len(tails) - 1)])

    def usual(self) -> tuple[int, int]:
        """A range that holds at least 95% of totals."""
        inside = np.flatnonzero(np.minimum(self._below, self._above) > 0.025) + self._first
        return int(inside[0]), int(inside[-1])

    def nearest_flagged(self, p: float) -> tuple[int | None, int | None]:
        """The nearest totals below and above the expected with a p-value of at most `p`, if any."""
        flagged = np.flatnonzero(self._p <= p) + self._first
        below, above = flagged[flagged < self.expected], flagged[flagged > self.expected]
        return int(below[-1]) if len(below) else None, int(above[0]) if len(above) else None

    def _chernoff(self, observed: int) -> float:
        tilts = np.geomspace(1e-5, 50, 200) * (1 if observed > self.expected else -1)
        exponents = -tilts * observed
        for odds, hands in self._parts:
            values = np.flatnonzero(odds)
            exponents += hands * logsumexp(np.outer(tilts, values) + np.log(odds[values]), axis=1)
        return float(np.exp(exponents.min()))
