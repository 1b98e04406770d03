"""Histories and lists of seeds as people have them: CSV, JSON or JSON Lines, streamed."""

import csv
import io
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from fairdeal import files
from fairdeal.core.findings import Unreadable
from fairdeal.core.reading import UnreadableError
from fairdeal.sites.columns import Columns, columns_of
from fairdeal.sites.rounds import MAX_SEED, Round, read_round
from fairdeal.sites.schemes import SPELLINGS, Scheme, keyed
from fairdeal.sites.source import SchemeError

SUFFIXES = (*files.JSON_SUFFIXES, ".csv", ".tsv")
MAX_ROW = 2**20
MAX_TITLE_LINES = 100
MAX_CELL_LINES = 100

# An object becomes a tuple of its pairs, so a repeated name shows; numbers stay as written.
_JSON = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
)
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_ARRAY = re.compile(r'\s*\[\s*[{"\]]')
# An export may wrap its list, as in {"total": 2, "bets": [...]}.
_WRAPPER = re.compile(r"\s*\{[^\[]*:\s*\[\s*\{")
_OBJECT_LINE = re.compile(r'^\{ *".*\}[, ]*$', re.MULTILINE)
_LONG_ROW = "reading stopped: a row is longer than 1 MiB"

Row = tuple[int, Sequence[Any] | UnreadableError]
"""A line number, with a round's fields or the reason that there are none."""


