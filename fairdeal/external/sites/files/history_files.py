"""Histories as people have them. Each file goes to the reader for its form."""

import io
import re
from collections.abc import Generator, Iterator
from itertools import islice

from fairdeal.external.sites.files import json_values, screen_text, table_rows
from fairdeal.external.sites.files.columns import Reading
from fairdeal.external.sites.files.fields import Found
from fairdeal.external.sites.files.json_records import Records
from fairdeal.files import workbooks
from fairdeal.files.bounded_lines import HEAD, lines_of
from fairdeal.files.decoding import READ_ERRORS, OpenFile, open_text
from fairdeal.files.unread import NotRead, cause
from fairdeal.files.wrong_command import RECEIPT_AS_HISTORY, WrongCommand, is_ours
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable

_JSON_MEMBER = re.compile(r'[\s{\[]*"[^"]+"\s*:')


def _is_screen_text(head: str, reading: Reading) -> bool:
    lines = list(islice(io.StringIO(head), table_rows.MAX_TITLE_LINES))
    found = table_rows.csv_header(lines, reading)
    # Further down, "Verify link" alone is more likely a dialog's label than a table's header.
    if found and (len(found[0].cells) > 1 or found[0].line == 1):
        return False
    if any(_JSON_MEMBER.match(line) for line in lines):
        raise UnreadableError(
            "it holds JSON, but does not start with [ or {. Remove any text around the JSON, and "
            "copy it whole"
        )
    return screen_text.is_screen_text(lines, reading)


def _in_text(file: OpenFile, reading: Reading, records: Records) -> Iterator[Found]:
    with open_text(file) as stream:
        head = stream.read(HEAD)
        if not head.strip():
            raise UnreadableError("it is empty")
        if is_ours(head):
            yield WrongCommand(file.name, RECEIPT_AS_HISTORY)
        elif pieces := json_values.pieces(head, stream):
            yield from records.read(pieces)
        elif _is_screen_text(head, reading):
            yield from screen_text.bets(file.name, lines_of(head, stream), reading)
        else:
            yield from table_rows.csv_bets(file.name, lines_of(head, stream), reading)


def bets(file: OpenFile, reading: Reading, not_read: NotRead) -> Generator[Found, None, None]:
    """Each row of a file as a bet, or as the reason that it is not one."""
    records = Records(file.name, reading)
    try:
        if workbooks.starts_as_one(file):
            found = table_rows.workbook_bets(file.name, workbooks.sheets(file), reading, not_read)
        else:
            found = _in_text(file, reading, records)
        if first := next(found, None):
            yield first
            yield from found
        elif not records.seeds_found:
            raise UnreadableError("it holds no bet")
    except UnreadableError as error:
        yield Unreadable(file.name, str(error))
    except READ_ERRORS as error:
        yield Unreadable(file.name, cause(error))
