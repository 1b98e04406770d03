"""From JSON texts to receipts and tickets, as the protocol's "From texts to documents" says."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from fairdeal.files import large_draws
from fairdeal.files.blocks import Block, all_blocks
from fairdeal.files.find_files import JSON_SUFFIXES, find
from fairdeal.files.limits import is_too_short_to_exceed_a_limit, parse_within_limits
from fairdeal.files.opening import open_files
from fairdeal.files.unread import Problems, file_of
from fairdeal.files.wrong_command import RECEIPT_AS_TICKET, TICKET_AS_RECEIPT, WrongCommand
from fairdeal.issue.saved_states import SAVED_FORMATS, contents
from fairdeal.protocol.base_documents import AnyDocument, BaseReceipt, BaseTicket
from fairdeal.protocol.draw.documents import Draw
from fairdeal.protocol.errors import NotJsonError, UnreadableError, spell_path
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.formats import (
    FORMATS,
    Document,
    describe,
    is_service_answer,
    read_document_or_answer,
)
from fairdeal.protocol.value_types import Json

MAX_ELEMENTS = 100_000


def _not_json(kind: type[Document], text: str, error: NotJsonError) -> str:
    rest = text.removeprefix("\ufeff")[error.position : error.position + 200]
    if not rest.strip():
        return f"{error}; it ends too soon, so it may have been cut short"
    # A wrong file may hold a key or a token, so long runs of letters and digits are left out.
    found = re.sub(r"[\w-]{20,}", "...", rest.lstrip().split("\n")[0])[:40]
    if "Extra data" in str(error) and found.startswith(("{", "[")):
        return f"{error}; for several documents use an array, or one on each line"
    noun, format_member = describe(kind)
    return f"{error}, found {found!r}; a {noun} starts with {{{format_member}"


def _read_one(kind: type[Document], source: str, value: object) -> Document | Unreadable:
    stated = value.get("format") if isinstance(value, dict) else None
    if issubclass(kind, BaseTicket):
        if is_service_answer(value) or any(stated == known.name for known in FORMATS):
            return WrongCommand(file_of(source), RECEIPT_AS_TICKET)
    elif kind not in (Draw, AnyDocument) and any(stated == known.ticket_name for known in FORMATS):
        return WrongCommand(file_of(source), TICKET_AS_RECEIPT)
    return read_document_or_answer(kind, value)


def _read_saved(kind: type[Document], source: str, saved: Json) -> Iterator[Any]:
    """A saved player's or sitting's documents. Its receipts come even where tickets are due."""
    wanted = AnyDocument if kind is BaseTicket else kind
    for path, item in contents(saved):
        try:
            # The operator wrote each text, so none may pass for the player's own ticket.
            document: AnyDocument
            if isinstance(item, str):
                document = read_document_or_answer(BaseReceipt, parse_within_limits(item))
            else:
                document = item
        except UnreadableError as error:
            yield Unreadable(f"{source}.{spell_path(path)}", str(error))
        else:
            if isinstance(document, wanted):
                yield document


def read_parsed(
    kind: type[Document], source: str, value: object
) -> Iterator[Document | Unreadable]:
    """The documents of one JSON value, which is a document or an array of them."""
    if isinstance(value, list) and len(value) > MAX_ELEMENTS:
        yield Unreadable(source, f"an array of more than {MAX_ELEMENTS:,} documents")
        return
    many = isinstance(value, list)
    for i, element in enumerate(value if isinstance(value, list) else [value]):
        place = f"{source}[{i}]" if many else source
        try:
            if isinstance(element, dict) and element.get("format") in SAVED_FORMATS:
                yield from _read_saved(kind, place, element)
            else:
                yield _read_one(kind, place, element)
        except UnreadableError as error:
            yield Unreadable(place, str(error))


def _read_if_a_large_draw(kind: type[Document], text: str | bytes) -> Document | None:
    if is_too_short_to_exceed_a_limit(text):
        return None
    draw = large_draws.read_if_a_draw(text)
    if isinstance(draw, kind):
        return draw
    if draw:
        raise UnreadableError(f"this is a draw, given as a {describe(kind)[0]}")
    return None


def read_text(
    kind: type[Document], source: str, given: str | bytes
) -> Iterator[Document | Unreadable]:
    """Bytes are UTF-8. A large draw is read from them as they are, which saves memory."""
    try:
        if draw := _read_if_a_large_draw(kind, given):
            yield draw
            return
        text = given if isinstance(given, str) else given.decode(errors="surrogateescape")
        value = parse_within_limits(text)
    except NotJsonError as error:
        yield Unreadable(source, _not_json(kind, text, error))
    except UnreadableError as error:
        yield Unreadable(source, str(error))
    else:
        yield from read_parsed(kind, source, value)


def read_blocks(
    kind: type[Document], blocks: Iterable[Block], problems: Problems
) -> Iterator[Document]:
    for block in blocks:
        for source, text in block.texts():
            yield from problems.readable(read_text(kind, source, text))


def read_paths(
    kind: type[Document],
    paths: Iterable[Path],
    problems: Problems,
    suffixes: tuple[str, ...] = JSON_SUFFIXES,
) -> Iterator[Document]:
    """Every document under the paths."""
    files = open_files(find(paths, suffixes, problems), suffixes, problems)
    return read_blocks(kind, all_blocks(files, problems), problems)
