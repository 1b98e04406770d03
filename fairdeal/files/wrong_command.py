"""Telling one command's input from another's, so that a message can name the right command."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from fairdeal.protocol.findings import Unreadable

HISTORY_AS_RECEIPT = "this looks like a site's history of bets: check it with `fairdeal check`"
WORKBOOK_AS_RECEIPT = "this is a workbook: if it holds bets, check it with `fairdeal check`"
RECEIPT_AS_HISTORY = "this is a fairdeal receipt: check it with `fairdeal verify`"
DRAW_AS_HISTORY = "this is a fairdeal draw: check it with `fairdeal verify`"
TICKET_AS_HISTORY = "this is a player's own file from fairdeal: give it to `fairdeal verify`"
TICKET_AS_RECEIPT = "this is a ticket, given as a receipt: only `fairdeal verify` takes both"
RECEIPT_AS_TICKET = "this is a receipt, given as a ticket: name it without --ticket"
MESSAGES = frozenset(
    [
        HISTORY_AS_RECEIPT,
        WORKBOOK_AS_RECEIPT,
        RECEIPT_AS_HISTORY,
        DRAW_AS_HISTORY,
        TICKET_AS_HISTORY,
        TICKET_AS_RECEIPT,
        RECEIPT_AS_TICKET,
    ]
)

_HEAD = 2**16
_FORMAT_NAME = re.compile(r"fairdeal(-ticket|-draw|-player|-sitting)?\\?/")
_FORMAT_MEMBER = re.compile(r'"format"\s*:\s*"fairdeal(-ticket|-draw|-player|-sitting)?\\?/')
_SITE_WORDS = re.compile(r"(server|client)[ _-]?seed|\bnonce\b", re.IGNORECASE)
_CLIENT_SEED = re.compile(r"client[ _-]?seed", re.IGNORECASE)
_LINE_OR_ELEMENT = re.compile(r"(:\d+)?(\[\d+\])?\Z")


def names_a_format(text: str) -> bool:
    return bool(_FORMAT_NAME.search(text))


def is_history(text: str) -> bool:
    return not names_a_format(text) and bool(_SITE_WORDS.search(text, 0, _HEAD))


def not_a_history(head: str) -> str | None:
    """The message for a file that holds receipts, draws or tickets, and no site's rounds."""
    stated = _FORMAT_MEMBER.search(head)
    if not stated or _CLIENT_SEED.search(head):
        return None
    if stated[1] == "-draw":
        return DRAW_AS_HISTORY
    return TICKET_AS_HISTORY if stated[1] else RECEIPT_AS_HISTORY


def file_of(source: str) -> str:
    return _LINE_OR_ELEMENT.sub("", source)


def once_for_each_file(unreadable: Iterable[Unreadable]) -> list[Unreadable]:
    """The same list, with a message of this module kept only for its first row in each file."""
    kept, told = [], set()
    for item in unreadable:
        if item.message in MESSAGES:
            key = (file_of(item.source), item.message)
            if key in told:
                continue
            told.add(key)
        kept.append(item)
    return kept


def except_in(files: Iterable[Path], message: str, items: list[Unreadable]) -> list[Unreadable]:
    """Drop `message` for `files`, which the user named both as receipts and as tickets."""
    if all(item.message != message for item in items):
        return items  # Resolving every path of a large archive would be slow.
    real_paths = {Path(os.path.realpath(file)) for file in files}

    def is_among_them(source: str) -> bool:
        path = Path(os.path.realpath(file_of(source)))
        return not real_paths.isdisjoint([path, *path.parents])

    return [item for item in items if not (item.message == message and is_among_them(item.source))]
