"""Lines to paste into any POSIX shell."""

import shlex
from pathlib import Path


def path_argument(path: Path) -> str:
    """Quoted, and never taken for an option."""
    return shlex.quote(f"./{path}" if str(path).startswith("-") else str(path))


def hashing(data: bytes, algorithm: str = "sha256", key: bytes | None = None) -> str:
    """A line that redoes a hash. All but harmless ASCII is an octal escape, so no text can act."""
    spelled = "".join(
        chr(byte)
        if 32 <= byte < 127 and byte not in b"'\\%!" and (i or byte != ord("-"))
        else f"\\{byte:03o}"
        for i, byte in enumerate(data)
    )
    if key is None:
        return f"printf '{spelled}' | {algorithm}sum"
    return f"printf '{spelled}' | openssl dgst -r -{algorithm} -mac HMAC -macopt hexkey:{key.hex()}"
