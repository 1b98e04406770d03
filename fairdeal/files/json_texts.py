"""From JSON texts to receipts and tickets, as the protocol's "From texts to documents" says."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from fairdeal.files.blocks import MAX_ELEMENTS, MAX_VALUES, Block, all_blocks
from fairdeal.files.find_files import JSON_SUFFIXES, find
from fairdeal.files.opening import open_files
from fairdeal.files.unread import NotRead, file_of
from fairdeal.files.wrong_command import RECEIPT_AS_TICKET, TICKET_AS_RECEIPT, WrongCommand
from fairdeal.protocol.base_documents import AnyDocument, BaseReceipt, BaseTicket
from fairdeal.protocol.errors import NotJsonError, UnreadableError, spell_path
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.formats import (
    SAVED_FORMATS,
    Document,
    decode_document,
    format_member,
    is_service_answer,
    read_document_or_answer,
    type_named,
)
from fairdeal.protocol.reading import parse
from fairdeal.protocol.value_types import Json

_TOO_MANY_VALUES = f"more than {MAX_VALUES:,} values in one JSON text"


def has_too_many_values(text: bytes) -> bool:
    """Every value follows a comma or a bracket, so counting those needs no parser."""
    return len(text) > MAX_VALUES and sum(map(text.count, b",[{")) > MAX_VALUES


def _not_json(kind: type[Document], text: str, error: NotJsonError) -> str:
    rest = text.removeprefix("\ufeff")[error.position : error.position + 200]
    if not rest.strip():
        return f"{error}; it ends too soon, so it may have been cut short"
    # A wrong file may hold a key or a token, so long runs of letters and digits are left out.
    found = re.sub(r"[\w-]{20,}", "...", rest.lstrip().split("\n")[0])[:40]
    if "Extra data" in str(error) and found.startswith(("{", "[")):
        return f"{error}; for several documents use an array, or one on each line"
    return f"{error}, found {found!r}; a {kind.noun} starts with {{{format_member(kind)}"


def _read_one(kind: type[Document], source: str, value: object) -> Document | Unreadable:
    stated = type_named(value.get("format")) if isinstance(value, dict) else None
    noun = "receipt" if is_service_answer(value) else stated and stated.noun
    if (noun, kind.noun) == ("receipt", "ticket"):
        return WrongCommand(file_of(source), RECEIPT_AS_TICKET)
    if (noun, kind.noun) == ("ticket", "receipt") and kind is not AnyDocument:
        return WrongCommand(file_of(source), TICKET_AS_RECEIPT)
    return read_document_or_answer(kind, value)


def _receipt_in(text: str) -> AnyDocument:
    """The operator wrote the text, so it may not pass for the player's own ticket."""
    if has_too_many_values(text.encode()):
        raise UnreadableError(_TOO_MANY_VALUES)
    return read_document_or_answer(BaseReceipt, parse(text))


def _read_saved(kind: type[Document], source: str, saved: Json) -> Iterator[Any]:
    """A saved player's or sitting's documents. Its receipts come even where tickets are due."""
    from fairdeal.issue.saved_states import contents  # It imports the players of every format.

    wanted = AnyDocument if kind is BaseTicket else kind
    for path, item in contents(saved):
        try:
            document = _receipt_in(item) if isinstance(item, str) else item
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


def read_text(
    kind: type[Document], source: str, given: str | bytes
) -> Iterator[Document | Unreadable]:
    """The documents of one JSON text. Bytes are UTF-8."""
    data = given.encode(errors="surrogatepass") if isinstance(given, str) else given
    if has_too_many_values(data):
        yield Unreadable(source, _TOO_MANY_VALUES)
        return
    if document := decode_document(kind, data):
        yield document
        return
    text = given if isinstance(given, str) else given.decode(errors="surrogateescape")
    try:
        value = parse(text)
    except NotJsonError as error:
        yield Unreadable(source, _not_json(kind, text, error))
    except UnreadableError as error:
        yield Unreadable(source, str(error))
    else:
        yield from read_parsed(kind, source, value)


def read_blocks(
    kind: type[Document], blocks: Iterable[Block], not_read: NotRead
) -> Iterator[Document]:
    for block in blocks:
        for source, text in block.texts():
            yield from not_read.readable(read_text(kind, source, text))


def read_paths(
    kind: type[Document],
    paths: Iterable[Path],
    not_read: NotRead,
    suffixes: tuple[str, ...] = JSON_SUFFIXES,
) -> Iterator[Document]:
    """Every document under the paths."""
    files = open_files(find(paths, suffixes, not_read), suffixes, not_read)
    return read_blocks(kind, all_blocks(files, not_read), not_read)
