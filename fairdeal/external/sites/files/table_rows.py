"""The bets in a table: CSV, or each sheet of a workbook. It may hold one export after another."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from fairdeal.external.sites.files.card_spellings import is_card, looks_like_cards
from fairdeal.external.sites.files.columns import Columns, Reading
from fairdeal.external.sites.files.fields import MAX_SEED, Found
from fairdeal.files import tables
from fairdeal.files.tables import Layout, Row, Table
from fairdeal.files.unread import NotRead
from fairdeal.files.workbooks import Sheet
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

MAX_TITLE_LINES = 100

_SEED_OR_LINK = re.compile(r"[0-9a-fA-F]{32}|[?&](n|nonce)=")
_TOTAL = re.compile(r"(?i)\W*((grand|sub) ?)?(totals?|sum|summary|count|average)\b")


def _columns(row: Row, reading: Reading) -> Columns:
    return reading.columns(tuple(row.cells))


def csv_header(head: Sequence[str], reading: Reading) -> tuple[Row, Layout] | None:
    return tables.find_header(head, lambda row: not _columns(row, reading).missing())


def _no_header(rows: Iterable[Row], reading: Reading) -> str:
    tried = [reading.columns(()), *(_columns(row, reading) for row in rows)]
    best = max(tried, key=lambda columns: columns.known)
    advice = "; give a column's name with --column FIELD=NAME" if best.known else ""
    return f"no header names the {', '.join(best.missing())}{advice}"


def _check_csv_row(row: Row, columns: Columns) -> None:
    if row.fault:
        raise UnreadableError(f"it has {row.fault}")
    cells, width = row.cells, len(columns.header)
    is_too_wide = len(cells) > width and bool("".join(cells[width:]).strip())
    # Unquoted cards run on into the next cells, where they would never be compared.
    for i in columns.found["cards"]:
        if len(cells) > i + 1 and i + 1 not in columns.labelled and is_card(cells[i + 1]):
            is_too_wide = True
    if is_too_wide:
        raise UnreadableError(
            f"its cells do not fit the header's {width}; put quotes around a cell that holds a "
            "comma or another separator"
        )


def _is_a_footer(cells: Sequence[str], columns: Columns) -> bool:
    def cell(field: str) -> str:
        return "".join(cells[i].strip() for i in columns.found[field] if i < len(cells))

    if any(_SEED_OR_LINK.search(text) or looks_like_cards(text) for text in cells):
        return False
    if any(map(_TOTAL.match, cells)):
        return True
    has_seeds = cell("client seed") and (cell("server seed") or cell("hash"))
    return not (cell("nonce").isdecimal() or (has_seeds and cell("nonce")))


def _bets(name: str, rows: Iterable[Row], header: Row, reading: Reading) -> Iterator[Found]:
    columns, table = _columns(header, reading), rows if isinstance(rows, Table) else None
    for row in rows:
        source, cells, width = f"{name}:{row.line}", row.cells, len(columns.header)
        if row.line <= header.line:
            filled = [cell for cell in cells if cell.strip()]
            is_a_bet = len(filled) >= columns.known and any(map(_SEED_OR_LINK.search, filled))
            if is_a_bet and row.line < header.line:
                yield Unreadable(source, "this looks like a bet, but is above the header")
            continue
        try:
            if table:
                _check_csv_row(row, columns)
            elif len(cells) > width:  # In a sheet that is no sign of a missing quote.
                unnamed = (f"column {n}" for n in range(width + 1, len(cells) + 1))
                columns, width = reading.columns((*columns.header, *unnamed)), len(cells)
            fitted = cells if len(cells) == width else (cells + [""] * width)[:width]
            yield columns.read(source, fitted)
        except UnreadableError as error:
            if table and (later := csv_header([row.text], reading)):
                columns, table.layout = _columns(later[0], reading), later[1]
            # Even a header that lacks a field counts, or its rows would be read by the earlier one.
            elif (own := _columns(row, reading)).known > 1 or not own.missing():
                columns = own
            elif not _is_a_footer(cells, columns):
                yield Unreadable(source, str(error))
            elif "".join(cells).strip():
                reading.leftovers.not_a_bet(source)


def csv_bets(name: str, lines: Iterator[str], reading: Reading) -> Iterator[Found]:
    head = list(islice(lines, MAX_TITLE_LINES))
    if not (found := csv_header(head, reading)):
        rows = Table(head, tables.likeliest_layout(head))
        raise UnreadableError(f"it is not JSON, and {_no_header(rows, reading)}")
    header, layout = found
    return _bets(name, Table(chain(head, lines), layout), header, reading)


def workbook_bets(
    name: str, sheets: Iterable[Sheet], reading: Reading, not_read: NotRead
) -> Iterator[Found]:
    """A sheet with no header may list revealed seeds."""
    heads: dict[str, list[Row]] = {}  # of the sheets with no header
    has_a_header = False
    for sheet in sheets:
        place, head = f"{name}/{sheet.name}", list(islice(sheet.rows, MAX_TITLE_LINES))
        rows = chain(head, sheet.rows)
        if header := next((row for row in head if not _columns(row, reading).missing()), None):
            has_a_header = True
            yield from _bets(place, rows, header, reading)
        elif head:
            heads[place] = head
            cells = (cell for row in rows for cell in row.cells)
            reading.leftovers.seeds.update(cell.strip() for cell in cells if len(cell) <= MAX_SEED)
    if not has_a_header:
        raise UnreadableError(_no_header(chain.from_iterable(heads.values()), reading))
    for place in heads:
        not_read.skip(place, "a sheet with no header of bets, read only for revealed seeds")
