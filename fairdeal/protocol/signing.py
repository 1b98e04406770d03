"""Ed25519 signatures, with keys in hex. The library is imported only if one is needed."""

import re

_ORDER_EIGHT = (
    "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
    "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
)
_WEAK = {0, 1, *(int.from_bytes(bytes.fromhex(key), "little") for key in _ORDER_EIGHT)}


class SigningKey:
    """An operator's private key: a new one, or the one that `secret` gave earlier."""

    def __init__(self, secret: str | None = None) -> None:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        if secret is None:
            self._key = Ed25519PrivateKey.generate()
        elif re.fullmatch("[0-9a-fA-F]{64}", secret):
            self._key = Ed25519PrivateKey.from_private_bytes(bytes.fromhex(secret))
        else:
            raise ValueError("a signing key's secret is 64 hex digits")
        self.public = self._key.public_key().public_bytes_raw().hex()

    def secret(self) -> str:
        return self._key.private_bytes_raw().hex()

    def sign(self, message: bytes) -> str:
        return self._key.sign(message).hex()


def _is_weak(point: str) -> bool:
    """Whether a point has small order, or is a second spelling of another point."""
    y = int.from_bytes(bytes.fromhex(point), "little") % 2**255
    return y in _WEAK or y >= 2**255 - 20


def signature_holds(key: str, message: bytes, signature: str) -> bool:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

    # OpenSSL accepts a weak key, which anyone can sign for. It also accepts a weak R, the first
    # half of a signature, which some browsers refuse, so that verifiers would disagree.
    if _is_weak(key) or _is_weak(signature[:64]):
        return False
    public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
    try:
        public.verify(bytes.fromhex(signature), message)
    except InvalidSignature:
        return False
    return True
