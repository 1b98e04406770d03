"""`fairdeal.verify`: the core's checks, with the checkers of the installed games."""

from collections.abc import Iterable, Iterator

from fairdeal import files, games
from fairdeal.core import verify as core
from fairdeal.core.documents import Json, Receipt, Ticket
from fairdeal.core.findings import Report, Unreadable
from fairdeal.core.reading import Document, typed_hash

Given = Json | str | bytes


def _read_all(
    kind: type[Document], name: str, given: Given | Iterable[Given], damaged: list[Unreadable]
) -> Iterator[Document]:
    for i, item in enumerate([given] if isinstance(given, dict | str | bytes) else given):
        if isinstance(item, str) and files.is_lines(item):
            yield from files.read_blocks(kind, [files.Block(f"{name}[{i}]", 1, item)], damaged)
        elif isinstance(item, str | bytes):
            yield from files.sift(files.read_text(kind, f"{name}[{i}]", item), damaged)
        else:
            yield from files.sift(files.read_value(kind, f"{name}[{i}]", item), damaged)


def make_policy(expect: str | None, keys: Iterable[str], shuffle_only: bool) -> core.Policy:
    game_id = None if expect is None else typed_hash("a game id", expect)
    trusted = frozenset(typed_hash("a key", key) for key in keys)
    return core.Policy(games.checker, game_id, trusted, shuffle_only)


def verify(
    receipts: Given | Iterable[Given],
    tickets: Given | Iterable[Given] = (),
    *,
    expect: str | None = None,
    keys: Iterable[str] = (),
    shuffle_only: bool = False,
) -> Report:
    """Check receipts, each a JSON value or its text, against the player's tickets.

    `expect` names the one game id to accept, and `keys` the operator's public keys. A bad document
    raises nothing: it is listed in the report.
    """
    damaged: list[Unreadable] = []
    read = list(_read_all(Receipt, "receipts", receipts, damaged))
    held = list(_read_all(Ticket, "tickets", tickets, damaged))
    policy = make_policy(expect, [keys] if isinstance(keys, str) else keys, shuffle_only)
    return core.verify(read, held, policy, damaged)
