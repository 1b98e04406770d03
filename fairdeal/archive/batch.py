"""The shuffle and the deal for many hands at once. `fairdeal.core.shuffle` is the definition."""

import json
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fairdeal.core.shuffle import DECKS, deal_out


def shuffle_all(
    streams: NDArray[np.uint8], size: int
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """A deck of up to 256 cards from each row of bytes, and whether the row had bytes enough."""
    count, length = streams.shape
    # Zero is never rejected, so a row that runs out ends in the padding, and is then marked.
    padded = np.pad(streams, ((0, 0), (0, size))).ravel()
    starts = np.arange(count) * (length + size)
    at, hands = starts.copy(), np.arange(count)
    decks = np.repeat(np.arange(size, dtype=np.uint8), count)  # position by position
    for i in range(size - 1, 0, -1):
        top = 255 - 256 % (i + 1)
        values = padded[at]
        rejected = np.flatnonzero(values > top)
        while rejected.size:
            at[rejected] += 1
            values[rejected] = padded[at[rejected]]
            rejected = rejected[values[rejected] > top]
        at += 1
        others = (np.arange(256) % (i + 1) * count)[values] + hands
        here = decks[i * count : (i + 1) * count]
        here[:], decks[others] = decks[others], here.copy()
    return decks.reshape(size, count).T, at - starts <= length


@lru_cache(maxsize=64)
def _layout(
    size: int, seats: int, cards: int, turned: int, comma: str
) -> tuple[NDArray[np.uint8], NDArray[np.intp], NDArray[np.intp]]:
    """The text with blanks for the cards, where they are, and for each dealer what fills them."""
    parts = ["??"] * size, [["??"] * cards] * seats, ["??"] * turned
    text = "".join(json.dumps(part, separators=(comma, ":")) for part in parts)
    blank = np.frombuffer(text.encode(), np.uint8)
    places = list(map(str, range(size)))
    fills = [
        [*places, *(p for seat in deal_out(places, seats, cards, dealer) for p in seat)]
        + places[seats * cards :][:turned]
        for dealer in range(seats)
    ]
    return blank, np.flatnonzero(blank == ord("?"))[::2], np.array(fills).astype(np.intp)


def spell_all(
    decks: NDArray[np.uint8],
    dealers: NDArray[np.intp],
    deck: str,
    deal: tuple[int, int, int],
    comma: str,
) -> bytes:
    """The JSON of each hand's `deck`, `dealt` and `turned`, end to end, all of one length."""
    blank, blanks, fills = _layout(decks.shape[1], *deal, comma)
    ranks, suits = np.frombuffer("".join(DECKS[deck]).encode(), np.uint8).reshape(-1, 2).T
    cards = np.empty((len(blanks), len(decks)), np.uint8)
    for dealer, fill in enumerate(fills):
        theirs = np.flatnonzero(dealers == dealer)
        cards[:, theirs] = decks[theirs].T[fill]
    text = np.repeat(blank[:, None], len(decks), axis=1)
    text[blanks], text[blanks + 1] = ranks.take(cards), suits.take(cards)
    return text.T.tobytes()
