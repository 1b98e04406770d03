"""A draw's entries from a list as people keep one: a name on each line, or a column of a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from fairdeal.files import workbooks
from fairdeal.files.decoding import READ_ERRORS, OpenFile, open_text
from fairdeal.files.opening import open_files
from fairdeal.files.unread import NotRead, cause, name_of
from fairdeal.issue.draw import entry_refusals, entry_rows, entry_rules
from fairdeal.issue.draw.entry_headings import MAX_TITLE_ROWS, headed_row, widest_row
from fairdeal.issue.draw.entry_types import EntryList, Options, Refusal
from fairdeal.protocol.errors import UnreadableError

_SUFFIXES = (".txt", *entry_rows.TABLE_SUFFIXES, *workbooks.SUFFIXES)


@contextmanager
def _errors_in(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise UnreadableError(f"{place}: {entry_refusals.message(refusal)}") from None
    except UnreadableError as error:
        raise UnreadableError(f"{place}: {error}") from None


def _from_workbook(file: OpenFile, options: Options) -> EntryList:
    """From the one sheet that has the column or, with none named, anything at all."""
    found: EntryList | None = None
    others = []
    for sheet in workbooks.sheets(file, mark_hidden=True):
        with _errors_in(f"sheet {sheet.name!r}"):
            rows = entry_rules.filled(sheet.rows)
            if not (head := list(islice(rows, MAX_TITLE_ROWS))):
                continue
            if options.columns and not headed_row(head, options.columns[0]):
                widest = widest_row(head)
                headings = entry_refusals.quoted(filter(None, widest.cells))
                others.append(f"in sheet {sheet.name!r}, line {widest.line} has {headings}")
                continue
        if found:
            raise UnreadableError(
                f"sheets {found.sheet!r} and {sheet.name!r} could each be the list; give --column "
                "a heading that only one has, or save that sheet alone"
            )
        with _errors_in(f"sheet {sheet.name!r}"):
            found = entry_rules.apply(chain(head, rows), options, is_sheet=True)
        found.sheet, found.sheet_is_hidden = sheet.name, sheet.is_hidden
    if not found and others:
        raise UnreadableError(
            f"no column is headed {options.columns[0]!r}; {'; '.join(others[:5])}"
        )
    if not found:
        raise Refusal("empty")
    return found


def _from_file(file: OpenFile, options: Options) -> EntryList:
    if workbooks.starts_as_one(file):
        return _from_workbook(file, options)
    doubtful: list[int] = []
    column = options.columns[0] if options.columns else None
    with open_text(file) as stream:
        found = entry_rules.apply(entry_rows.rows(file.name, stream, column, doubtful), options)
    found.notes["within_quotes"] = doubtful
    return found


def read(path: Path, options: Options) -> EntryList:
    """Raises UnreadableError, with the file's name, the cause and the line."""
    not_read = NotRead()
    lists: list[EntryList] = []
    for file in open_files([path], _SUFFIXES, not_read):
        try:
            with _errors_in(file.name):
                if lists:
                    raise UnreadableError(
                        "the zip file holds several lists; unzip it, and name one"
                    )
                lists.append(_from_file(file, options))
        except READ_ERRORS as error:
            not_read.refuse(file.name, cause(error))
    if not_read.unreadable:
        first = not_read.unreadable[0]
        raise UnreadableError(f"{first.source}: {first.message}")
    if not lists:
        raise UnreadableError(f"{name_of(path)}: it holds no list; {entry_rows.HOW_TO_SAVE}")
    return lists[0]
