"""The values of a history in JSON or JSON Lines, each with its line."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, TextIO

from fairdeal.core.errors import UnreadableError
from fairdeal.inputs.wrong_command import RECEIPT_AS_HISTORY
from fairdeal.sites.bounded_lines import MAX_ROW, lines_of
from fairdeal.sites.columns import columns_of

# An object becomes a tuple of its pairs, so a repeated name shows; numbers stay as written.
_JSON = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
)
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_ARRAY = re.compile(r'\s*\[\s*[{"\]]')
# An export may wrap its list, as in {"total": 2, "bets": [...]}.
_WRAPPER = re.compile(r"\s*\{[^\[]*:\s*\[\s*\{")
_OBJECT_LINE = re.compile(r'^\{ *".*\}[, ]*$', re.MULTILINE)
_NONCE = re.compile('(?i)"nonce"')


def _json_lines(head: str, stream: TextIO) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines_of(head, stream), 1):
        if line := line.strip(" \t\n,\ufeff"):
            try:
                value, end = _JSON.raw_decode(line)
                yield number, value if end == len(line) else UnreadableError("not one JSON value")
            except (ValueError, RecursionError) as error:
                yield number, _not_json(error)


def _json_stream(text: str, at: int, stream: TextIO) -> Iterator[tuple[int, Any]]:
    """The elements of an array that is open at `at`, or values that follow one another."""
    line, more = 1 + text.count("\n", 0, at), True
    closing, before = "]" if at else "", text[: at - 1].strip() if at else ""
    if _NONCE.search(before):
        yield 1, UnreadableError("a round stands before the list of rounds; move it into the list")
    while True:
        if more and len(text) - at < MAX_ROW:
            added = stream.read(2 * MAX_ROW)
            text, at, more = text[at:] + added, 0, bool(added)
        start = _BETWEEN.match(text, at).end()  # type: ignore[union-attr]
        line += text.count("\n", at, start)
        if not more and start == len(text):
            if closing:
                yield line, UnreadableError("the file ends before its array does")
            return
        if text[start : start + 1] == "]" and closing:
            if _more_follows(text[start + 1 :], stream, wrapped=bool(before)):
                yield line, UnreadableError("more follows this list; split the file")
            return
        try:
            value, at = _JSON.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            line += text.count("\n", start, getattr(error, "pos", start))
            yield line, UnreadableError(f"reading stopped: {_not_json(error)}")
            return
        yield line, value
        line += text.count("\n", start, at)


def _more_follows(text: str, stream: TextIO, wrapped: bool) -> bool:
    """Whether a round may come after a list. A wrapper's other members are skipped."""
    while not (_NONCE.search(text) if wrapped else text.strip()):
        if not (added := stream.read(MAX_ROW)):
            return False
        text = text[-8:] + added
    return True


def _not_json(error: Exception) -> UnreadableError:
    return UnreadableError(f"not JSON: {getattr(error, 'msg', 'it is nested too deep')}")


def _is_wrapper(head: str) -> bool:
    """Whether the file is one object, not itself a round, around a list of objects."""
    if not _WRAPPER.match(head):
        return False
    try:
        first, end = _JSON.raw_decode(head := head.lstrip())
    except (ValueError, RecursionError):
        return True  # It runs on past the head.
    return not head[end:].strip() and bool(columns_of(tuple(name for name, _ in first)).missing())


def values(head: str, stream: TextIO, unwrap: bool = True) -> Iterator[tuple[int, Any]] | None:
    """Each value with its line, or None if this is not JSON."""
    if _ARRAY.match(head) or (unwrap and _is_wrapper(head)):
        return _json_stream(head, head.index("[") + 1, stream)
    if _OBJECT_LINE.search(head):
        return _json_lines(head, stream)
    return _json_stream(head, 0, stream) if head.lstrip().startswith("{") else None


def fields(value: Any) -> Sequence[Any]:
    if not value or type(value) is not tuple:
        if isinstance(value, UnreadableError):
            raise value
        raise UnreadableError("a round is an object with seeds and a nonce")
    header, row = zip(*value)  # noqa: B905 (the keyword is slow, and these are all pairs)
    columns = columns_of(header)
    if not columns.known and "offer" in header:
        raise UnreadableError(RECEIPT_AS_HISTORY)
    return columns.fields(row)
