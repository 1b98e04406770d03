"""A text file's lines, with a bound on the length of each."""

import io
from collections.abc import Iterator
from typing import TextIO

from fairdeal.protocol.errors import UnreadableError

MAX_ROW = 2**20
HEAD = 2**16  # how much of a file is looked at to tell its form


def lines_of(head: str, stream: TextIO) -> Iterator[str]:
    while head:
        head += stream.readline(MAX_ROW + 1)
        lines = list(io.StringIO(head))
        if len(lines[-1]) > MAX_ROW:
            yield from lines[:-1]
            raise UnreadableError("reading stopped: a row is longer than 1 MiB")
        yield from lines
        head = stream.read(HEAD)
