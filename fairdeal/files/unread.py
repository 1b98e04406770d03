"""What was not read, and why. Nothing that a command was given is dropped without a record."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from pathlib import Path
from typing import TypeVar

from fairdeal.protocol.findings import Unreadable

Item = TypeVar("Item")
Skipped = Mapping[str, Set[str]]
"""The names of the files and folders that were skipped, by the reason."""
LINK_MARK = "#draw="  # A draw's link may be given in place of a path.


class NotRead:
    """Unreadable input changes the verdict. A skipped file is only named."""

    def __init__(self) -> None:
        self.unreadable: list[Unreadable] = []
        self.skipped: defaultdict[str, set[str]] = defaultdict(set)

    def refuse(self, source: str, message: str) -> None:
        self.unreadable.append(Unreadable(source, message))

    def skip(self, name: str, reason: str) -> None:
        self.skipped[reason].add(name)

    def add(self, other: "NotRead") -> None:
        self.unreadable += other.unreadable
        for reason, names in other.skipped.items():
            self.skipped[reason] |= names

    def readable(self, items: Iterable[Item | Unreadable]) -> Iterator[Item]:
        """The items that were read. The others are recorded."""
        for item in items:
            if isinstance(item, Unreadable):
                self.unreadable.append(item)
            else:
                yield item


def cause(error: BaseException) -> str:
    return f"cannot be read: {getattr(error, 'strerror', None) or error}"


def file_of(source: str) -> str:
    """A place such as `games.jsonl:7[2]`, without its line and its element."""
    return re.sub(r"(:\d+)?(\[\d+\])?\Z", "", source)


def name_of(path: Path | str) -> str:
    """A path as valid text, whatever bytes its name holds."""
    if LINK_MARK in str(path):
        return "the link"
    return "standard input" if str(path) == "-" else os.fsencode(path).decode(errors="replace")
