"""A draw's entries from a list as people keep one: a name on each line, or a column of a table."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import msgspec

from fairdeal.files import workbooks
from fairdeal.files.decoding import READ_ERRORS, OpenFile, open_text
from fairdeal.files.opening import open_files
from fairdeal.files.tables import Row
from fairdeal.files.unread import NotRead, cause, name_of
from fairdeal.issue.draw import entry_rows
from fairdeal.issue.draw.entry_rows import MAX_TITLE_ROWS, column_of, is_usual_heading
from fairdeal.protocol.draw.documents import MAX_ENTRIES, MAX_NAME
from fairdeal.protocol.errors import UnreadableError

_SUFFIXES = (".txt", *entry_rows.TABLE_SUFFIXES, *workbooks.SUFFIXES)
_SPACES = re.compile("[ \xa0\u1680\u2000-\u200a\u202f\u205f\u3000]+")  # of every width
# Copying from a page or a chat brings these along: zero-width spaces and marks of direction.
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)")


class EntryList(msgspec.Struct):
    """The names, and all that was left out, so that the organiser can be told."""

    names: list[str] = []
    sheet: str | None = None
    sheet_is_hidden: bool = False
    heading: Row | None = None
    column: str | None = None
    title_lines: list[int] = []  # above the heading
    repeated_headings: list[int] = []
    lines_with_no_name: list[int] = []  # though they have other cells, or are a gap in a sheet
    lines_within_quotes: list[int] = []  # though they could be rows


def _tidied(cell: str) -> str:
    """One spelling for what looks the same, so that a repeated name is seen to be one."""
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _UNSEEN.sub("", cell)).strip())


def _checked(name: str, line: int) -> str:
    if len(name) > MAX_NAME:
        fault = f"has {len(name):,} characters, and a name may have {MAX_NAME}"
    elif len(name.splitlines()) > 1:
        fault = "has a line break within a name, or a quote that is not closed"
    elif "\t" in name:
        fault = "has a tab, as between columns; add a row of headings, and choose one with --column"
    elif _SPREADSHEET_ERROR.fullmatch(name):
        fault = "holds a spreadsheet's error in place of a name"
    else:
        return name
    raise UnreadableError(f"line {line} {fault}: {name[:40]!r}")


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that are not blank, with their cells tidied."""
    for row in rows:
        tidied = [_tidied(cell) for cell in row.cells]
        if any(tidied):
            yield Row(row.line, tidied)


def _headings(head: list[Row]) -> str:
    """Those of the row that is likeliest to be the headings: the first that is widest."""
    widest = max(head, key=lambda row: sum(map(bool, row.cells)))
    listed = [repr(cell[:64]) for cell in widest.cells if cell]
    more = " and more" if len(listed) > 20 else ""
    return f"line {widest.line} has {', '.join(listed[:20])}{more}"


def _find_column(head: list[Row], wanted: str | None) -> tuple[Row | None, int]:
    """The row of headings, if there is one, and the place of the names in each row."""
    if wanted is not None:
        for row in head:
            if (place := column_of(row, wanted)) is not None:
                return row, place
        raise UnreadableError(f"no column is headed {wanted[:64]!r}; {_headings(head)}")
    if any(sum(map(bool, row.cells)) > 1 for row in head):
        raise UnreadableError(
            f"it has several columns, so give the heading of one with --column; {_headings(head)}. "
            "If those are not headings, add a row of them at the top"
        )
    place = next(place for place, cell in enumerate(head[0].cells) if cell)
    return next((row for row in head if is_usual_heading(row.cells[place])), None), place


