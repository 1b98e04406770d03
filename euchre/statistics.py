"""What a player would count in a seat's hands, with the exact odds, for `fairdeal audit`.

Trump is the turned card's suit and hands are as dealt, so bidding cannot sway a count.
"""

from collections.abc import Iterator
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from euchre.engine.cards import LABELS, printed_suit
from euchre.engine.exact_odds import holding
from euchre.engine.record import DEAL

Ints = NDArray[np.integer[Any]]
Figure = tuple[str, str, int, tuple[float, ...]]  # as docs/audit.md describes it

_DECK, _HAND = len(LABELS), DEAL["cards"]
_HOLDINGS = [[holding([card], printed_suit(up)) for card in range(_DECK)] for up in range(_DECK)]
# For each kind of card, whether a card is of it: indexed [turned][card].
_KINDS = {
    kind: np.array([[getattr(held, kind) for held in row] for row in _HOLDINGS], np.uint8)
    for kind in ("trumps", "bowers", "lows")
}


def _odds(kind: Ints) -> tuple[float, ...]:
    """The turned card is in no hand, and may itself be of the kind."""
    odds = np.zeros(_HAND + 1)
    for up, row in enumerate(kind):
        wanted = int(row.sum() - row[up])
        ways = [comb(wanted, k) * comb(_DECK - 1 - wanted, _HAND - k) for k in range(_HAND + 1)]
        odds += np.array(ways) / comb(_DECK - 1, _HAND)
    return tuple(np.trim_zeros(odds / _DECK, "b").tolist())


_ODDS = {name: _odds(kind) for name, kind in _KINDS.items()}
# Each figure's kind of card, and how many of them make a hand count; None counts the cards.
_FIGURES = {
    "trump{} for the turned suit": ("trumps", None),
    "bower{}": ("bowers", None),
    "farmer's hand{}": ("lows", _HAND),
    "hand{} with three or more nines and tens": ("lows", 3),
}


def figures(deck: tuple[str, ...], held: Ints, turned: Ints) -> Iterator[Figure]:
    if (deck, held.shape[1], turned.shape[1]) != (LABELS, _HAND, DEAL["turned"]):
        return  # Not a deal of euchre, which the checker reports.
    cells = (turned * _DECK + held).T.astype(np.intp, order="C")
    counts = {name: kind.take(cells).sum(axis=0, dtype=np.uint8) for name, kind in _KINDS.items()}
    for noun, (kind, least) in _FIGURES.items():
        names = noun.format(""), noun.format("s")
        if least is None:
            yield *names, int(counts[kind].sum()), _ODDS[kind]
        else:
            chance = sum(_ODDS[kind][least:])
            yield *names, int((counts[kind] >= least).sum()), (1 - chance, chance)
