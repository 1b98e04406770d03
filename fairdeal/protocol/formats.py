"""The one place that picks a format: by a document's `format` member, or by its receipts."""

from collections.abc import Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple, TypeVar

import msgspec

from fairdeal.protocol.base_documents import AnyDocument, BaseReceipt
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.reading import check_values, decode, parse_if_text, read_value
from fairdeal.protocol.statements import Statements

Document = TypeVar("Document", bound=AnyDocument)


class Format(NamedTuple):
    """A format of receipts."""

    ticket: str  # the `format` of its tickets
    statements: str  # its subclass of `Statements`
    checker: str  # the member of a `Game` that judges its play


# Each "module:name" is imported when a document first needs it, which keeps the start quick.
DOCUMENTS = {
    "fairdeal/1": "fairdeal.protocol.whole_deck.documents:Receipt",
    "fairdeal/2": "fairdeal.protocol.private.documents:Receipt",
    "fairdeal-ticket/1": "fairdeal.protocol.whole_deck.documents:Ticket",
    "fairdeal-ticket/2": "fairdeal.protocol.private.documents:Ticket",
    "fairdeal-draw/1": "fairdeal.protocol.draw.documents:Draw1",
    "fairdeal-draw/2": "fairdeal.protocol.draw.documents:Draw2",
}
FORMATS = {
    "fairdeal/1": Format(
        "fairdeal-ticket/1", "fairdeal.protocol.whole_deck.checks:OpenStatements", "check"
    ),
    "fairdeal/2": Format(
        "fairdeal-ticket/2", "fairdeal.protocol.private.checks:PrivateStatements", "check_private"
    ),
}
SAVED_FORMATS = ("fairdeal-player/1", "fairdeal-player/2", "fairdeal-sitting/1")

_load = cache(resolve_name)


def type_named(name: object) -> type[Any] | None:
    """The type of the documents that have this `format`."""
    return _load(DOCUMENTS[name]) if isinstance(name, str) and name in DOCUMENTS else None


def statements_of(receipts: Sequence[BaseReceipt]) -> Statements:
    """The receipts are of one game, and so of one format, since its name is in the game id."""
    game: Statements = _load(FORMATS[receipts[0].format].statements)(receipts)
    return game


def format_member(kind: type[Document]) -> str:
    """How a document of this kind states its format."""
    types = {name: _load(reference) for name, reference in DOCUMENTS.items()}
    names = [name for name, cls in types.items() if issubclass(cls, kind) and cls.noun == kind.noun]
    return '"format": ' + " or ".join(f'"{name}"' for name in names)


def read_document(kind: type[Document], value: object) -> Document:
    """`kind` is one format's own type, or a base class to accept every format that has it."""
    if not isinstance(value, dict) or "format" not in value:
        raise UnreadableError(f"not a {kind.noun}, which is an object with {format_member(kind)}")
    name = read_value(str, value["format"], path=("format",))
    stated = type_named(name)
    if stated and issubclass(stated, kind):
        document: Document = read_value(stated, value)
        return document
    if stated and stated.noun != kind.noun:
        raise UnreadableError(f"this is a {stated.noun}, given as a {kind.noun}")
    if stated:
        raise UnreadableError(
            f"this is a {name} {kind.noun}, where {format_member(kind)} is needed"
        )
    if name.startswith("fairdeal-dealer/"):
        raise UnreadableError("this is a saved dealer, which holds the master: keep it secret")
    if name in SAVED_FORMATS:
        raise UnreadableError(f"this is a saved player or sitting, given as a {kind.noun}")
    raise UnreadableError(f"format {name[:64]!r} is a version this verifier does not know")


class _Header(msgspec.Struct):
    format: str


def decode_document(kind: type[Document], text: bytes) -> Document | None:
    """What `read_document` would give, or None for any text that needs its closer look."""
    try:
        stated = type_named(msgspec.json.decode(text, type=_Header).format)
        if not (stated and issubclass(stated, kind)):
            return None
        document: Document | None = decode(stated, text)
        for path, value in document.free_form_members() if document else ():
            check_values(value, path, allow_null=True)
    except (ValueError, RecursionError):
        return None
    return document


def is_service_answer(value: object) -> bool:
    return isinstance(value, dict) and value.keys() == {"game_id", "receipt"}


def read_document_or_answer(kind: type[Document], value: Any) -> Document:
    """As `read_document`, but the service's answer to an offer stands for its receipt."""
    if not is_service_answer(value):
        return read_document(kind, value)
    receipt = read_document(kind, value["receipt"])
    if value["game_id"] != receipt.game_id:
        message = f"expected the receipt's game id, {receipt.game_id}"
        raise UnreadableError(message, path=("game_id",))
    return receipt


def load_document(kind: type[Document], given: object) -> Document:
    """As `read_document`, from a JSON value or its text."""
    return read_document(kind, parse_if_text(given))
