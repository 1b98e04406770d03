"""Sections 1 and 2: from seeds to a deck order, and from a deck to the seats."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")

DECKS = {
    name: tuple(rank + suit for rank in ranks for suit in "SHDC")
    for name, ranks in {"euchre24": "9TJQKA", "standard52": "23456789TJQKA"}.items()
}


def sha256(data: bytes) -> bytes:
    """The one hash function of the protocol, and the one that `selftest` tries."""
    return hashlib.sha256(data).digest()


def digest(text: str) -> str:
    """The protocol's H."""
    return sha256(text.encode()).hex()


def hand_seed(master: str, n: int) -> str:
    return digest(f"{master}:{n}")


def byte_stream(prefix: str) -> Iterator[int]:
    for counter in count():
        yield from sha256(f"{prefix}:{counter}".encode())


def bytes_for(m: int) -> int:
    """How many bytes make one value of `draw`. Only a public draw is large enough for four."""
    if m <= 256:
        return 1
    return 2 if m <= 65536 else 4


def draw(stream: Iterator[int], m: int) -> int:
    """A number below `m`, each as likely as the next."""
    width = bytes_for(m)
    span = 256**width
    while True:
        value = next(stream)
        if width > 1:
            value = value << 8 | next(stream)
        if width > 2:
            value = value << 16 | next(stream) << 8 | next(stream)
        # Values past the last whole multiple of m would favour the low answers.
        if value < span - span % m:
            return value % m


def permute(cards: Sequence[Item], stream: Iterator[int]) -> list[Item]:
    deck = list(cards)
    for i in range(len(deck) - 1, 0, -1):
        j = draw(stream, i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def shuffle(cards: Sequence[str], seed: str, player_seed: str, n: int) -> list[str]:
    """The deck of hand `n`, top first."""
    return permute(cards, byte_stream(f"{seed}:{player_seed}:{n}"))


def shuffled_numbers(size: int, prefix: str) -> list[int]:
    """What `fairdeal/2` calls `shuffle(size, prefix)`."""
    return permute(range(size), byte_stream(prefix))


def deal_out(deck: Sequence[str], seats: int, cards: int, dealer: int) -> list[list[str]]:
    """Each seat's cards, seat 0 first, dealt one at a time from the dealer's left."""
    return [list(deck[(s - dealer - 1) % seats : seats * cards : seats]) for s in range(seats)]
