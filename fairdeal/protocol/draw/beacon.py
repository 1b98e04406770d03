"""Section 2: drand's quicknet. The library for BLS is imported only to check a signature."""

from datetime import UTC, datetime, timedelta

from fairdeal.protocol.shuffle import sha256

_PUBLIC_KEY = (
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)
_HASH_TAG = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
_FIRST_ROUND_DUE = 1692803367  # Unix time
PERIOD = 3  # seconds
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def due(round_number: int) -> int:
    """In Unix time, since a far round is past the last year that `datetime` has."""
    return _FIRST_ROUND_DUE + PERIOD * (round_number - 1)


def in_utc(unix_time: float) -> str:
    try:
        return f"{_EPOCH + timedelta(seconds=unix_time):%Y-%m-%d %H:%M:%S} UTC"
    except OverflowError:
        return "a time outside the years 1 to 9999"


def randomness(signature: str) -> str:
    return sha256(bytes.fromhex(signature)).hex()


def is_signature_of(round_number: int, signature: str) -> bool:
    """Raises ImportError where the library is missing."""
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    # The signature's bytes decide the result, so a second spelling would give the organiser a
    # choice. This decoder refuses one, and a point outside the subgroup; tests try both.
    try:
        point = G1Point.from_compressed_bytes(bytes.fromhex(signature))
    except ValueError:
        return False
    message = G1Point.hash_to_curve(sha256(round_number.to_bytes(8, "big")), _HASH_TAG)
    key, generator = G2Point.from_compressed_bytes(bytes.fromhex(_PUBLIC_KEY)), G2Point()
    return GT.pairing(point, generator) == GT.pairing(message, key)
