"""Section 5's reading rules: JSON that two readers could take differently is refused."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from fairdeal.core.open.documents import FORMAT, TICKET_FORMAT, Receipt, Ticket

MAX_DEPTH = 32
TOO_DEEP = f"nested more than {MAX_DEPTH} deep"
_SURROGATE = re.compile("[\ud800-\udfff]")
_FREE_FORM = re.compile(r"\$\.(offer\.game|hands\[\d+\]\.play)")
_KINDS = {Receipt: ("receipt", FORMAT), Ticket: ("ticket", TICKET_FORMAT)}
_PLAINER = {
    r"Expected `str` matching regex '.*\{(\d+)\}.*'": r"expected \1 lower-case hex digits",
    r" \| null`": "`",
    "^Object contains unknown field": "unknown member",
    "^Object missing required field": "missing member",
    "^Invalid enum value": "unknown value",
    "^Expected": "expected",
    r" - at `(\$[^`]*)`$": r", at \1",
}

Document = TypeVar("Document", Receipt, Ticket)


class UnreadableError(ValueError):
    """A document breaks the format. That says nothing about anyone's honesty."""


class NotJsonError(UnreadableError):
    """A text stops being JSON, at the character `position`."""

    position = 0


class _Flaw(msgspec.Struct):
    """Stands where a value broke a rule, until `_inspect` can say where that is."""

    cause: str


def _number(text: str) -> int | _Flaw:
    plain = len(text) < 18 and re.fullmatch("0|-?[1-9][0-9]*", text)
    return int(text) if plain else _Flaw(f"the number {text[:24]} is not a plain safe integer")


def make_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        members[key] = _Flaw("a repeated key") if key in members else value
    return members


def parse(text: str | bytes, object_hook: Callable[[Any], object] = make_object) -> Any:
    """JSON with its flaws kept in place, so that one element does not spoil an array."""
    hooks: Any = dict.fromkeys(["parse_int", "parse_float", "parse_constant"], _number)
    text = text.removeprefix("\ufeff") if isinstance(text, str) else text
    try:
        return json.loads(text, object_pairs_hook=object_hook, **hooks)
    except RecursionError:
        raise UnreadableError(TOO_DEEP) from None
    except ValueError as error:
        not_json = NotJsonError(f"not JSON: {error}")
        not_json.position = getattr(error, "pos", 0)
        raise not_json from None


def _inspect(value: object, place: str, depth: int, free: bool) -> None:
    cause = None
    if isinstance(value, dict | list | tuple):
        if depth > MAX_DEPTH:
            raise UnreadableError(f"{TOO_DEEP}, at {place}")
        free = free or (depth > 2 and bool(_FREE_FORM.fullmatch(place)))
        if isinstance(value, dict):
            for key, item in value.items():
                if not isinstance(key, str) or _SURROGATE.search(key):
                    raise UnreadableError(f"a key that is not valid text, at {place}")
                _inspect(item, f"{place}.{key[:64]}", depth + 1, free)
        else:
            for i, item in enumerate(value):
                if not (isinstance(item, str) and item.isascii()):
                    _inspect(item, f"{place}[{i}]", depth + 1, free)
    elif isinstance(value, str):
        cause = _SURROGATE.search(value) and "text that is not valid Unicode"
    elif isinstance(value, int):
        cause = "a number beyond 2^53 - 1" if abs(value) >= 2**53 else None
    elif value is None:
        cause = None if free else "a null"
    else:
        cause = value.cause if isinstance(value, _Flaw) else f"a {type(value).__name__}"
    if cause:
        raise UnreadableError(f"{cause}, at {place}")


def read(kind: type[Document], value: object) -> Document:
    """A receipt or ticket from a JSON value, or an UnreadableError with the place and cause."""
    noun, known = _KINDS[kind]
    if not isinstance(value, dict) or "format" not in value:
        raise UnreadableError(f'not a {noun}, which is an object with "format": "{known}"')
    if isinstance(stated := value["format"], str) and stated != known:
        if other := next((name for name, form in _KINDS.values() if form == stated), None):
            raise UnreadableError(f"this is a {other}, given as a {noun}")
        raise UnreadableError(f"format {stated[:64]!r} is a version this verifier does not know")
    _inspect(value, "$", 1, free=False)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        message = str(error)[:400]
    for pattern, plain in _PLAINER.items():
        message = re.sub(pattern, plain, message)
    raise UnreadableError(message)


def load(kind: type[Document], document: object) -> Document:
    """As `read`, from a JSON value or its text."""
    return read(kind, parse(document) if isinstance(document, str | bytes) else document)


def typed_hash(what: str, typed: str) -> str:
    """A game id or key as a person gave it. A slip here must not read as a failed game."""
    if not re.fullmatch("[0-9a-f]{64}", text := typed.strip().lower()):
        raise UnreadableError(f"{what} is 64 hex digits, not {typed[:80]!r}")
    return text