def _lines(head: str, stream: TextIO) -> Iterator[str]:
    while head:
        head += stream.readline(MAX_ROW + 1)
        lines = list(io.StringIO(head))
        if len(lines[-1]) > MAX_ROW:
            yield from lines[:-1]
            raise UnreadableError(_LONG_ROW)
        yield from lines
        head = stream.read(MAX_ROW // 16)


def _json_lines(head: str, stream: TextIO) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(_lines(head, stream), 1):
        if line := line.strip(" \t\n,\ufeff"):
            try:
                value, end = _JSON.raw_decode(line)
                yield number, value if end == len(line) else UnreadableError("not one JSON value")
            except (ValueError, RecursionError) as error:
                yield number, _not_json(error)


def _json_stream(text: str, at: int, stream: TextIO) -> Iterator[tuple[int, Any]]:
    """The elements of an array that is open at `at`, or values that follow one another."""
    line, more = 1 + text.count("\n", 0, at), True
    closing = "]" if at else ""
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
            if re.search(r'(?i)"nonce"', text[start:]):
                yield (
                    line,
                    UnreadableError("reading stopped: more follows this list; split the file"),
                )
            return
        try:
            value, at = _JSON.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            line += text.count("\n", start, getattr(error, "pos", start))
            yield line, UnreadableError(f"reading stopped: {_not_json(error)}")
            return
        yield line, value
        line += text.count("\n", start, at)


def _not_json(error: Exception) -> UnreadableError:
    return UnreadableError(f"not JSON: {getattr(error, 'msg', 'it is nested too deep')}")


def _opens_a_round(head: str) -> bool:
    """Whether the first object is itself a round, and no wrapper around a list of them."""
    try:
        return not columns_of(
            tuple(name for name, _ in _JSON.raw_decode(head.lstrip())[0])
        ).missing()
    except (ValueError, RecursionError):
        return False


def _json_values(head: str, stream: TextIO) -> Iterator[tuple[int, Any]] | None:
    """Each value with its line, or None if this is not JSON."""
    wrapper = _WRAPPER.match(head)
    if _ARRAY.match(head) or (wrapper and not _opens_a_round(head)):
        return _json_stream(head, head.index("[") + 1, stream)
    if _OBJECT_LINE.search(head):
        return _json_lines(head, stream)
    return _json_stream(head, 0, stream) if head.lstrip().startswith("{") else None


def _json_fields(value: Any) -> Sequence[Any]:
    if not value or type(value) is not tuple:
        if isinstance(value, UnreadableError):
            raise value
        raise UnreadableError("a round is an object with seeds and a nonce")
    header, row = zip(*value)  # noqa: B905 (the keyword is slow, and these are all pairs)
    return columns_of(header).fields(row)


def _csv_fields(value: Sequence[Any] | UnreadableError) -> Sequence[Any]:
    if isinstance(value, UnreadableError):
        raise value
    return value


def _find_header(lines: Iterator[str]) -> tuple[Columns, str, int, str]:
    """The header's columns, delimiter, line number and text. Lines above it are a title."""
    best = Columns(())
    for number, line in enumerate(islice(lines, MAX_TITLE_LINES), 1):
        for delimiter in ",;\t":
            with suppress(csv.Error):
                columns = Columns(tuple(next(csv.reader([line], delimiter=delimiter))))
                if not columns.missing():
                    return columns, delimiter, number, line
                best = max(best, columns, key=lambda columns: columns.known)
    raise UnreadableError(f"it is not JSON, and no header names the {', '.join(best.missing())}")


def _csv_rows(head: str, stream: TextIO) -> Iterator[Row]:
    lines = _lines(head, stream)
    columns, delimiter, above, header = _find_header(lines)
    width, taken = len(columns.header), list[str]()
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while len(taken) < MAX_CELL_LINES and (
            line := again.popleft() if again else next(lines, "")
        ):
            taken.append(line)
            yield line.removeprefix("\ufeff")

    # A space after each delimiter is the file's layout. Any other may be part of a seed.
    reader = partial(
        csv.reader, delimiter=delimiter, skipinitialspace=f"{delimiter} " in header, strict=True
    )
    rows, number = reader(feed()), above
    while True:
        number += len(taken)
        taken.clear()
        try:
            cells = next(rows)
            if taken == [header] or not "".join(cells).strip():
                continue
            if len(cells) != width:
                if "".join(cells[width:]).strip():
                    raise UnreadableError(
                        f"it has {len(cells)} cells and the header {width}; put quotes around a "
                        f"cell that holds {delimiter!r}"
                    )
                cells = (cells + [""] * width)[:width]
            yield number + 1, columns.fields(cells)
        except StopIteration:
            return
        except UnreadableError as error:
            yield number + 1, error
        except csv.Error as error:
            # A quote left open swallows the rows after it, so those are read again.
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            rows = reader(feed())
            yield number + 1, UnreadableError(f"its quotes do not match ({error})")


def rounds(
    path: Path, default: Scheme | None, meter: files.Meter | None = None
) -> Iterator[Round | Unreadable]:
    """Each row of a file as a round, or as the reason that it is not one."""
    name, found = files.name_of(path), False
    try:
        with files.open_text(path, meter) as stream:
            head = stream.read(MAX_ROW // 16)
            if not head.strip():
                raise UnreadableError("it is empty")
            values = _json_values(head, stream)
            fields = _json_fields if values else _csv_fields
            for line, value in values or _csv_rows(head, stream):
                found = True
                try:
                    yield read_round(f"{name}:{line}", fields(value), default)
                except UnreadableError as error:
                    yield Unreadable(f"{name}:{line}", str(error))
            if not found:
                raise UnreadableError("it holds no round")
    except UnreadableError as error:
        yield Unreadable(name, str(error))
    except files.READ_ERRORS as error:
        yield Unreadable(name, files.cause(error))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, UnreadableError):
        raise value
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        yield from chain.from_iterable(map(_texts, value))


def seeds_by_hash(path: Path) -> dict[str, str]:
    """Every text in a file under its hashes, as text and as hex. Raises UnreadableError.

    Only the hash says which rounds a seed belongs to, so no column or order has to be understood.
    """
    found = {}
    try:
        with files.open_text(path) as stream:
            head = stream.read(MAX_ROW // 16)
            if values := _json_values(head, stream):
                texts: Iterable[str] = chain.from_iterable(_texts(value) for _, value in values)
            else:
                cells = ((line, *re.split("[,;\t]", line)) for line in _lines(head, stream))
                texts = (cell.strip().strip('"') for cell in chain.from_iterable(cells))
            for text in texts:
                for spelling in SPELLINGS if 0 < len(text) <= MAX_SEED else ():
                    with suppress(SchemeError):
                        found[keyed(text, spelling)[1]] = text
    except files.READ_ERRORS as error:
        raise UnreadableError(files.cause(error)) from None
    if not found:
        raise UnreadableError("it holds no seed")
    return found
