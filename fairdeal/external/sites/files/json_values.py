"""JSON and JSON Lines of any length, as values that each fit in memory."""

import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any, TextIO

import msgspec

from fairdeal.files.bounded_lines import MAX_ROW, lines_of
from fairdeal.protocol.errors import UnreadableError

MAX_DEPTH = 64
MAX_TEXT = 8 * MAX_ROW
_BLOCK = 2**13  # Longer blocks are slower, as their events no longer fit the processor's cache.
ELEMENT = None  # the step of a path that leads into a list

JsonPath = tuple[str | None, ...]
Piece = tuple[int, JsonPath, Any]
"""A line, a path from the top of the document, and the value there or an UnreadableError."""


class JsonObject(msgspec.Struct, gc=False):
    """Its members are a list, so that a repeated name shows. Numbers are text, as seeds are."""

    members: list[tuple[str, Any]]
    line: int = 0  # 0 in JSON Lines, where it is the piece's


_LINE_DECODER = json.JSONDecoder(
    object_pairs_hook=JsonObject, parse_int=str, parse_float=str, parse_constant=str
)
_STARTS_LIKE_JSON = re.compile(r'\s*(\{|\[\s*[{"\]]|\[\s*\[\s*\{)')
_OBJECT_LINE = re.compile(r'^\{ *".*\}[, ]*$', re.MULTILINE)
_LINE_END_TO_CUT_AT = re.compile(r"\n(?:(?=[^\n{]*+\{|\ufeff)|(?<=,\n)(?=\s*[\]}]))")
# Python writes NaN for a missing value. A quote after a letter cannot be within a string.
_NOT_A_NUMBER = re.compile(r'(?<=\w": )NaN\b|(?<=\w":)NaN\b')
_BAD_BYTE = re.compile("[\ud800-\udfff]")


def _json_lines(lines: Iterable[str]) -> Iterator[Piece]:
    for number, line in enumerate(lines, 1):
        if line := line.strip(" \t\n,\ufeff"):
            try:
                value, end = _LINE_DECODER.raw_decode(line)
            except json.JSONDecodeError as error:
                yield number, (), UnreadableError(f"not JSON: {error.msg}")
            except RecursionError:
                yield number, (), UnreadableError("it is nested too deep")
            else:
                yield (
                    number,
                    (),
                    value if end == len(line) else UnreadableError("not one JSON value"),
                )


class _Container(msgspec.Struct, gc=False):
    """An object or a list whose end has not been read yet."""

    value: JsonObject | list[Any]
    children: list[Any]
    name: str | None  # under which it stands in its parent
    start: int  # the number of characters before it
    line: int
    is_divided: bool = False


class _Builder:
    """Makes values of a parser's events. Past MAX_ROW, a value's children are given one by one."""

    def __init__(self) -> None:
        self.open: list[_Container] = []
        self.pieces: list[Piece] = []
        self._name: str | None = ELEMENT

    def add(self, events: list[tuple[str, Any]], line: int, position: int) -> None:
        opened, name = self.open, self._name
        for event, value in events:
            if event == "map_key":
                name = value
                continue
            if event == "number":
                value = _as_written(value)
            elif event == "start_map" or event == "start_array":
                if len(opened) == MAX_DEPTH:
                    raise UnreadableError(f"it is nested more than {MAX_DEPTH} deep")
                children: list[Any] = []
                value = JsonObject(children, line) if event == "start_map" else children
                opened.append(_Container(value, children, name, position, line))
                name = ELEMENT
                continue
            elif event == "end_map" or event == "end_array":
                if opened[-1].is_divided:
                    self._divide(len(opened))
                    opened.pop()
                    continue
                closed = opened.pop()
                value, name = closed.value, closed.name
            if not opened:
                self.pieces.append((line, (), value))
            else:
                opened[-1].children.append(value if name is ELEMENT else (name, value))
            name = ELEMENT
        self._name = name

    def divide_from(self, position: int) -> None:
        """Give up the finished children of each open value that started by this position."""
        for depth, container in enumerate(self.open, 1):
            if container.start <= position:
                self._divide(depth)

    def divide_to_first_list(self) -> None:
        """After an error, give up what is whole: no round was open outside the outermost list."""
        is_list = [container.value is container.children for container in self.open]
        for depth in range(is_list.index(True) + 1 if any(is_list) else 0):
            self._divide(depth + 1)

    def _divide(self, depth: int) -> None:
        container = self.open[depth - 1]
        path = tuple(each.name for each in self.open[1:depth])
        for child in container.children:
            name, value = (ELEMENT, child) if container.value is container.children else child
            self.pieces.append((container.line, (*path, name), value))
        container.children.clear()
        container.is_divided = True


