"""The rounds of a workbook, from every sheet that has a header."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from fairdeal.external.sites.files import table_rows
from fairdeal.external.sites.files.columns import Columns, Reading
from fairdeal.external.sites.files.fields import MAX_SEED, OtherGame
from fairdeal.external.sites.rounds import Round
from fairdeal.files.unread import Problems
from fairdeal.files.workbooks import Sheet
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable


def _under_header(
    name: str, rows: Iterable[tuple[int, list[str]]], columns: Columns, reading: Reading
) -> Iterator[Round | OtherGame | Unreadable]:
    for number, cells in rows:
        source = f"{name}:{number}"
        try:
            # A cell with no name above it is an unread column, and no sign of a missing quote.
            if len(cells) > len(columns.header):
                unnamed = range(len(columns.header) + 1, len(cells) + 1)
                columns = reading.columns((*columns.header, *(f"column {n}" for n in unnamed)))
            yield columns.read(source, cells + [""] * (len(columns.header) - len(cells)))
        except UnreadableError as error:
            later = reading.columns(tuple(cells))
            if table_rows.is_a_later_header(later):
                columns = later
            else:
                yield from table_rows.unread_row(source, cells, columns, error, reading)


def rounds(
    name: str, sheets: Iterable[Sheet], reading: Reading, problems: Problems
) -> Iterator[Round | OtherGame | Unreadable]:
    """A sheet with no header may list revealed seeds."""
    tried, skipped = [reading.columns(())], []
    for sheet in sheets:
        place, title = f"{name}/{sheet.name}", list[tuple[int, list[str]]]()
        for row in islice(sheet.rows, table_rows.MAX_TITLE_LINES):
            tried.append(columns := reading.columns(tuple(row[1])))
            if not columns.missing():
                for number, cells in title:
                    yield from table_rows.above_the_header(f"{place}:{number}", cells, columns)
                yield from _under_header(place, sheet.rows, columns, reading)
                break
            title.append(row)
        else:
            skipped += [place] if title else []
            for _, cells in chain(title, sheet.rows):
                texts = (cell.strip() for cell in cells if len(cell) <= MAX_SEED)
                reading.leftovers.seeds.update(texts)
    if all(columns.missing() for columns in tried):
        raise table_rows.no_header(tried)
    for place in skipped:
        problems.skip(place, "a sheet with no header of rounds, read only for revealed seeds")
