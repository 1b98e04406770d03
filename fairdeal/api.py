"""`fairdeal.verify`: the core's checks, with the checkers of the installed games."""

import json
from collections.abc import Iterable, Iterator

from fairdeal import registry
from fairdeal.core import verdicts as core
from fairdeal.core.findings import Report
from fairdeal.core.open.documents import Json, Receipt, Ticket
from fairdeal.core.reading import Document, typed_hash
from fairdeal.inputs.blocks import Block, is_lines
from fairdeal.inputs.json_texts import read_blocks, read_value
from fairdeal.inputs.unread import Problems

Given = Json | str | bytes


def _read_all(
    kind: type[Document], name: str, given: Given | Iterable[Given], problems: Problems
) -> Iterator[Document]:
    for i, item in enumerate([given] if isinstance(given, dict | str | bytes) else given):
        source = f"{name}[{i}]"
        if isinstance(item, bytes):
            try:
                item = item.decode(json.detect_encoding(item))
            except UnicodeDecodeError as error:
                problems.refuse(source, f"not JSON: {error}")
                continue
        if isinstance(item, str):
            first_line = 1 if is_lines(item) else 0
            yield from read_blocks(kind, [Block(source, first_line, item)], problems)
        else:
            yield from problems.readable(read_value(kind, source, item))


def make_policy(expect: str | None, keys: Iterable[str], shuffle_only: bool) -> core.Policy:
    game_id = None if expect is None else typed_hash("a game id", expect)
    trusted = frozenset(typed_hash("a key", key) for key in keys)
    return core.Policy(registry.checker, game_id, trusted, shuffle_only)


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
    problems = Problems()
    read = list(_read_all(Receipt, "receipts", receipts, problems))
    held = list(_read_all(Ticket, "tickets", tickets, problems))
    policy = make_policy(expect, [keys] if isinstance(keys, str) else keys, shuffle_only)
    return core.verify(read, held, policy, problems.unreadable)
