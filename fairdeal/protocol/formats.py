"""The one place that picks a format: by a document's `format` member, or by its receipts."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

from fairdeal.protocol.base_documents import AnyDocument, BaseOffer, BaseReceipt, BaseTicket
from fairdeal.protocol.draw import documents as draw_documents
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.private import checks as private_checks
from fairdeal.protocol.private import documents as private_documents
from fairdeal.protocol.reading import parse_if_text, read_value
from fairdeal.protocol.statements import Statements
from fairdeal.protocol.whole_deck import checks as open_checks
from fairdeal.protocol.whole_deck import documents as open_documents

Document = TypeVar("Document", bound=AnyDocument)


class Format(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    receipt: type[BaseReceipt]
    ticket_name: str
    ticket: type[BaseTicket]
    statements: Callable[[Sequence[Any]], Statements]  # from one game's receipts
    checker: str  # the member of a `Game` that judges the play in this format


FORMATS = [
    Format(
        name=open_documents.FORMAT,
        receipt=open_documents.Receipt,
        ticket_name=open_documents.TICKET_FORMAT,
        ticket=open_documents.Ticket,
        statements=open_checks.OpenStatements,
        checker="check",
    ),
    Format(
        name=private_documents.FORMAT,
        receipt=private_documents.Receipt,
        ticket_name=private_documents.TICKET_FORMAT,
        ticket=private_documents.Ticket,
        statements=private_checks.PrivateStatements,
        checker="check_private",
    ),
]


def format_of(offer: BaseOffer) -> Format:
    return next(known for known in FORMATS if known.name == offer.format_name)


def statements_of(receipts: Sequence[BaseReceipt]) -> Statements:
    """The receipts are of one game, and so of one format, since its name is in the game id."""
    return format_of(receipts[0].offer).statements(receipts)


def types_by_name(kind: type[Document]) -> dict[str, type[Document]]:
    """Each value of `format` that a document of this kind may have, with the type that it gives."""
    receipts = {known.name: known.receipt for known in FORMATS}
    tickets = {known.ticket_name: known.ticket for known in FORMATS}
    draws = {draw_documents.FORMAT: draw_documents.Draw}
    every_type: dict[str, type[Any]] = {**receipts, **tickets, **draws}
    return {name: cls for name, cls in every_type.items() if issubclass(cls, kind)}


def _noun(kind: type[Document]) -> str:
    if issubclass(kind, BaseTicket):
        return "ticket"
    return "draw" if issubclass(kind, draw_documents.Draw) else "receipt"


def describe(kind: type[Document]) -> tuple[str, str]:
    """A word for this kind of document, and the `format` member that one has."""
    of_this_noun = [name for name, cls in types_by_name(kind).items() if _noun(cls) == _noun(kind)]
    names = " or ".join(f'"{name}"' for name in of_this_noun)
    return _noun(kind), f'"format": {names}'


def read_document(kind: type[Document], value: object) -> Document:
    """`kind` is one format's own type, or a base class to accept every format that has it."""
    accepted = types_by_name(kind)
    if not isinstance(value, dict) or "format" not in value:
        raise UnreadableError("not a {}, which is an object with {}".format(*describe(kind)))
    name = value["format"]
    if not isinstance(name, str):
        return read_value(next(iter(accepted.values())), value)  # This raises, with the cause.
    if name in accepted:
        return read_value(accepted[name], value)
    stated = types_by_name(AnyDocument).get(name)
    if stated and _noun(stated) != _noun(kind):
        raise UnreadableError(f"this is a {_noun(stated)}, given as a {_noun(kind)}")
    if name in types_by_name(BaseReceipt):
        raise UnreadableError(f"this is a {name} receipt, where {' or '.join(accepted)} is needed")
    if name.startswith("fairdeal-dealer/"):
        raise UnreadableError("this is a saved dealer, which holds the master: keep it secret")
    if name in ("fairdeal-player/1", "fairdeal-player/2", "fairdeal-sitting/1"):
        raise UnreadableError(f"this is a saved player or sitting, given as a {_noun(kind)}")
    raise UnreadableError(f"format {name[:64]!r} is a version this verifier does not know")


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
