"""The cells of an Excel workbook, as text."""

import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from typing import IO, NamedTuple

from fairdeal.core.errors import UnreadableError

SUFFIX = ".xlsx"
MAX_UNZIPPED = 2**29
MAX_ROWS = 2**20  # as in Excel

_TOO_LARGE = "the workbook is over 512 MiB when unzipped; save it as CSV"


class Sheet(NamedTuple):
    name: str
    rows: Iterator[tuple[int, list[str]]]  # each row that is not empty, with its number
    is_hidden: bool = False


def is_workbook(file: IO[bytes]) -> bool:
    """Of a zip file that can seek. It is left at its start."""
    with zipfile.ZipFile(file) as archive:
        names = archive.namelist()
    file.seek(0)
    return "xl/workbook.xml" in names


@contextmanager
def _damage_as_unreadable() -> Iterator[None]:
    """openpyxl has no error of its own for a damaged file, and warns of features that it drops."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (MemoryError, UnreadableError):
        raise
    except Exception as error:
        raise UnreadableError(f"the workbook is damaged ({type(error).__name__})") from None


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e16:
        return str(int(value))
    return "" if value is None else str(value)


def _rows(values: Iterable[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
    rows = iter(values)
    for number in count(1):
        with _damage_as_unreadable():
            row = next(rows, None)
        if row is None:
            return
        if number > MAX_ROWS:
            raise UnreadableError(f"a sheet has more than {MAX_ROWS:,} rows")
        if row.count(None) < len(row):
            yield number, [_text(value) for value in row]


def sheets(stream: IO[bytes]) -> Iterator[Sheet]:
    """Hidden sheets too. A formula gives its saved value. Raises UnreadableError."""
    import openpyxl  # This takes longer to import than most commands take to run.

    with tempfile.TemporaryFile() as file:
        while part := stream.read(2**16):
            if file.tell() + file.write(part) > MAX_UNZIPPED:
                raise UnreadableError(_TOO_LARGE)
        if not is_workbook(file):
            raise UnreadableError("it is a zip file within another; unzip it first")
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNZIPPED:
            raise UnreadableError(_TOO_LARGE)
        with _damage_as_unreadable():
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True)
        with closing(workbook):
            for sheet in workbook.worksheets:
                # Some programs state a wrong size, and rows past it would be lost.
                sheet.reset_dimensions()
                rows = _rows(sheet.iter_rows(values_only=True))
                yield Sheet(sheet.title, rows, is_hidden=sheet.sheet_state != "visible")
