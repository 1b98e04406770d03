"""Trees, shuffles and deals for many games at once. `fairdeal.protocol` has their definitions."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
import stringzilla
from numpy.typing import NDArray

from fairdeal.protocol.shuffle import DECKS, deal_out


def hash_all(messages: Iterable[bytes]) -> bytes:
    """The SHA-256 of each message, end to end. `selftest` tries this function too.

    On messages this short, hashlib spends most of its time setting up OpenSSL's context.
    """
    return b"".join(map(stringzilla.sha256, messages))


def _nodes(tag: int, data: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The hash of a tag and 64 bytes, for each 64 bytes of each game."""
    games = len(data)
    messages = np.full((games, data[0].size // 64, 65), tag, np.uint8)
    messages[:, :, 1:] = data.reshape(games, -1, 64)
    digests = hash_all(messages.reshape(-1).view("V65").tolist())
    return np.frombuffer(digests, np.uint8).reshape(games, -1, 32)


def seed_trees(masters: Sequence[bytes], capacity: int) -> tuple[list[str], list[str]]:
    """For each master, its hand seeds joined by commas, and its tree's root."""
    suffixes = [b":%d" % n for n in range(1, capacity + 1)]
    seeds = hash_all([master + suffix for master in masters for suffix in suffixes])
    level = _nodes(0, np.frombuffer(seeds.hex().encode(), np.uint8).reshape(len(masters), -1))
    while (width := level.shape[1]) > 1:
        paired = width - width % 2
        level = np.concatenate([_nodes(1, level[:, :paired]), level[:, paired:]], axis=1)
    each = 32 * capacity
    joined = [seeds[start : start + each].hex(",", 32) for start in range(0, len(seeds), each)]
    return joined, level.tobytes().hex(",", 32).split(",")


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
    shown = places[seats * cards :][:turned]
    fills = [[*places, *chain(*deal_out(places, seats, cards, d)), *shown] for d in range(seats)]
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
