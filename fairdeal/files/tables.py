"""The rows of a table in CSV, with commas, semicolons or tabs between its cells."""

import csv
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from fairdeal.files.bounded_lines import MAX_ROW

MAX_ROW_LINES = 1000

_DELIMITERS = "\t;,"


class Row(msgspec.Struct, gc=False):
    line: int
    cells: list[str]
    text: str = ""  # its first line, in CSV
    fault: str | None = None  # If set, the cells are only that line cut at each delimiter.
    is_hidden: bool = False  # in a sheet
    unsaved: Sequence[int] = ()  # the places of a sheet's formulas that have no saved value


class Layout(NamedTuple):
    delimiter: str
    is_spaced: bool = True  # whether spaces after a delimiter are no part of the next cell


class Table:
    def __init__(self, lines: Iterable[str], layout: Layout) -> None:
        self.layout = layout  # It may be changed between rows, where another export starts.
        self._lines = iter(lines)
        self._taken: list[str] = []  # the lines of the row that is being read
        self._again: deque[str] = deque()

    def _feed(self) -> Iterator[str]:
        while len(self._taken) < MAX_ROW_LINES and (
            line := self._again.popleft() if self._again else next(self._lines, "")
        ):
            self._taken.append(line)
            yield line.removeprefix("\ufeff")

    def __iter__(self) -> Iterator[Row]:
        csv.field_size_limit(MAX_ROW)
        number, taken, layout = 1, self._taken, None
        while True:
            if layout is not self.layout:
                delimiter, is_spaced = layout = self.layout
                reader = csv.reader(
                    self._feed(), delimiter=delimiter, skipinitialspace=is_spaced, strict=True
                )
            try:
                row = Row(number, next(reader), taken[0])
            except StopIteration:
                return
            except csv.Error as error:
                # A quote left open swallows the rows after it, so a new reader takes them again.
                self._again.extendleft(reversed(taken[1:]))
                del taken[1:]
                layout = None
                fault = f"quotes that do not match ({error})"
                row = Row(number, taken[0].split(delimiter), taken[0], fault)
            yield row
            number += len(taken)
            taken.clear()


def find_header(head: Sequence[str], is_header: Callable[[Row], bool]) -> tuple[Row, Layout] | None:
    """The first header among a file's first lines, under the delimiter that makes it widest."""
    found = []
    for delimiter in _DELIMITERS:
        if header := next(filter(is_header, Table(head, Layout(delimiter))), None):
            found.append((header, Layout(delimiter, f"{delimiter} " in header.text)))
    return min(found, key=lambda each: (each[0].line, -len(each[0].cells)), default=None)


def likeliest_layout(head: Sequence[str]) -> Layout:
    """For lines with no header that is known: the one that gives the most cells."""

    def cell_count(layout: Layout) -> int:
        return sum(len(row.cells) for row in Table(head, layout) if not row.fault)

    return max(map(Layout, _DELIMITERS), key=cell_count)
