"""The rows of a history in CSV, each with its line."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, TextIO

from fairdeal.core.errors import UnreadableError
from fairdeal.sites.bounded_lines import lines_of
from fairdeal.sites.columns import Columns
from fairdeal.sites.rounds import is_card

MAX_TITLE_LINES = 100
MAX_CELL_LINES = 100

Row = tuple[int, Sequence[Any] | UnreadableError]
"""A line number, with a round's fields or the reason that there are none."""


def fields(value: Sequence[Any] | UnreadableError) -> Sequence[Any]:
    if isinstance(value, UnreadableError):
        raise value
    return value


def _find_header(lines: Iterator[str]) -> tuple[Columns, str, list[str], str]:
    """The header's columns, delimiter, the lines of title above it, and its text."""
    best, title = Columns(()), list[str]()
    for line in islice(lines, MAX_TITLE_LINES):
        for delimiter in ",;\t":
            with suppress(csv.Error):
                columns = Columns(tuple(next(csv.reader([line], delimiter=delimiter))))
                if not columns.missing():
                    return columns, delimiter, title, line
                best = max(best, columns, key=lambda columns: columns.known)
        title.append(line)
    raise UnreadableError(f"it is not JSON, and no header names the {', '.join(best.missing())}")


def _cards_spill(columns: Columns, cells: list[str]) -> bool:
    """Unquoted cards run on into the next cells, where they would never be compared."""
    return any(len(cells) > i + 1 and is_card(cells[i + 1]) for i in columns.found["cards"])


def rows(head: str, stream: TextIO) -> Iterator[Row]:
    lines = lines_of(head, stream)
    columns, delimiter, title, header = _find_header(lines)
    for number, line in enumerate(title, 1):
        if line.count(delimiter) >= columns.known - 1 and re.search("[0-9a-fA-F]{64}", line):
            yield number, UnreadableError("this looks like a round, but is above the header")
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
    rows, number = reader(feed()), len(title) + 1
    while True:
        number += len(taken)
        taken.clear()
        try:
            cells = next(rows)
            if taken == [header] or not "".join(cells).strip():
                continue
            if "".join(cells[width:]).strip() or _cards_spill(columns, cells):
                raise UnreadableError(
                    f"its cells do not fit the header's {width}; put quotes around a cell that "
                    f"holds {delimiter!r}"
                )
            if len(cells) != width:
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
