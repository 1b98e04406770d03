"""A list's text as rows: each line whole or, in a table, split into its cells."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from fairdeal.files import tables
from fairdeal.files.bounded_lines import HEAD, lines_of
from fairdeal.files.tables import Layout, Row, Table
from fairdeal.issue.draw.entry_headings import MAX_TITLE_ROWS, column_of
from fairdeal.issue.draw.entry_types import matches
from fairdeal.protocol.errors import UnreadableError

TABLE_SUFFIXES = (".csv", ".tsv")
MAX_LINES = 4_000_000  # blank ones included
HOW_TO_SAVE = "save the list as text in UTF-8, as 'CSV UTF-8' or as an .xlsx workbook"

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_ANOTHER_KIND_OF_FILE = re.compile(r'\s*(\{\s*"|\[\s*["{]|\{\\rtf|%PDF-|<!doctype|<html)', re.I)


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
        return any(matches("usual_heading", cell.strip()) for cell in row.cells)

    if column is None and not is_table:
        return None  # The rules refuse lines that seem to be a table's.
    if found := tables.find_header(head, is_headings):
        headings, layout = found
        if len(headings.cells) > 1:
            return layout.delimiter
        # With one column a comma is part of a name, and only a table has quotes to take off.
        return "\t" if is_table else None
    return tables.likeliest_layout(head).delimiter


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
