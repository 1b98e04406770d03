"""A list's text as rows: each line whole or, in a table, split into its cells."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from fairdeal.files import tables
from fairdeal.files.bounded_lines import HEAD, lines_of
from fairdeal.files.tables import Layout, Row, Table
from fairdeal.protocol.errors import UnreadableError

TABLE_SUFFIXES = (".csv", ".tsv")
MAX_TITLE_ROWS = 20  # The headings are looked for in this many rows.
MAX_LINES = 4_000_000  # blank ones included
HOW_TO_SAVE = "save the list as text in UTF-8, as 'CSV UTF-8' or as an .xlsx workbook"

_USUAL_HEADING = re.compile(
    r"((full|first|last|user|team|player|display)[ _-]?)?names?|e-?mails?([ _]address)?"
    r"|entr(y|ies)|(entrant|participant|player|team|member|ticket)s?",
    re.IGNORECASE,
)
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_ANOTHER_KIND_OF_FILE = re.compile(r'\s*(\{\s*"|\[\s*["{]|\{\\rtf|%PDF-|<!doctype|<html)', re.I)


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


def _delimiter(head: list[str], column: str | None, is_table: bool) -> str | None:
    """The one that gives a row of headings, or else the most cells. None is for whole lines."""

    def is_headings(row: Row) -> bool:
        if column is not None:
            return column_of(row, column) is not None
        return any(map(is_usual_heading, row.cells))

    if found := tables.find_header(head, is_headings):
        headings, layout = found
        if len(headings.cells) > 1:
            return layout.delimiter
        # With one column a comma is part of a name, and only a table has quotes to take off.
        return "\t" if is_table else None
    return tables.likeliest_layout(head).delimiter if is_table or column is not None else None


def rows(name: str, stream: TextIO, column: str | None, doubtful: list[int]) -> Iterator[Row]:
    """`doubtful` gains each line that a quoted cell holds, though it could be a row of its own."""
    lines = _lines(stream)
    head = list(islice(lines, 2 * MAX_TITLE_ROWS))
    if head and re.fullmatch(r"sep=.\n", head[0]):  # Excel's note of the delimiter
        head[0] = "\n"
    is_table = name.lower().removesuffix(".gz").endswith(TABLE_SUFFIXES)
    if not (delimiter := _delimiter(head, column, is_table)):
        yield from (Row(number, [line]) for number, line in enumerate(chain(head, lines), 1))
        return
    for row in Table(chain(head, lines), Layout(delimiter)):
        if row.fault:
            raise UnreadableError(f"line {row.line} has {row.fault}")
        later = "".join(row.cells).split("\n")[1:]
        doubtful += [n for n, text in enumerate(later, row.line + 1) if delimiter in text]
        yield row
