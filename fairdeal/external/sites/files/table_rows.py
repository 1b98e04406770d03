"""The rows of a table, whether it came from CSV or a workbook."""

import re
from collections.abc import Iterable, Iterator, Sequence

from fairdeal.external.sites.files.card_spellings import is_card, looks_like_cards
from fairdeal.external.sites.files.columns import Columns, Reading
from fairdeal.external.sites.files.fields import OtherGame
from fairdeal.external.sites.rounds import Round
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

MAX_TITLE_LINES = 100

_SEED_OR_LINK = re.compile(r"[0-9a-fA-F]{32}|[?&](n|nonce)=")
_TOTAL = re.compile(r"(?i)\W*((grand|sub) ?)?(totals?|sum|summary|count|average)\b")


def no_header(tried: Iterable[Columns]) -> UnreadableError:
    best = max(tried, key=lambda columns: columns.known)
    return UnreadableError(
        f"no header names the {', '.join(best.missing())}"
        + ("; give a column's name with --column FIELD=NAME" if best.known else "")
    )


def is_a_later_header(columns: Columns) -> bool:
    """Even with a field missing, since the rows under it must not be read by the earlier one."""
    return columns.known > 1 or not columns.missing()


def above_the_header(source: str, cells: Sequence[str], columns: Columns) -> Iterator[Unreadable]:
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) >= columns.known and any(map(_SEED_OR_LINK.search, filled)):
        yield Unreadable(source, "this looks like a round, but is above the header")


def read_row(source: str, cells: list[str], columns: Columns) -> Round | OtherGame:
    """Raises UnreadableError."""
    width = len(columns.header)
    # Unquoted cards run on into the next cells, where they would never be compared.
    for i in columns.found["cards"]:
        if len(cells) > i + 1 and is_card(cells[i + 1]) and i + 1 not in columns.labelled:
            raise _too_many_cells(width)
    if len(cells) != width:
        if "".join(cells[width:]).strip():
            raise _too_many_cells(width)
        cells = (cells + [""] * width)[:width]
    return columns.read(source, cells)


def _too_many_cells(width: int) -> UnreadableError:
    return UnreadableError(
        f"its cells do not fit the header's {width}; put quotes around a cell that holds a comma "
        "or another separator"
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


def unread_row(
    source: str, cells: Sequence[str], columns: Columns, error: UnreadableError, reading: Reading
) -> Iterator[Unreadable]:
    """Report a row that gave no round, unless it is empty, a total, a title or a footer."""
    if not "".join(cells).strip():
        return
    if _is_a_footer(cells, columns):
        reading.leftovers.not_a_round(source)
    else:
        yield Unreadable(source, str(error))
