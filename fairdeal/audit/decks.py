"""Games' decks as arrays, a row for each hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairdeal.deck_contents import playing_card
from fairdeal.protocol.shuffle import DECKS
from fairdeal.verifier.deals import Deals

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

MAX_RUNS = 64
CARDS_AT_ONCE = 1 << 18
_RANKS = "two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(zip("23456789TJQKA", _RANKS.split(), strict=True))


def runs(names: Sequence[str]) -> tuple[Ints, tuple[str, ...]]:
    """Each name's class, and the classes' names: one for each name, or runs if there are many."""
    distinct = list(dict.fromkeys(names))
    width = -(-len(distinct) // MAX_RUNS)
    classes = {name: i // width for i, name in enumerate(distinct)}
    parts = [distinct[i : i + width] for i in range(0, len(distinct), width)]
    return (
        np.array([classes[name] for name in names], np.uint16),
        tuple(f"{part[0]} to {part[-1]}" if len(part) > 1 else part[0] for part in parts),
    )


def _rank(label: str) -> str:
    card = playing_card(label)
    return _RANK_NAMES[card[0]] if card else f'"{label}" card'


@lru_cache(maxsize=16)
def ranks(labels: tuple[str, ...]) -> tuple[Ints, tuple[str, ...]]:
    """As `runs`, by rank. A label that is not a playing card's is a rank of its own."""
    return runs([_rank(label) for label in labels])


def plural(rank: str) -> str:
    return rank + ("es" if rank.endswith("x") else "s")


def labels_of(game: Deals) -> tuple[str, ...]:
    return DECKS[game.deck] if isinstance(game.deck, str) else game.deck


def count_hands(games: Sequence[Deals]) -> int:
    return sum(len(game.numbers) for game in games)


def stack(games: Sequence[Deals]) -> Ints:
    """The hands of games that share a deck."""
    cards = np.frombuffer(b"".join(game.cards for game in games), np.uint16)
    return cards.reshape(-1, len(labels_of(games[0])))


def slices(rows: int, width: int) -> Iterator[slice]:
    """Rows in pieces that keep working arrays small."""
    step = max(1, CARDS_AT_ONCE // width)
    return (slice(at, min(rows, at + step)) for at in range(0, rows, step))
