"""What python-calamine does not show of a sheet: hidden rows, and formulas with no saved value.

The XML of .xlsx is read here, a row at a time. openpyxl shows hidden rows only once it holds every
cell in memory, and finds no sheet in Excel's Strict format.
"""

import io
import posixpath
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

import msgspec

from fairdeal.protocol.errors import UnreadableError

_MAX_ROWS = 2**20  # of a sheet, in Excel and LibreOffice
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_HOW_TO_SAVE = "save it as an .xlsx workbook from Excel or LibreOffice, or as 'CSV UTF-8'"


class HiddenCells(msgspec.Struct):
    """Rows count from 1, and the places in a row from 0."""

    rows: set[int] = set()
    unsaved: dict[int, list[int]] = {}


def _linked_part(archive: ZipFile, part: str, key: str, ending: str) -> str:
    """The part of an .xlsx file that another links to, by the link's `Id` or `Type`."""
    folder, name = posixpath.split(part)
    links = ElementTree.fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    (link,) = (each for each in links if each.attrib[key].rpartition("/")[2] == ending)
    return posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")


def _xlsx_rows(archive: ZipFile, name: str) -> Iterator[Element]:
    book = _linked_part(archive, "", "Type", "officeDocument")
    sheets = ElementTree.fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet")
    (sheet,) = (each for each in sheets if each.get("name") == name)
    (link,) = (value for key, value in sheet.items() if key.endswith("}id"))
    for _, element in ElementTree.iterparse(archive.open(_linked_part(archive, book, "Id", link))):
        if element.tag.endswith("}row"):
            yield element
            element.clear()


def _place(reference: str) -> int:
    """Of a cell such as `AB7`."""
    column = 0
    for letter in reference.rstrip("0123456789").upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return column - 1


def _in_xlsx(archive: ZipFile, name: str) -> HiddenCells:
    found, line = HiddenCells(), 0
    for row in _xlsx_rows(archive, name):
        line = int(row.get("r", line + 1))
        if row.get("hidden") in ("1", "true") or row.get("ht") == "0":
            found.rows.add(line)
        namespace = row.tag.removesuffix("row")
        for index, cell in enumerate(row):
            # A formula whose saved value is an empty string has the type "str".
            value = cell.findtext(f"{namespace}v")
            is_saved = value or (value == "" and cell.get("t") == "str")
            if not is_saved and cell.find(f"{namespace}f") is not None:
                place = _place(cell.attrib["r"]) if "r" in cell.attrib else index
                found.unsaved.setdefault(line, []).append(place)
    return found


def _ods_rows(archive: ZipFile, name: str) -> Iterator[Element]:
    sheet = None
    for event, element in ElementTree.iterparse(archive.open("content.xml"), ["start", "end"]):
        if event == "start" and element.tag == f"{_TABLE}table":
            sheet = element.get(f"{_TABLE}name")
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            if sheet == name:
                yield element
            element.clear()


def _in_ods(archive: ZipFile, name: str) -> HiddenCells:
    found, line = HiddenCells(), 1
    for row in _ods_rows(archive, name):
        after = line + int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if row.get(f"{_TABLE}visibility", "visible") != "visible":
            found.rows.update(range(line, min(after, _MAX_ROWS + 1)))
        place = 0
        for cell in row:
            # A formula whose saved value is an empty string has an empty paragraph.
            if cell.get(f"{_TABLE}formula") and not cell.get(_VALUE_TYPE) and len(cell) == 0:
                found.unsaved.setdefault(line, []).append(place)
            place += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        line = after
    return found


def _in_xls(file: IO[bytes], name: str) -> HiddenCells:
    """This format saves a value with every formula."""
    import xlrd

    book = xlrd.open_workbook(
        file_contents=file.read(), formatting_info=True, on_demand=True, logfile=io.StringIO()
    )
    rows = book.sheet_by_name(name).rowinfo_map
    return HiddenCells({index + 1 for index, row in rows.items() if row.hidden})


def in_sheet(file: IO[bytes], name: str, is_zipped: bool) -> HiddenCells:
    """Raises UnreadableError."""
    file.seek(0)
    try:
        if not is_zipped:
            return _in_xls(file, name)
        with ZipFile(file) as archive:
            if "xl/workbook.bin" in archive.namelist():
                raise ValueError("it is in the .xlsb format")
            read = _in_ods if "content.xml" in archive.namelist() else _in_xlsx
            return read(archive, name)
    except Exception as error:  # An odd file brings errors of every class, above all from xlrd.
        said = f"cannot tell which rows are hidden ({str(error)[:120]}); {_HOW_TO_SAVE}"
        raise UnreadableError(said) from None
