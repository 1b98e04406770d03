"""Reading a draw of up to a million entries, which is past the limits for other documents.

Its JSON goes straight into structs, which bounds the memory and saves most of the time. The
rules are those of `core.reading`, and tests compare the two readers.
"""

import codecs
import re

import msgspec

from fairdeal.files import limits
from fairdeal.protocol.draw.documents import FORMAT, MAX_ENTRIES, Draw
from fairdeal.protocol.errors import UnreadableError

MAX_BYTES = 256 * 2**20
TOO_LARGE = "larger than 256 MiB, the limit for a draw"

_HEAD = 2**16  # characters
_FORMAT_MEMBER = re.compile(r'"format"\s*:\s*"fairdeal-draw\\?/1"')
# Each entry is one text, and each winner has two keys and a name.
_MAX_TEXTS = 4 * MAX_ENTRIES + 100
# A quote that follows a letter or digit ends a text, and before a colon that text is a key.
_MINUS_ZERO = re.compile(rb'\w"\s*:\s*-0')


class _AnyDocument(msgspec.Struct):
    format: str


_decode_format = msgspec.json.Decoder(_AnyDocument).decode


def starts_as_a_draw(text: str) -> bool:
    return bool(_FORMAT_MEMBER.search(text, 0, _HEAD))


def _is_one_draw(data: bytes) -> bool:
    try:
        return b"fairdeal-draw" in data and _decode_format(data).format == FORMAT
    except (ValueError, RecursionError):
        return False


def read_if_a_draw(text: str | bytes) -> Draw | None:
    """None for any other text, such as an array of draws, or one that is not JSON."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    data = data.removeprefix(codecs.BOM_UTF8)
    if not _is_one_draw(data):
        # A text that starts as a draw may pass the usual limit, so no other reader may parse it.
        head = data[: 4 * _HEAD].decode(errors="replace")  # A character has at most four bytes.
        if len(data) > limits.MAX_BYTES and starts_as_a_draw(head):
            raise UnreadableError("larger than 64 MiB, and not one whole draw: it may be cut short")
        return None
    quotes = limits.quote_count(data)
    if quotes > 2 * _MAX_TEXTS:
        raise UnreadableError(f"a draw has at most {MAX_ENTRIES:,} entries, and as many winners")
    if b"-0" in data and _MINUS_ZERO.search(data):
        raise UnreadableError("the number -0 is not a plain safe integer")
    try:
        draw = msgspec.json.decode(data, type=Draw)
    except ValueError as error:
        raise UnreadableError(str(error)[:200]) from None
    # Either fault leaves a key out when the value is encoded again.
    if limits.quote_count(msgspec.json.encode(draw)) != quotes:
        raise UnreadableError("a repeated key, or a null")
    return draw
