"""The chances that the names of a draw hold, and the odds that follow, in either version."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from fairdeal.protocol.draw.documents import Offer, Offer2


def names_and_chances(offer: Offer) -> tuple[Sequence[str], Sequence[int]]:
    """Each name once. Version 1 gives a name more chances by repeating it."""
    if isinstance(offer, Offer2):
        return offer.entries, offer.chances or [1] * len(offer.entries)
    counts = Counter(offer.entries)
    return list(counts), list(counts.values())


def _odds(own: int, total: int, taken: Sequence[int]) -> float:
    """Of being drawn, if others leave with the chances `taken`, one after each miss."""
    return 1 - math.prod(1 - own / (total - gone) for gone in accumulate(taken, initial=0))


def odds_within(
    places: int, own: int, chances: Sequence[int], distinct: bool
) -> tuple[float, float]:
    """The least and the most that the odds of one of the first `places` can be.

    `own` is one of `chances`. With `distinct` a winner leaves with all of their chances, so the
    odds lie between those when the smallest holders win first and those when the largest do.
    """
    total = sum(chances)
    if distinct:
        others = sorted(chances)
        others.remove(own)
    else:
        others = [1] * (total - own)
    return _odds(own, total, others[: places - 1]), _odds(own, total, others[::-1][: places - 1])
