"""Lists of revealed seeds, in any layout.

Only its hash says which bets a seed belongs to, so no column or order has to be understood.
"""

import re
from collections.abc import Iterator
from typing import Any

from fairdeal.external.sites.files import json_values
from fairdeal.external.sites.files.fields import MAX_SEED
from fairdeal.external.sites.files.json_values import JsonObject
from fairdeal.external.sites.schemes import commitments
from fairdeal.files import workbooks
from fairdeal.files.bounded_lines import HEAD, lines_of
from fairdeal.files.decoding import READ_ERRORS, OpenFile, open_text
from fairdeal.files.unread import cause
from fairdeal.protocol.errors import UnreadableError

SUFFIXES = ("", *workbooks.SUFFIXES)


def _json_texts(piece: Any) -> Iterator[str]:
    for value in json_values.walk(piece):
        if isinstance(value, UnreadableError):
            raise value
        if isinstance(value, str):
            yield value
        elif isinstance(value, JsonObject):
            yield from (key for key, _ in value.members)


def _texts(file: OpenFile) -> Iterator[str]:
    if workbooks.starts_as_one(file):
        for sheet in workbooks.sheets(file):
            yield from (cell.strip() for row in sheet.rows for cell in row.cells)
        return
    with open_text(file) as stream:
        head = stream.read(HEAD)
        if pieces := json_values.pieces(head, stream):
            for _, path, value in pieces:
                yield from _json_texts([*path, value])
        else:
            for line in lines_of(head, stream):
                cells = (line, *re.split("[,;\t]", line), *re.findall("[0-9a-fA-F]{32,}", line))
                yield from (cell.strip().strip('"') for cell in cells)


def seeds_by_hash(file: OpenFile) -> dict[str, str]:
    """Every text in a file under its hashes, as text and as hex. Raises UnreadableError."""
    found = {}
    try:
        for text in _texts(file):
            if 0 < len(text) <= MAX_SEED:
                found.update(dict.fromkeys(commitments(text), text))
    except READ_ERRORS as error:
        raise UnreadableError(cause(error)) from None
    if not found:
        raise UnreadableError("it holds no seed")
    return found
