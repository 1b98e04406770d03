"""The library's `verify` and `verify_files`, with the checkers of the installed games."""

import json
import os
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from fairdeal import registry
from fairdeal.files.blocks import Block, elements, is_lines
from fairdeal.files.json_texts import read_blocks, read_parsed
from fairdeal.files.unread import NotRead
from fairdeal.protocol.base_documents import AnyDocument, BaseTicket
from fairdeal.protocol.comparing_games import conclude
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Report
from fairdeal.protocol.formats import Document
from fairdeal.protocol.reading import typed_hash
from fairdeal.protocol.value_types import Given
from fairdeal.protocol.verdicts import Policy, by_game
from fairdeal.verifier.outcomes import Worker
from fairdeal.verifier.pipeline import verify_paths

PathName = str | os.PathLike[str]


def _read_all(
    kind: type[Document], name: str, given: Given | Iterable[Given], not_read: NotRead
) -> Iterator[Document]:
    if isinstance(given, os.PathLike):
        raise TypeError("`verify` takes documents or their texts; give a path to `verify_files`")
    for i, item in enumerate([given] if isinstance(given, dict | str | bytes) else given):
        source = f"{name}[{i}]"
        if isinstance(item, bytes):
            try:
                item = item.decode(json.detect_encoding(item))
            except UnicodeDecodeError as error:
                not_read.refuse(source, f"not JSON: {error}")
                continue
        if isinstance(item, str):
            first_line = 1 if is_lines(item) else 0
            yield from read_blocks(kind, elements(Block(source, first_line, item)), not_read)
        else:
            yield from not_read.readable(read_parsed(kind, source, item))


def _paths(given: PathName | Iterable[PathName]) -> list[Path]:
    names: list[Any] = [given] if isinstance(given, str | os.PathLike | dict) else list(given)
    # A report quotes each path that it cannot open, and a ticket's text would show its seed.
    if any(isinstance(name, dict) or '"format"' in str(name) for name in names):
        raise TypeError("`verify_files` takes paths; give a document or its text to `verify`")
    return [Path(name) for name in names]


def make_policy(
    expect: str | None = None,
    keys: Iterable[str] = (),
    shuffle_only: bool = False,
    announced: datetime | str | None = None,
    mine: bool = False,
    picked: Iterable[str] = (),
) -> Policy:
    if announced is not None and expect is None:
        raise UnreadableError("`announced` is when you saw a draw's id, so give that as `expect`")
    seen_at = None
    if announced is not None:
        from fairdeal.issue.draw.draw_times import time_seen

        seen_at = time_seen(announced)
    game_id = None if expect is None else typed_hash("a game id", expect)
    listed = [keys] if isinstance(keys, str) else keys
    trusted = frozenset(typed_hash("a key", key) for key in listed)
    return Policy(
        checker=registry.checker,
        seat_names=registry.seat_names,
        game_id=game_id,
        keys=trusted,
        shuffle_only=shuffle_only,
        announced=seen_at,
        mine=mine,
        picked=tuple(picked),
    )


def verify(
    receipts: Given | Iterable[Given],
    tickets: Given | Iterable[Given] = (),
    *,
    expect: str | None = None,
    keys: Iterable[str] = (),
    shuffle_only: bool = False,
    announced: datetime | str | None = None,
    mine: bool = False,
) -> Report:
    """Check receipts and draws, each a JSON value or its text, against the player's tickets.

    `expect` names the one game id to accept, and `keys` the operator's public keys. If `expect` is
    a draw's id, `announced` is when you saw it. `mine` says that the tickets among `receipts` are
    your own. A bad document raises nothing: it is listed in the report.
    """
    policy = make_policy(expect, keys, shuffle_only, announced, mine)
    worker, not_read = Worker(policy, keep_deals=False), NotRead()
    documents = list(_read_all(AnyDocument, "receipts", receipts, not_read))
    own_tickets = []
    for document in _read_all(BaseTicket, "tickets", tickets, not_read):
        if isinstance(document, BaseTicket):
            own_tickets.append(document)
        else:  # A saved player or sitting holds receipts too.
            documents.append(document)
    outcomes = worker.outcomes(by_game(documents), by_game(own_tickets))
    return conclude([outcome.judged for outcome in outcomes], not_read.unreadable)


def verify_files(
    receipts: PathName | Iterable[PathName],
    tickets: PathName | Iterable[PathName] = (),
    *,
    expect: str | None = None,
    keys: Iterable[str] = (),
    shuffle_only: bool = False,
    announced: datetime | str | None = None,
    mine: bool = False,
    jobs: int = 1,
) -> Report:
    """As `verify`, for files, folders and zip files of any size, on `jobs` processes.

    A file that a folder holds but that is not read, such as a hidden one, is named in a warning.
    """
    if jobs < 1:
        raise ValueError("`jobs` is at least 1")
    policy = make_policy(expect, keys, shuffle_only, announced, mine)
    done = verify_paths(_paths(receipts), policy, _paths(tickets), saved_tickets="none", jobs=jobs)
    for reason, names in sorted(done.skipped.items()):
        warnings.warn(f"skipped ({reason}): {sorted(names)}", stacklevel=2)
    return done.report
