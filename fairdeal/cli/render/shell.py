"""Lines to paste into any POSIX shell, which redo a hash."""


def hashing(data: bytes, algorithm: str = "sha256", key: bytes | None = None) -> str:
    """All but harmless ASCII is an octal escape, so no text can act on the shell or terminal."""
    spelled = "".join(
        chr(byte)
        if 32 <= byte < 127 and byte not in b"'\\%!" and (i or byte != ord("-"))
        else f"\\{byte:03o}"
        for i, byte in enumerate(data)
    )
    if key is None:
        return f"printf '{spelled}' | {algorithm}sum"
    return f"printf '{spelled}' | openssl dgst -r -{algorithm} -mac HMAC -macopt hexkey:{key.hex()}"
