"""Histories and lists of seeds as people have them: CSV, JSON or JSON Lines, streamed."""

import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from fairdeal.core.errors import UnreadableError
from fairdeal.core.findings import Unreadable
from fairdeal.inputs import wrong_command
from fairdeal.inputs.find_files import JSON_SUFFIXES
from fairdeal.inputs.opening import READ_ERRORS, OpenFile, open_text
from fairdeal.inputs.unread import cause
from fairdeal.sites import csv_rows, json_rows
from fairdeal.sites.bounded_lines import HEAD, lines_of
from fairdeal.sites.randomness import SchemeError
from fairdeal.sites.rounds import MAX_SEED, Round, read_round
from fairdeal.sites.schemes import SPELLINGS, Scheme, keyed

SUFFIXES = (*JSON_SUFFIXES, ".csv", ".tsv")


def rounds(file: OpenFile, default: Scheme | None) -> Generator[Round | Unreadable, None, None]:
    """Each row of a file as a round, or as the reason that it is not one."""
    name, found = file.name, False
    try:
        with open_text(file) as stream:
            head = stream.read(HEAD)
            if not head.strip():
                raise UnreadableError("it is empty")
            if message := wrong_command.not_a_history(head):
                raise UnreadableError(message)
            values = json_rows.values(head, stream)
            fields = json_rows.fields if values else csv_rows.fields
            for line, value in values or csv_rows.rows(head, stream):
                found = True
                try:
                    yield read_round(f"{name}:{line}", fields(value), default)
                except UnreadableError as error:
                    yield Unreadable(f"{name}:{line}", str(error))
            if not found:
                raise UnreadableError("it holds no round")
    except UnreadableError as error:
        yield Unreadable(name, str(error))
    except READ_ERRORS as error:
        yield Unreadable(name, cause(error))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, UnreadableError):
        raise value
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        yield from chain.from_iterable(map(_texts, value))


def seeds_by_hash(file: OpenFile) -> dict[str, str]:
    """Every text in a file under its hashes, as text and as hex. Raises UnreadableError.

    Only the hash says which rounds a seed belongs to, so no column or order has to be understood.
    """
    found = {}
    try:
        with open_text(file) as stream:
            head = stream.read(HEAD)
            if values := json_rows.values(head, stream, unwrap=False):
                texts: Iterable[str] = chain.from_iterable(_texts(value) for _, value in values)
            else:
                cells = ((line, *re.split("[,;\t]", line)) for line in lines_of(head, stream))
                texts = (cell.strip().strip('"') for cell in chain.from_iterable(cells))
            for text in texts:
                for spelling in SPELLINGS if 0 < len(text) <= MAX_SEED else ():
                    with suppress(SchemeError):
                        found[keyed(text, spelling)[1]] = text
    except READ_ERRORS as error:
        raise UnreadableError(cause(error)) from None
    if not found:
        raise UnreadableError("it holds no seed")
    return found
