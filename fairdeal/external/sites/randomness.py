"""The randomness of one bet, in the few forms that sites draw it."""

import hashlib
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count
from operator import mul
from typing import NamedTuple

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

WORDS = 2**32
_EIGHT_WORDS = struct.Struct(">8I").unpack


class SchemeError(ValueError):
    """A scheme gives no deal for these inputs."""


def whole_multiple(m: int, span: int = WORDS) -> int:
    return span - span % m


@lru_cache(maxsize=256)
def _keyed(key: bytes) -> HMAC:
    """Copying this for each message takes a third of the time of a new HMAC."""
    return HMAC(key, SHA256())


class Source:
    """Everything here is made from the server seed as `key`, the client seed and the nonce."""

    def __init__(self, key: bytes, client_seed: str, nonce: int) -> None:
        self.key, self.client_seed, self.nonce = key, client_seed, nonce
        self.message = f"{client_seed}:{nonce}"

    def mac(self, message: str) -> bytes:
        mac = _keyed(self.key).copy()
        mac.update(message.encode())
        return mac.finalize()

    def hash(self, algorithm: str, text: str) -> str:
        return hashlib.new(algorithm, text.encode()).hexdigest()

    def block(self, k: int) -> tuple[int, ...]:
        return _EIGHT_WORDS(self.mac(f"{self.message}:{k}"))

    def stream(self) -> Iterator[int]:
        return chain.from_iterable(map(self.block, count()))

    def scale(self, bounds: Sequence[int]) -> list[int]:
        """A number below each bound, from the next word taken as a fraction of it."""
        words = self.block(0)
        while len(words) < len(bounds):
            words += self.block(len(words) // 8)
        return self._scaled(bounds, words)

    def _scaled(self, bounds: Sequence[int], words: Sequence[int]) -> list[int]:
        return [product >> 32 for product in map(mul, bounds, words)]

    def pick(self, words: Iterable[int], m: int, limit: int) -> int:
        """The first word below `limit`, mod `m`."""
        for word in words:
            if word < limit:
                return word % m
        raise SchemeError("a block of this bet has no usable word, so the scheme gives no deal")

    def sort(self, keyed: list[tuple[str, str]]) -> list[str]:
        """The cards in the order of their keys, as text. Equal keys keep their order."""
        return [card for _, card in sorted(keyed, key=lambda pair: pair[0])]


class ShownHash(NamedTuple):
    algorithm: str
    key: bytes | None  # for an HMAC
    text: str
    result: str


class ShownSource(Source):
    """Keeps its working, as hashes and lines of text."""

    def __init__(self, key: bytes, client_seed: str, nonce: int) -> None:
        super().__init__(key, client_seed, nonce)
        self.working: list[str | ShownHash] = []

    def mac(self, message: str) -> bytes:
        result = super().mac(message)
        self.working.append(ShownHash("sha256", self.key, message, result.hex()))
        return result

    def hash(self, algorithm: str, text: str) -> str:
        result = super().hash(algorithm, text)
        self.working.append(ShownHash(algorithm, None, text, result))
        return result

    def _scaled(self, bounds: Sequence[int], words: Sequence[int]) -> list[int]:
        picks = super()._scaled(bounds, words)
        for word, m, pick in zip(words, bounds, picks, strict=False):
            self.working.append(f"{word:08x} = {word:10}  times {m} over 2^32 gives {pick}")
        return picks

    def pick(self, words: Iterable[int], m: int, limit: int) -> int:
        seen: list[int] = []

        def watched() -> Iterator[int]:
            for word in words:
                seen.append(word)
                yield word

        pick = super().pick(watched(), m, limit)
        self.working += [
            f"{word:08x} = {word:10}  rejected: not below {limit}" for word in seen[:-1]
        ]
        self.working.append(f"{seen[-1]:08x} = {seen[-1]:10}  mod {m} gives {pick}")
        return pick

    def sort(self, keyed: list[tuple[str, str]]) -> list[str]:
        self.working += super().sort([(key, f"key {key[:16]}... is {card}") for key, card in keyed])
        return super().sort(keyed)
