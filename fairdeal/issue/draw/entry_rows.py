"""A list's text as rows: each line whole or, in a table, split into its cells."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple, TextIO

from fairdeal.files.bounded_lines import HEAD, MAX_ROW, lines_of
from fairdeal.protocol.errors import UnreadableError

TABLE_SUFFIXES = (".csv", ".tsv")
MAX_TITLE_ROWS = 20  # The headings are looked for in this many rows.
MAX_LINES = 4_000_000  # blank ones included
HOW_TO_SAVE = "save the list as text in UTF-8, as 'CSV UTF-8' or as an .xlsx workbook"

_DELIMITERS = "\t;,"
_USUAL_HEADING = re.compile(
    r"((full|first|last|user|team|player|display)[ _-]?)?names?|e-?mails?([ _]address)?"
    r"|entr(y|ies)|(entrant|participant|player|team|member|ticket)s?",
    re.IGNORECASE,
)
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_ANOTHER_KIND_OF_FILE = re.compile(r'\s*(\{\s*"|\[\s*["{]|\{\\rtf|%PDF-|<!doctype|<html)', re.I)


class Row(NamedTuple):
    line: int
    cells: list[str]
    # Later lines that one of its quoted cells holds, though they could be rows of their own.
    doubtful_lines: tuple[int, ...] = ()


def is_usual_heading(cell: str) -> bool:
    return bool(_USUAL_HEADING.fullmatch(cell.strip().removesuffix(":")))


def _plain(heading: str) -> str:
    return " ".join(unicodedata.normalize("NFC", heading).casefold().split())


def column_of(row: Row, heading: str) -> int | None:
    places = [i for i, cell in enumerate(row.cells) if cell and _plain(cell) == _plain(heading)]
    if len(places) > 1:
        raise UnreadableError(f"line {row.line} has {len(places)} columns headed {heading!r}")
    return places[0] if places else None


def _lines(stream: TextIO) -> Iterator[str]:
    head = stream.read(HEAD)
    if _ANOTHER_KIND_OF_FILE.match(head):
        raise UnreadableError(f"it is JSON or a formatted document; {HOW_TO_SAVE}")
    for number, line in enumerate(lines_of(head, stream), 1):
        if _NOT_TEXT.search(line):
            raise UnreadableError(f"line {number} is not UTF-8 text; {HOW_TO_SAVE}")
        if number > MAX_LINES:
            raise UnreadableError(f"it has more than {MAX_LINES:,} lines")
        yield line.removeprefix("\ufeff")


def _split(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            doubtful: tuple[int, ...] = ()
            if reader.line_num > line:
                later = "".join(cells).split("\n")[1:]
                doubtful = tuple(n for n, text in enumerate(later, line + 1) if delimiter in text)
            yield Row(line, cells, doubtful)
            line = reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(f"line {line} has quotes that do not match ({error})") from None


def _first_rows(head: list[str], delimiter: str) -> list[Row]:
    found = []
    with suppress(UnreadableError):  # The quotes fit another delimiter, or the head ends in them.
        for row in _split(head, delimiter):
            found.append(row)
    return found


def _delimiter(head: list[str], column: str | None, is_table: bool) -> str | None:
    """The one that gives a row of headings, or else the most cells. None is for whole lines."""
    tried = {delimiter: _first_rows(head, delimiter) for delimiter in _DELIMITERS}

    def is_headings(row: Row) -> bool:
        if column is not None:
            return column_of(row, column) is not None
        return any(map(is_usual_heading, row.cells))

    widths = {
        delimiter: next((len(row.cells) for row in found if is_headings(row)), 0)
        for delimiter, found in tried.items()
    }
    if max(widths.values()) == 1:
        # With one column a comma is part of a name, and only a table has quotes to take off.
        return "\t" if is_table else None
    if any(widths.values()):
        return max(widths, key=widths.__getitem__)
    if not is_table and column is None:
        return None
    return max(tried, key=lambda delimiter: sum(len(row.cells) for row in tried[delimiter]))


def rows(name: str, stream: TextIO, column: str | None) -> Iterator[Row]:
    lines = _lines(stream)
    head = list(islice(lines, 2 * MAX_TITLE_ROWS))
    if head and re.fullmatch(r"sep=.\n", head[0]):  # Excel's note of the delimiter
        head[0] = "\n"
    is_table = name.lower().removesuffix(".gz").endswith(TABLE_SUFFIXES)
    if delimiter := _delimiter(head, column, is_table):
        return _split(chain(head, lines), delimiter)
    return (Row(number, [line]) for number, line in enumerate(chain(head, lines), 1))
