"""An event's files, each known by its content and not by its name."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import msgspec

from fairdeal.external.bridge import event_files, pbn
from fairdeal.external.bridge.event_files import MAX_BOARDS, Description, Keys
from fairdeal.files.decoding import READ_ERRORS, open_text
from fairdeal.files.find_files import find
from fairdeal.files.input_kinds import BRIDGE_SUFFIXES
from fairdeal.files.opening import open_files
from fairdeal.files.unread import NotRead, cause
from fairdeal.protocol.errors import UnreadableError

MAX_FILE = 2**25


class EventFiles(msgspec.Struct):
    description: Description | None = None
    keys: Keys | None = None
    boards: dict[str, list[pbn.Board]] = {}


def _texts(paths: Sequence[Path], not_read: NotRead) -> Iterator[tuple[str, str]]:
    for file in open_files(paths, BRIDGE_SUFFIXES, not_read):
        try:
            with open_text(file) as stream:
                text = stream.read(MAX_FILE + 1)
        except READ_ERRORS as error:
            not_read.refuse(file.name, cause(error))
            continue
        if len(text) > MAX_FILE:
            not_read.refuse(file.name, "it is longer than 32 MiB")
        else:
            yield file.name, text


def _add(found: EventFiles, name: str, text: str, not_read: NotRead) -> None:
    if event_files.is_keys(text):
        keys = event_files.read_keys(text)
        if found.keys not in (None, keys):
            raise UnreadableError("it is a second key file; check one event at a time")
        found.keys = keys
    elif event_files.is_description(text):
        description = event_files.read_description(text)
        if found.description not in (None, description):
            if description.value("DV"):
                found.description = description
            raise UnreadableError(
                "two descriptions were given; name the one from before the event with --earlier"
            )
        found.description = description
    else:
        room = MAX_BOARDS - sum(map(len, found.boards.values()))
        read = list(islice(pbn.boards(name, text), room + 1))
        if len(read) > room:
            raise UnreadableError(f"more than {MAX_BOARDS:,} boards were given")
        if not read:
            raise UnreadableError("it is no description (.sqd) or key file (.sqk), and has no Deal")
        if boards := list(not_read.readable(read)):
            found.boards[name] = boards


def read_event(paths: Sequence[Path], earlier: Path | None, not_read: NotRead) -> EventFiles:
    found, named = EventFiles(), find(paths, BRIDGE_SUFFIXES, not_read)
    # A folder or a wildcard brings the earlier description too.
    others = [p for p in named if not earlier or os.path.realpath(p) != os.path.realpath(earlier)]
    has_another = any(path.suffix.lower() == ".sqd" for path in others)
    for name, text in _texts(others if has_another else named, not_read):
        try:
            _add(found, name, text, not_read)
        except UnreadableError as error:
            not_read.refuse(name, str(error))
    return found


def read_earlier(path: Path, not_read: NotRead) -> Description | None:
    for name, text in _texts([path], not_read):
        try:
            return event_files.read_description(text)
        except UnreadableError as error:
            not_read.refuse(name, str(error))
    if not not_read.unreadable:
        not_read.refuse("--earlier", "it holds no description (.sqd)")
    return None
