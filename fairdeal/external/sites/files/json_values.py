"""JSON and JSON Lines of any length, as values that each fit in memory."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

import msgspec

from fairdeal.files.bounded_lines import lines_of
from fairdeal.protocol.errors import UnreadableError

MAX_DEPTH = 64
MAX_WHOLE = 8 * 2**20  # A longer list or object is parsed one child at a time.
TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep"
ELEMENT = None  # the part of a path that leads into a list

JsonPath = tuple[str | None, ...]
Piece = tuple[int, JsonPath, Any]
"""A line, a path from the top of the document, and the value there or an UnreadableError."""


class JsonObject(msgspec.Struct, gc=False):
    """Its members are a list, so that a repeated key shows. Numbers are strings, as seeds are."""

    members: list[tuple[str, Any]]
    line: int = 0  # 0 where it is the piece's


_decode = json.JSONDecoder(
    object_pairs_hook=JsonObject, parse_int=str, parse_float=str, parse_constant=str
).raw_decode
_STARTS_LIKE_JSON = re.compile(r'\s*(\{|\[\s*[{"\]]|\[\s*\[\s*\{)')
_OBJECT_LINE = re.compile(r'^\{ *".*\}[, ]*$', re.MULTILINE)
_TO_NEXT_OBJECT = re.compile(r'(?:[^"{]++|"(?:[^"\\]++|\\.)*+")*+\{')
_SPACE, _COMMA, _COLON = re.compile(r"\s*"), re.compile(r"\s*,\s*"), re.compile(r"\s*:\s*")
_BETWEEN_DOCUMENTS = re.compile(r"[\s,\ufeff]*")
# JSON allows this nowhere, so the parser reports even a cut string at the place of the cut.
_END = "\0"


def walk(value: Any) -> Iterator[Any]:
    """A value and all those within it, in the order of the file."""
    waiting = [value]
    while waiting:
        yield (value := waiting.pop())
        if type(value) is JsonObject:
            waiting += [member for _, member in reversed(value.members)]
        elif type(value) is list:
            waiting += reversed(value)


def _json_lines(lines: Iterable[str]) -> Iterator[Piece]:
    for number, line in enumerate(lines, 1):
        if line := line.strip(" \t\n,\ufeff"):
            try:
                value, end = _decode(line)
                if end < len(line):
                    value = UnreadableError("not one JSON value")
            except json.JSONDecodeError as error:
                value = UnreadableError(_cause(error))
            except RecursionError:
                value = UnreadableError(TOO_DEEP)
            yield number, (), value


def _cause(error: json.JSONDecodeError) -> str:
    """The file is never quoted, since it may name its owner."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest == _END:
        return "the file ends too soon, so it may have been cut short"
    # Python reports such a comma at the bracket or, from 3.13, at the comma itself.
    if re.match(r",\s*[\]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "not JSON: remove the comma before the closing bracket"
    return f"not JSON: {error.msg}"


class _Documents:
    """Gives the parser a long file through a window, and keeps count of the lines."""

    def __init__(self, head: str, stream: TextIO) -> None:
        self._stream, self._has_more = stream, True
        self._text, self._at, self._line = head + _END, 0, 1

    def pieces(self) -> Iterator[Piece]:
        try:
            while self._skip(_BETWEEN_DOCUMENTS) and self._text[self._at : self._at + 2] != _END:
                # Each element of the outermost list is a piece, so it is never held whole.
                is_list = self._text[self._at] == "["
                yield from self._children(()) if is_list else self._value(())
            return
        except json.JSONDecodeError as error:
            self._line += self._text.count("\n", self._at, error.pos)
            cause = _cause(error)
        except RecursionError:
            cause = TOO_DEEP
        except UnreadableError as error:
            cause = str(error)
        yield self._line, (), UnreadableError(f"reading stopped: {cause}")

    def _move_to(self, place: int) -> None:
        self._line += self._text.count("\n", self._at, place)
        self._at = place
        while self._has_more and len(self._text) - self._at < MAX_WHOLE + 2**10:
            more = self._stream.read(2**20)
            self._text, self._at = self._text[self._at : -1] + more + _END, 0
            self._has_more = bool(more)

    def _skip(self, pattern: re.Pattern[str]) -> bool:
        if found := pattern.match(self._text, self._at):
            self._move_to(found.end())
        return bool(found)

    def _value(self, path: JsonPath) -> Iterator[Piece]:
        try:
            value, end = _decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if error.pos - self._at < MAX_WHOLE:
                raise
            yield from self._children(path)
            return
        if self._text.find("\n", self._at, end) >= 0:
            self._number_objects(value, end)
        yield self._line, path, value
        self._move_to(end)

    def _number_objects(self, value: Any, end: int) -> None:
        line, at = self._line, self._at
        for each in walk(value):
            if type(each) is JsonObject and (found := _TO_NEXT_OBJECT.match(self._text, at, end)):
                each.line = line = line + self._text.count("\n", at, found.end())
                at = found.end()

    def _children(self, path: JsonPath) -> Iterator[Piece]:
        closing = {"[": "]", "{": "}"}.get(self._text[self._at])
        if not closing:
            raise UnreadableError("a string in it is longer than 8 MiB")
        if len(path) == MAX_DEPTH:
            raise UnreadableError(TOO_DEEP)
        self._move_to(self._at + 1)
        self._skip(_SPACE)
        has_more = self._text[self._at] != closing
        while has_more:
            yield from self._value((*path, self._key() if closing == "}" else ELEMENT))
            has_more = self._skip(_COMMA)
        self._skip(_SPACE)
        if self._text[self._at] != closing:
            raise json.JSONDecodeError("Expecting ',' delimiter", self._text, self._at)
        self._move_to(self._at + 1)

    def _key(self) -> str:
        if self._text[self._at] == '"':
            key, end = _decode(self._text, self._at)
            self._move_to(end)
            if self._skip(_COLON):
                return str(key)
        raise json.JSONDecodeError("Expecting a key in quotes and ':'", self._text, self._at)


def _is_json_lines(head: str) -> bool:
    """Whether some line is a whole object, and not an element of a list that began above it."""
    for found in _OBJECT_LINE.finditer(head):
        ((_, _, value),) = _json_lines([found[0]])
        if type(value) is JsonObject:
            before = head[: found.start()].strip()
            is_in_a_list = before.startswith(("[", "{")) and before.endswith(("[", ","))
            has_no_comma = not found[0].rstrip().endswith(",")
            another_follows = head[found.end() :].lstrip().startswith("{")
            return not is_in_a_list or (has_no_comma and another_follows)
    return False


def pieces(head: str, stream: TextIO) -> Iterator[Piece] | None:
    """The file's values, or None if it is not JSON."""
    if _is_json_lines(head):
        return _json_lines(lines_of(head, stream))
    return _Documents(head, stream).pieces() if _STARTS_LIKE_JSON.match(head) else None