def _as_written(number: int | Decimal) -> str | Decimal:
    """The parser loses the spelling of an exponent, so such a number cannot stand for a seed."""
    text = str(number)
    return Decimal(number) if "E" in text else text


def _blocks(head: str, stream: TextIO) -> Iterator[str]:
    """Short runs of whole lines. A long line is cut before a comma, so that no NaN is divided."""
    rest = ""
    for file in (io.StringIO(head), stream):
        while more := file.read(_BLOCK):
            text = rest + more
            end = text.rfind("\n") + 1 or max(text.rfind(","), 0) or len(text)
            yield text[:end]
            rest = text[end:]
    yield rest


def _parts(blocks: Iterable[str]) -> Iterator[str]:
    """The text, cut so that each object starts on the first line of a part.

    The parser's events have no line of their own. A cut also follows a comma that may be spare.
    """
    for block in blocks:
        cuts = [found.end() for found in _LINE_END_TO_CUT_AT.finditer(block)]
        yield from (block[start:end] for start, end in pairwise([0, *cuts, len(block)]))


def _utf8(text: str) -> bytes:
    if "NaN" in text:
        text = _NOT_A_NUMBER.sub("null", text)
    return (text if text.isascii() else _BAD_BYTE.sub("\ufffd", text)).encode()


class _DigitGuard:
    """ijson's C parser crashes the process on a whole number too long for Python to convert."""

    _AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")

    def __init__(self) -> None:
        self._most = sys.get_int_max_str_digits() or sys.int_info.default_max_str_digits
        self._tail = b""

    def check(self, part: bytes) -> None:
        text = self._tail + part
        if len(text) > self._most and b"0" * (self._most + 1) in text.translate(self._AS_ZEROS):
            raise UnreadableError(f"it has more than {self._most:,} digits in a row")
        self._tail = b"" if part.endswith(b"\n") else text[-self._most :]


def _cause(error: Exception) -> str:
    """Only the parser's first line, since the others quote the file, which may name its owner."""
    said = error.args[0] if error.args else ""
    first = (said.decode(errors="replace") if isinstance(said, bytes) else str(said)).split("\n")[0]
    if "premature EOF" in first:
        return "the file ends too soon, so it may have been cut short"
    return f"not JSON: {first.partition('error: ')[2] or 'a number or a text is malformed'}"


def _documents(parts: Iterable[str]) -> Iterator[Piece]:
    import ijson  # Most histories need no streaming parser, so its import waits until here.

    events, builder, digits = ijson.sendable_list(), _Builder(), _DigitGuard()
    parser = ijson.basic_parse_coro(events, multiple_values=True)
    line, line_ends, position, last_event = 1, 0, 0, 0
    starts_line, comma_waits = True, False
    try:
        for text in parts:
            ends_line, line_ends = text.endswith("\n"), text.count("\n")
            if starts_line:
                text = text.lstrip(" \t\n\ufeff")
            # A comma at the end of a line is dropped if no further member or element follows it.
            if text and comma_waits:
                comma_waits = False
                if builder.open and text[0] not in "]}":
                    text = "," + text
            if text.endswith(",\n"):
                comma_waits, text = True, text[:-2] + "\n"
            if text:
                part = _utf8(text)
                digits.check(part)
                try:
                    parser.send(part)
                finally:
                    builder.add(events, line, position)
                position += len(text)
                last_event = position if events else last_event
                events.clear()
            if position - last_event > MAX_TEXT:
                raise UnreadableError("a text in it is longer than 8 MiB")
            if builder.open and position - builder.open[0].start > MAX_ROW:
                builder.divide_from(position - MAX_ROW - 2 * _BLOCK)
            if builder.pieces:
                yield from builder.pieces
                builder.pieces.clear()
            line, starts_line = line + line_ends, ends_line
        line_ends = 0
        parser.close()
        return
    except UnreadableError as error:
        cause = str(error)
    # The last is how the parser reports an exponent that Python cannot hold.
    except (ijson.JSONError, UnicodeDecodeError, ArithmeticError) as error:
        cause = _cause(error)
    builder.divide_to_first_list()
    yield from builder.pieces
    where = f" within the {line_ends:,} lines from here" if line_ends > 1 else ""
    yield line, (), UnreadableError(f"reading stopped{where}: {cause}")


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
    return _documents(_parts(_blocks(head, stream))) if _STARTS_LIKE_JSON.match(head) else None
