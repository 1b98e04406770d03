"""How often made-up cards would fit a deal, and so whether a fit that was searched for counts."""

from math import prod

RARE = 1 / 1000
_DECK = 52


def in_place(count: int) -> float:
    """The chance that this many cards are each the one that was due."""
    return float(_DECK) ** -count


def in_any_order(count: int, among: int) -> float:
    """At most the chance that this many cards are all found among some others."""
    return min(1.0, prod((among - i) / _DECK for i in range(count)))


def is_rare(chance: float, tries: int) -> bool:
    """Whether luck would rarely give such a fit, even in that many tries."""
    return chance * tries <= RARE
