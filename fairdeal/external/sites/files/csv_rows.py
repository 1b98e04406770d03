"""The rounds of a history in CSV, which may be several exports one after another."""

import csv
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from fairdeal.external.sites.files import table_rows
from fairdeal.external.sites.files.columns import Columns, Reading
from fairdeal.external.sites.files.fields import OtherGame
from fairdeal.external.sites.rounds import Round
from fairdeal.files.bounded_lines import MAX_ROW
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

MAX_CELL_LINES = 100


class Header(NamedTuple):
    columns: Columns
    delimiter: str
    is_spaced: bool  # A space after each delimiter is layout. Any other may be part of a seed.


def as_header(line: str, reading: Reading) -> Header:
    """The line, split at whichever delimiter gives the most names that are known."""
    tried = [Header(reading.columns(()), ",", False)]
    for delimiter in ",;\t":
        with suppress(csv.Error):
            names = next(csv.reader([line.removeprefix("\ufeff")], delimiter=delimiter))
            tried.append(Header(reading.columns(tuple(names)), delimiter, f"{delimiter} " in line))
    return max(tried, key=lambda header: (not header.columns.missing(), header.columns.known))


def _find_header(lines: Iterator[str], reading: Reading) -> tuple[Header, list[str]]:
    """The header, and the lines of title above it."""
    title, tried = list[str](), list[Columns]()
    for line in islice(lines, table_rows.MAX_TITLE_LINES):
        header = as_header(line, reading)
        if not header.columns.missing():
            return header, title
        title.append(line)
        tried.append(header.columns)
    raise UnreadableError(f"it is not JSON, and {table_rows.no_header(tried)}")


def rounds(
    name: str, lines: Iterator[str], reading: Reading
) -> Iterator[Round | OtherGame | Unreadable]:
    csv.field_size_limit(MAX_ROW)
    header, title = _find_header(lines, reading)
    for number, line in enumerate(title, 1):
        cells = line.split(header.delimiter)
        yield from table_rows.above_the_header(f"{name}:{number}", cells, header.columns)
    taken: list[str] = []
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while len(taken) < MAX_CELL_LINES and (
            line := again.popleft() if again else next(lines, "")
        ):
            taken.append(line)
            yield line.removeprefix("\ufeff")

    def new_reader() -> Iterator[list[str]]:
        return csv.reader(
            feed(), delimiter=header.delimiter, skipinitialspace=header.is_spaced, strict=True
        )

    rows, number = new_reader(), len(title) + 2
    while True:
        number += len(taken)
        taken.clear()
        source = f"{name}:{number}"
        try:
            cells = next(rows)
            yield table_rows.read_row(source, cells, header.columns)
            continue
        except StopIteration:
            return
        except UnreadableError as error:
            if not taken:  # The fault is in the file, and not in a row.
                raise
            fault = error
        except csv.Error as error:
            # A quote left open swallows the rows after it, so those are read again.
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = taken[0].split(header.delimiter)
            fault = UnreadableError(f"its quotes do not match ({error})")
        later = as_header(taken[0], reading)
        if table_rows.is_a_later_header(later.columns):
            header = later
        else:
            yield from table_rows.unread_row(source, cells, header.columns, fault, reading)
        rows = new_reader()
