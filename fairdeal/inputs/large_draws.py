"""Reading a draw of up to a million entries, which is past the limits for other documents.

Its JSON goes straight into structs, which bounds the memory and takes a fifth of the time. The
rules are those of `core.reading`, and tests compare the two readers.
"""

import re

import msgspec

from fairdeal.core.draw.documents import FORMAT, MAX_ENTRIES, Draw
from fairdeal.core.errors import UnreadableError
from fairdeal.inputs.limits import quote_count

MAX_BYTES = 256 * 2**20
TOO_LARGE = "larger than 256 MiB, the limit for a draw"

_HEAD = 2**16
_FORMAT_MEMBER = re.compile(r'"format"\s*:\s*"fairdeal-draw\\?/1"')
# Each entry is one text, and each winner has two keys and a name.
_MOST_TEXTS = 4 * MAX_ENTRIES + 100
# A quote that follows a letter or digit ends a text, and before a colon that text is a key.
_MINUS_ZERO = re.compile(rb'\w"\s*:\s*-0')


class _AnyDocument(msgspec.Struct):
    format: str


def starts_as_a_draw(text: str) -> bool:
    return bool(_FORMAT_MEMBER.search(text, 0, _HEAD))


def _json_bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass").removeprefix("\ufeff".encode())


def read_if_a_draw(text: str) -> Draw | None:
    """None for any other text, such as an array of draws, or one that is not JSON."""
    if "fairdeal-draw" not in text:
        return None
    data = _json_bytes(text)
    try:
        if msgspec.json.decode(data, type=_AnyDocument).format != FORMAT:
            return None
    except (ValueError, RecursionError):
        return None
    quotes = quote_count(data)
    if quotes > 2 * _MOST_TEXTS:
        raise UnreadableError(f"a draw has at most {MAX_ENTRIES:,} entries, and as many winners")
    if b"-0" in data and _MINUS_ZERO.search(data):
        raise UnreadableError("the number -0 is not a plain safe integer")
    try:
        draw = msgspec.json.decode(data, type=Draw)
    except ValueError as error:
        raise UnreadableError(str(error)[:200]) from None
    del data
    # Either fault leaves a key out when the value is encoded again.
    if quote_count(msgspec.json.encode(draw)) != quotes:
        raise UnreadableError("a repeated key, or a null")
    return draw
