"""Telling one command's input from another's, so that a message can name the right command."""

import re

from fairdeal.protocol.findings import Unreadable

HISTORY_AS_RECEIPT = "this looks like a site's history of bets: check it with `fairdeal check`"
WORKBOOK_AS_RECEIPT = "this is a workbook: if it holds bets, check it with `fairdeal check`"
RECEIPT_AS_HISTORY = "this is a fairdeal receipt, ticket or draw: give it to `fairdeal verify`"
TICKET_AS_RECEIPT = "this is a ticket, given as a receipt: only `fairdeal verify` takes both"
RECEIPT_AS_TICKET = "this is a receipt, given as a ticket: name it without --ticket"

_HEAD = 2**16
_FORMAT_NAME = re.compile(r"fairdeal(-ticket|-draw|-player|-sitting)?\\?/")
_FORMAT_MEMBER = re.compile(r'"format"\s*:\s*"' + _FORMAT_NAME.pattern)
_SITE_WORDS = re.compile(r"(server|client)[ _-]?seed|\bnonce\b", re.IGNORECASE)
_CLIENT_SEED = re.compile(r"client[ _-]?seed", re.IGNORECASE)


class WrongCommand(Unreadable, frozen=True):
    """A sound file that another command or flag takes. Its `source` is the whole file."""


def names_a_format(text: str) -> bool:
    return bool(_FORMAT_NAME.search(text))


def is_history(text: str) -> bool:
    return not names_a_format(text) and bool(_SITE_WORDS.search(text, 0, _HEAD))


def is_ours(head: str) -> bool:
    """Whether a file holds receipts, draws or tickets, and no site's rounds."""
    return bool(_FORMAT_MEMBER.search(head)) and not _CLIENT_SEED.search(head)
