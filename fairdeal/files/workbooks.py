"""The cells of a workbook from Excel or LibreOffice, as text."""

import heapq
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import attrgetter
from typing import IO, TYPE_CHECKING, NamedTuple, cast

from fairdeal.files.decoding import OpenFile, is_old_excel, is_zip
from fairdeal.files.tables import Row
from fairdeal.protocol.errors import UnreadableError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MAX_UNZIPPED = 2**29

_TOO_LARGE = "the workbook is over 512 MiB when unzipped; save it as CSV"
# The member in which each kind of zip file says what it holds, and what it says of a workbook.
_STATED_TYPES = {
    "[Content_Types].xml": (b"spreadsheetml.worksheet", b"ms-excel.worksheet"),
    "mimetype": (b"opendocument.spreadsheet",),
}


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]  # those that are not empty
    is_hidden: bool = False


def starts_as_one(file: OpenFile) -> bool:
    """Of a file that `open_files` gave, which has opened every other zip file."""
    return is_zip(file) or is_old_excel(file)


def is_workbook(file: IO[bytes]) -> bool:
    """Of a zip file that can seek. It is left at its start."""
    found = False
    with zipfile.ZipFile(file) as archive:
        for name in _STATED_TYPES.keys() & archive.namelist():
            with archive.open(name) as member:
                stated = member.read(2**20)
            found |= any(kind in stated for kind in _STATED_TYPES[name])
    file.seek(0)
    return found


@contextmanager
def _errors_as_unreadable() -> Iterator[None]:
    from python_calamine import CalamineError, PasswordError

    try:
        yield
    except PasswordError:
        raise UnreadableError("the workbook is locked with a password; save it without") from None
    except CalamineError as error:
        raise UnreadableError(f"the workbook cannot be read: {str(error)[:120]}") from None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's own error has no class to import.
            raise
        raise UnreadableError("the workbook cannot be read: it is damaged") from None


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    from python_calamine import CellError

    def text(value: object) -> str:
        if isinstance(value, float) and value.is_integer() and abs(value) < 1e16:
            return str(int(value))
        return value.value if isinstance(value, CellError) else str(value)

    rows = cast(Iterator[list[object]], sheet.iter_rows(preserve_errors=True))
    for number, row in enumerate(rows, 1):
        if row.count("") < len(row):
            yield Row(number, [text(value) for value in row])


def _marked_rows(sheet: "CalamineSheet", file: IO[bytes], is_zipped: bool) -> Iterator[Row]:
    from fairdeal.files import hidden_cells

    hidden = hidden_cells.in_sheet(file, sheet.name, is_zipped)
    # Calamine starts each row at the first column that has a value anywhere.
    margin = [""] * (sheet.start[1] if sheet.start else 0)
    unsaved = (Row(line, []) for line in sorted(hidden.unsaved))
    rows = heapq.merge(_rows(sheet), unsaved, key=attrgetter("line"))
    for line, same_line in groupby(rows, attrgetter("line")):
        cells, places = margin + next(same_line).cells, hidden.unsaved.get(line, ())
        yield Row(line, cells, is_hidden=line in hidden.rows, unsaved=places)


def _check_zip(file: IO[bytes]) -> None:
    if not is_workbook(file):
        raise UnreadableError("it is a zip file within another; unzip it first")
    with zipfile.ZipFile(file) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
            raise UnreadableError(_TOO_LARGE)


def sheets(given: OpenFile, mark_hidden: bool = False) -> Iterator[Sheet]:
    """Hidden sheets too. A formula gives its saved value. Raises UnreadableError.

    With `mark_hidden`, which is slower, each row has its `is_hidden` and `unsaved`. A sheet's rows
    must then be read before the next sheet is asked for.
    """
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    is_zipped = is_zip(given)
    with tempfile.TemporaryFile() as file:
        while part := given.stream.read(2**16):
            if file.tell() + file.write(part) > MAX_UNZIPPED:
                raise UnreadableError(_TOO_LARGE)
        if is_zipped:
            _check_zip(file)
        file.seek(0)
        with _errors_as_unreadable():
            workbook = CalamineWorkbook.from_filelike(file)
        with workbook:
            for listed in workbook.sheets_metadata:
                if listed.typ == SheetTypeEnum.WorkSheet:
                    with _errors_as_unreadable():
                        sheet = workbook.get_sheet_by_name(listed.name, load_merged_cells=False)
                    rows = _marked_rows(sheet, file, is_zipped) if mark_hidden else _rows(sheet)
                    yield Sheet(listed.name, rows, listed.visible != SheetVisibleEnum.Visible)
