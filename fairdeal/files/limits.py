"""Parsing one JSON text in bounded memory. A value takes many times the memory of its text."""

import re
from functools import partial
from typing import Any

from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.reading import TOO_DEEP, make_object, parse

MAX_BYTES = 64 * 2**20
MAX_SITTING_BYTES = 256 * 2**20  # 5,000 hands of hold'em can be past the usual limit.
MAX_NON_TEXTS = 2_000_000
MAX_OPEN_TEXTS = 1_000_000

# A run of JSON with no brace outside its texts. Runs are short, so limits are checked often.
_NO_BRACE = re.compile(r'(?:[^"{}]++|"(?:[^"\\]++|\\.)*+"){1,100000}+')
_TOO_MANY_NON_TEXTS = f"more than {MAX_NON_TEXTS:,} numbers, arrays and objects"
_REFUSED_DEPTH = 1000
_LONGEST_SHARED = 3


def non_texts(text: str) -> int:
    """About how many numbers, arrays and objects some JSON has. Keys make the estimate too low."""
    return max(0, sum(map(text.count, ",[{")) - text.count('"') // 2)


def quote_count(text: bytes) -> int:
    """Twice the number of keys and texts in some JSON."""
    if b"\\" in text:
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    return text.count(b'"')


def _check_objects(text: str) -> None:
    """Refuse too many objects, or too many texts in the objects and arrays that are still open.

    Equal short texts are merged into one in memory, but only once their object has been parsed.
    """
    at, objects, open_texts = 0, 0, 0
    outside: list[int] = []  # for each open object, the count of texts at its start
    while len(outside) < _REFUSED_DEPTH:
        if run := _NO_BRACE.match(text, at):
            open_texts += text.count('"', at, run.end()) // 2
            at = run.end()
        elif text.startswith("{", at):
            outside.append(open_texts)
            objects += 1
            at += 1
        elif text.startswith("}", at) and outside:
            open_texts = outside.pop()
            at += 1
        else:
            return  # This is the end, or the parser will refuse what stands here.
        if open_texts > MAX_OPEN_TEXTS:
            raise UnreadableError(f"more than {MAX_OPEN_TEXTS:,} texts in one object or array")
        if objects > MAX_NON_TEXTS:
            raise UnreadableError(_TOO_MANY_NON_TEXTS)
    raise UnreadableError(TOO_DEEP)  # From Python 3.12 the parser itself would go deeper.


def _share_short_texts(items: list[Any], known: dict[str, str]) -> None:
    for i, item in enumerate(items):
        if isinstance(item, list):
            _share_short_texts(item, known)
        elif isinstance(item, str) and len(item) <= _LONGEST_SHARED:
            items[i] = known.setdefault(item, item)


def _object_sharing_texts(known: dict[str, str], pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for _, value in pairs:
        if isinstance(value, list):
            _share_short_texts(value, known)
    return make_object(pairs)


def is_too_short_to_exceed_a_limit(text: str | bytes) -> bool:
    return len(text) < min(MAX_NON_TEXTS, 2 * MAX_OPEN_TEXTS)


def parse_within_limits(text: str) -> Any:
    if is_too_short_to_exceed_a_limit(text):
        return parse(text)
    if non_texts(text) > MAX_NON_TEXTS:
        raise UnreadableError(_TOO_MANY_NON_TEXTS)
    if text.count('"') <= 2 * MAX_OPEN_TEXTS:
        return parse(text)
    _check_objects(text)
    # A large array of receipts is mostly the same few card labels.
    return parse(text, partial(_object_sharing_texts, {}))