def _entries(rows: Iterator[Row], wanted: str | None, is_sheet: bool) -> EntryList:
    """`rows` are as `_filled` gives them."""
    if not (head := list(islice(rows, MAX_TITLE_ROWS))):
        raise UnreadableError("it is empty")
    heading, place = _find_column(head, wanted)
    if heading and wanted is None and heading != head[0]:
        raise UnreadableError(
            f"line {heading.line}, {heading.cells[place]!r}, may be a heading or an entry. To take "
            "only what is below it, give it with --column; to take every line, put a line "
            "'Entries' at the top"
        )
    found = EntryList(heading=heading, column=heading.cells[place] if heading else None)
    previous_line = head[0].line
    for row in chain(head, rows):
        line, cells = row.line, row.cells
        if is_sheet and found.names:  # A formula that was never calculated reads as an empty cell.
            found.lines_with_no_name += range(previous_line + 1, line)
        previous_line = line
        if heading and line <= heading.line:
            if line < heading.line:
                found.title_lines.append(line)
            continue
        name = cells[place] if place < len(cells) else ""
        if wanted is None and (any(cells[:place]) or any(cells[place + 1 :])):
            raise UnreadableError(f"line {line} has a second column; choose one with --column")
        # In a CSV file a comma without quotes moves the cells after it, and perhaps the name.
        if heading and not is_sheet and any(cells[len(heading.cells) :]):
            raise UnreadableError(
                f"line {line} has more cells than the headings; put quotes around any that holds "
                "a comma"
            )
        if heading and cells == heading.cells:
            found.repeated_headings.append(line)
        elif name:
            found.names.append(_checked(name, line))
        else:
            found.lines_with_no_name.append(line)
        if len(found.names) > MAX_ENTRIES:
            raise UnreadableError(f"line {line} is past the {MAX_ENTRIES:,} entries of a draw")
    return found


def _from_workbook(file: OpenFile, wanted: str | None) -> EntryList:
    """From the one sheet that has the column or, with none named, anything at all."""
    found: dict[str, EntryList] = {}
    others = []
    for sheet in workbooks.sheets(file):
        rows = _filled(sheet.rows)
        if not (head := list(islice(rows, MAX_TITLE_ROWS))):
            continue
        try:
            if wanted is None or any(column_of(row, wanted) is not None for row in head):
                listed = _entries(chain(head, rows), wanted, is_sheet=True)
                listed.sheet, listed.sheet_is_hidden = sheet.name, sheet.is_hidden
                found[sheet.name] = listed
            else:
                others.append(f"in sheet {sheet.name!r}, {_headings(head)}")
        except UnreadableError as error:
            raise UnreadableError(f"sheet {sheet.name!r}: {error}") from None
        if len(found) > 1:
            sheets = " and ".join(map(repr, found))
            raise UnreadableError(
                f"sheets {sheets} could each be the list; give --column a heading that only one "
                "has, or save that sheet alone"
            )
    if not found and others:
        raise UnreadableError(f"no column is headed {wanted!r}; {'; '.join(others[:5])}")
    if not found:
        raise UnreadableError("it is empty")
    return found.popitem()[1]


def _from_file(file: OpenFile, column: str | None) -> EntryList:
    if workbooks.starts_as_one(file):
        return _from_workbook(file, column)
    doubtful: list[int] = []
    with open_text(file) as stream:
        rows = _filled(entry_rows.rows(file.name, stream, column, doubtful))
        found = _entries(rows, column, is_sheet=False)
    found.lines_within_quotes = doubtful
    return found


def read(path: Path, column: str | None) -> EntryList:
    """Raises UnreadableError, with the file's name, the cause and the line."""
    not_read = NotRead()
    lists: list[EntryList] = []
    for file in open_files([path], _SUFFIXES, not_read):
        try:
            if lists:
                raise UnreadableError("the zip file holds several lists; unzip it, and name one")
            lists.append(_from_file(file, column))
        except UnreadableError as error:
            raise UnreadableError(f"{file.name}: {error}") from None
        except READ_ERRORS as error:
            not_read.refuse(file.name, cause(error))
    if not_read.unreadable:
        first = not_read.unreadable[0]
        raise UnreadableError(f"{first.source}: {first.message}")
    if not lists:
        raise UnreadableError(f"{name_of(path)}: it holds no list; {entry_rows.HOW_TO_SAVE}")
    if (count := len(lists[0].names)) < 2:
        raise UnreadableError(
            f"{name_of(path)}: a draw needs 2 entries or more, one on each line; it has {count}"
        )
    return lists[0]
