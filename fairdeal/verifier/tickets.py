"""The user's tickets: those named with --ticket, and those saved in the data folder."""

import os
import re
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from pathlib import Path
from typing import Literal

import msgspec

from fairdeal.files import data_folder
from fairdeal.files.find_files import ANY_SUFFIX, JSON_SUFFIXES, expanded, is_file, walk
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead, cause, file_of, name_of
from fairdeal.files.wrong_command import WrongCommand
from fairdeal.protocol.base_documents import AnyDocument, BaseTicket
from fairdeal.protocol.choices import TicketSummary, summarise
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.formats import FORMATS
from fairdeal.protocol.secret import HidesSecrets

_HEAD = 2**16
GAME_ID = re.compile("[0-9a-f]{64}")


class SavedTickets(HidesSecrets, msgspec.Struct, frozen=True):
    tickets: list[BaseTicket]  # of the games that were asked about
    others: dict[str, list[TicketSummary]]  # of all other games, by game id

    def add_other(self, ticket: BaseTicket) -> None:
        self.others.setdefault(ticket.game_id, []).append(summarise(ticket, True, None))


class _Summary(BaseTicket, frozen=True):
    """Another game's ticket with its cards left as text, which is far quicker to read."""

    seen: list[msgspec.Raw] | None = None

    @property
    def has_seen_cards(self) -> bool:
        return bool(self.seen)


_decode_summary = msgspec.json.Decoder(_Summary).decode


def _is_among(receipt_files: Set[Path], item: Unreadable) -> bool:
    path = Path(os.path.realpath(item.source))  # It may be a member of a zip file.
    return isinstance(item, WrongCommand) and not receipt_files.isdisjoint([path, *path.parents])


def read_given(
    paths: Iterable[Path], receipt_files: Sequence[Path], not_read: NotRead
) -> list[AnyDocument]:
    """The tickets, and the receipts in any saved player or sitting.

    A path that gives no ticket is unreadable, since the user counts on one.
    """
    documents: list[AnyDocument] = []
    own = NotRead()
    without_tickets = []
    for path in expanded(paths):
        found = list(read_paths(BaseTicket, [path], own))
        documents += found
        if not found:
            without_tickets.append(name_of(path))
    if any(isinstance(item, WrongCommand) for item in own.unreadable):
        # A folder that holds receipts and tickets may be named as both.
        named = {Path(os.path.realpath(file)) for file in receipt_files}
        own.unreadable = [item for item in own.unreadable if not _is_among(named, item)]
    explained = {file_of(item.source) for item in own.unreadable}
    for name in without_tickets:
        if name not in explained:
            own.refuse(name, "it holds no ticket")
    not_read.add(own)
    return documents


def saved_files(kind: Literal["tickets", "receipts"], not_read: NotRead) -> Iterator[str]:
    try:
        root = data_folder.folder() / kind
    except data_folder.NoHomeError:
        return
    errors: list[OSError] = []
    for folder, _, names in walk(root, errors):
        for name in names:
            yield os.path.join(folder, name)  # noqa: PTH118 (a Path costs more than the read)
    for error in errors:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            not_read.skip(name_of(error.filename), f"saved {kind} that {cause(error)}")


def _head(path: str) -> bytes:
    """The start of a file. Any trouble is left for the full reader to put into words."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (as above)
            return file.read(_HEAD)
    except OSError:
        return b""


def _summary(head: bytes) -> _Summary | None:
    try:
        summary = _decode_summary(head)
    except (ValueError, RecursionError):
        return None
    is_ticket = any(summary.format == known.ticket for known in FORMATS.values())
    return summary if is_ticket and len(head) < _HEAD else None


def _is_needed(path: Path, head: bytes, game_ids: Container[str] | None) -> bool:
    """Whether a damaged file may be the ticket of a game that was asked about."""
    if path.name.startswith("."):  # `write_whole` may have left a draft half written.
        return False
    if game_ids is None:
        return path.suffix.lower() in JSON_SUFFIXES
    # Without its zero bytes, an id in UTF-16 reads as one in ASCII does.
    text = path.name + " " + head.replace(b"\0", b"").decode("ascii", "replace")
    return any(game_id in game_ids for game_id in GAME_ID.findall(text.lower()))


def _read_in_full(
    path: Path, head: bytes, game_ids: Container[str] | None, not_read: NotRead
) -> list[BaseTicket]:
    own = NotRead()
    found = read_paths(BaseTicket, [path], own, ANY_SUFFIX)
    tickets = [document for document in found if isinstance(document, BaseTicket)]
    if not own.unreadable or _is_needed(path, head, game_ids):
        not_read.add(own)
    else:
        not_read.skip(name_of(path), "among your saved tickets, but not readable as one")
    return tickets


def read_saved(game_ids: Container[str] | None, not_read: NotRead) -> SavedTickets:
    """The saved tickets of these games, or of every game if `game_ids` is None."""
    saved = SavedTickets([], {})
    for path in saved_files("tickets", not_read):
        if not is_file(path):
            not_read.skip(name_of(path), "not a plain file")
            continue
        head = _head(path)
        if game_ids is not None and (summary := _summary(head)) and summary.game_id not in game_ids:
            saved.add_other(summary)
            continue
        for ticket in _read_in_full(Path(path), head, game_ids, not_read):
            if game_ids is None or ticket.game_id in game_ids:
                saved.tickets.append(ticket)
            else:
                saved.add_other(ticket)
    return saved
