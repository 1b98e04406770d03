"""A file of JSON or JSON Lines, in blocks of about a mebibyte that can each be read alone."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from fairdeal.files import large_draws, wrong_command
from fairdeal.files.decoding import READ_ERRORS, OpenFile, open_text
from fairdeal.files.limits import MAX_BYTES, MAX_SITTING_BYTES
from fairdeal.files.unread import Problems, cause
from fairdeal.protocol.errors import UnreadableError
from fairdeal.protocol.findings import Unreadable
from fairdeal.protocol.reading import parse

MAX_SHORT_LINES = 10_000
_TOO_LARGE = "larger than 64 MiB; put one receipt on each line (JSON Lines)"

_BLOCK = 2**20
_HEAD = 2**16
_SITTING = re.compile(r'"format"\s*:\s*"fairdeal-sitting\\?/1"')
_SHORTEST_DOCUMENT = 100
_NO_DOCUMENTS = "reading stopped: too many lines hold no document"


class Span(NamedTuple):
    """Some bytes of a plain file, which any process can read again."""

    path: str
    offset: int
    length: int

    def read(self) -> bytes:
        with Path(self.path).open("rb") as file:
            file.seek(self.offset)
            return file.read(self.length)


class Block(NamedTuple):
    """Whole lines of a file from `line` on, or with `line` 0 a file that is one JSON text."""

    name: str
    line: int
    text: str
    span: Span | None = None  # where the text is, if a plain file holds it as UTF-8

    def texts(self) -> Iterator[tuple[str, str]]:
        if not self.line:
            yield self.name, self.text
            return
        for number, text in enumerate(self.text.split("\n"), self.line):
            if text and not text.isspace():
                yield f"{self.name}:{number}", text


def _too_large(text: str, encoding: str, limit: int) -> bool:
    return len(text) > limit // 4 and len(text.encode(encoding, "replace")) > limit


def _is_document(line: str) -> bool:
    try:
        if line[0] != "{" or len(line) > _BLOCK:
            return False
        value = parse(line)
        return bool(value.get("receipt", value)["format"].startswith("fairdeal"))
    except (UnreadableError, KeyError, TypeError, AttributeError):
        return False


def is_lines(head: str) -> bool:
    """Whether it is JSON Lines: its first two lines open objects, or any is a document."""
    lines = [match[0] for match in islice(re.finditer(r"[^\s\ufeff].*", head), 100)]
    if len(lines) < 2 or lines[0].startswith("["):
        return False
    two_objects = lines[0].startswith("{") and lines[1].startswith("{")
    return two_objects or any(map(_is_document, lines))


def _runs(stream: TextIO) -> Iterator[str]:
    """Runs of whole lines. Only a run's last line can be long, and it is cut past the limit."""
    while run := stream.read(_BLOCK):
        yield run + stream.readline(MAX_BYTES + 1)


def _line_blocks(name: str, runs: Iterable[str], stream: TextIO) -> Iterator[Block | Unreadable]:
    line, short_lines, blank = 1, 0, 0
    for run in runs:
        blank = blank + len(run) if run.isspace() else 0
        if blank > MAX_BYTES:
            yield Unreadable(f"{name}:{line}", _NO_DOCUMENTS)
            return
        count = run.count("\n")
        if count * _SHORTEST_DOCUMENT > len(run) and not blank:
            lines = run.split("\n")
            short = [
                i for i, text in enumerate(lines) if 0 < len(text.strip()) < _SHORTEST_DOCUMENT
            ]
            if short_lines + len(short) > MAX_SHORT_LINES:
                stop = short[MAX_SHORT_LINES - short_lines]
                yield Block(name, line, "\n".join(lines[:stop]))
                yield Unreadable(f"{name}:{line + stop}", _NO_DOCUMENTS)
                return
            short_lines += len(short)
        last = run.rfind("\n", 0, -1) + 1
        if _too_large(run[last:], stream.encoding, MAX_BYTES):
            yield Block(name, line, run[:last])
            long_line = line + run.count("\n", 0, last)
            place = f"{name}:{long_line}"
            if not run.endswith("\n"):
                rest = stream.readline(MAX_BYTES)
                if len(rest) == MAX_BYTES and not rest.endswith("\n"):
                    yield Unreadable(place, "reading stopped: this line is far past 64 MiB")
                    return
                count += 1
            yield Unreadable(place, "larger than 64 MiB")
        else:
            yield Block(name, line, run)
        line += count


def _split(name: str, stream: TextIO) -> Iterator[Block | Unreadable]:
    runs = _runs(stream)
    head = list(islice(runs, 1))
    if head and len(head[0]) <= MAX_BYTES:
        head += islice(runs, 1)
    text = "".join(head)
    if wrong_command.is_history(text):
        yield wrong_command.WrongCommand(name, wrong_command.HISTORY_AS_RECEIPT)
        return
    if is_lines(text):
        yield from _line_blocks(name, chain(head, runs), stream)
        return
    limit, too_large = MAX_BYTES, _TOO_LARGE
    if large_draws.starts_as_a_draw(text):
        limit, too_large = large_draws.MAX_BYTES, large_draws.TOO_LARGE
    elif _SITTING.search(text, 0, _HEAD):
        limit, too_large = MAX_SITTING_BYTES, "larger than 256 MiB, the limit for a sitting"
    while len(text) <= limit and (more := stream.read(max(_BLOCK, len(text) // 2))):
        text += more
    if _too_large(text, stream.encoding, limit):
        yield Unreadable(name, too_large)
    elif not text or text.isspace():
        yield Unreadable(name, "it is empty")
    else:
        yield Block(name, 0, text)


def _blocks(file: OpenFile) -> Iterator[Block | Unreadable]:
    offset = 0
    try:
        with open_text(file, salvage=True) as stream:
            as_is = stream.encoding == "utf-8" and stream.buffer.seekable()
            for piece in _split(file.name, stream):
                as_is &= isinstance(piece, Block) and stream.newlines in (None, "\n")
                if as_is and file.path and isinstance(piece, Block):
                    text = piece.text
                    length = len(text if text.isascii() else text.encode(errors="surrogateescape"))
                    piece = piece._replace(span=Span(file.path, offset, length))
                    offset += length
                yield piece
    except READ_ERRORS as error:
        yield Unreadable(file.name, cause(error))


def all_blocks(files: Iterable[OpenFile], problems: Problems) -> Iterator[Block]:
    for file in files:
        yield from problems.readable(_blocks(file))
