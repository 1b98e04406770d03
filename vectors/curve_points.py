"""Scenarios for section 5: signatures on which Ed25519 libraries disagree."""

import hashlib
from collections.abc import Iterator
from itertools import count

from fairdeal import SigningKey
from fairdeal.protocol.value_types import Json, canonical
from vectors.building import KEY, OTHER_KEY, edit, scenario
from vectors.findings import PLAIN, L, P

REFUSED, ACCEPTED = "failed signature_invalid", "consistent no_ticket"


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _scalar(key: SigningKey) -> int:
    """The number whose multiple of B is the public key, by RFC 8032, section 5.1.5."""
    hashed = hashlib.sha512(bytes.fromhex(key.secret())).digest()
    return _number(hashed[:32]) % 2**254 // 8 * 8 + 2**254


def _mixed(point: bytes) -> bytes:
    """The point plus the one of order 2. That negates x, whose sign is bit 255, and y."""
    sign, y = divmod(_number(point), 2**255)
    return ((1 - sign) * 2**255 + P - y).to_bytes(32, "little")


def _signed(key: bytes, r: bytes, nonce: int, parities: tuple[int, int] = (0, 0)) -> Json:
    """A game under `key`, with S = nonce + k * a for the operator's a.

    Labels are tried until the challenge has these parities, as k and before it is reduced mod L.
    """
    tries = count()
    while True:
        offer = PLAIN.final["offer"] | {"operator_key": key.hex(), "label": str(next(tries))}
        receipt = edit(PLAIN.final, "offer", offer)
        challenge = _number(hashlib.sha512(r + key + canonical(receipt)).digest())
        if (challenge % L % 2, challenge % 2) == parities:
            s = (nonce + challenge * _scalar(KEY)) % L
            return receipt | {"signature": (r + s.to_bytes(32, "little")).hex()}


def scenarios() -> Iterator[Json]:
    # Another key pair serves as the nonce and its point.
    key, r, nonce = bytes.fromhex(KEY.public), bytes.fromhex(OTHER_KEY.public), _scalar(OTHER_KEY)
    mixed_key, mixed_r = _mixed(key), _mixed(r)
    for name, about, outcome, receipt in (
        (
            "mixed-r",
            "R has a part of order 2, so the equation holds only with the cofactor.",
            REFUSED,
            _signed(key, mixed_r, nonce),
        ),
        (
            "mixed-key-odd",
            "The key has a part of order 2 and k is odd, so it holds only with the cofactor.",
            REFUSED,
            _signed(mixed_key, r, nonce, (1, 1)),
        ),
        (
            "mixed-key-even",
            "The key has a part of order 2, which an even k removes.",
            ACCEPTED,
            _signed(mixed_key, r, nonce, (0, 0)),
        ),
        (
            "mixed-both-odd",
            "The key and R each have a part of order 2. With an odd k, the parts cancel.",
            ACCEPTED,
            _signed(mixed_key, mixed_r, nonce, (1, 1)),
        ),
        (
            "mixed-both-even",
            "The key and R each have a part of order 2. With an even k, that of R remains.",
            REFUSED,
            _signed(mixed_key, mixed_r, nonce, (0, 0)),
        ),
        (
            "mixed-key-even-once-reduced",
            "The key has a part of order 2. The challenge is odd, but even once reduced mod L.",
            ACCEPTED,
            _signed(mixed_key, r, nonce, (0, 1)),
        ),
        (
            "mixed-key-odd-once-reduced",
            "The key has a part of order 2. The challenge is even, but odd once reduced mod L.",
            REFUSED,
            _signed(mixed_key, r, nonce, (1, 0)),
        ),
        (
            "r-not-canonical",
            "The equation holds, but R is the neutral point with p added to its y.",
            REFUSED,
            _signed(key, (P + 1).to_bytes(32, "little"), 0),
        ),
        (
            "key-not-canonical",
            "The key is the point whose y is 3, with p added.",
            REFUSED,
            _signed((P + 3).to_bytes(32, "little"), r, nonce),
        ),
        (
            "key-off-the-curve",
            "No point has a y of 2. That is a finding, and no error.",
            REFUSED,
            _signed((2).to_bytes(32, "little"), r, nonce),
        ),
    ):
        yield scenario(f"signature-{name}", about, outcome, [receipt])
