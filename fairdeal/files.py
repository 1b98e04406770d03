"""Users' files, as they are saved: JSON or JSON Lines, gzipped or not, under any name."""

import gzip
import io
import json
import os
import re
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TextIO, TypeVar, cast

from fairdeal.core.findings import Unreadable
from fairdeal.core.reading import Document, UnreadableError, parse, read

MAX_BYTES = 64 * 2**20
MAX_ELEMENTS = 100_000
MAX_NON_TEXTS = 2_000_000
MAX_SCRAPS = 10_000
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
READ_ERRORS = (OSError, EOFError, zlib.error, UnicodeError)

_BLOCK = 2**20
_SHORTEST_DOCUMENT = 100
_TOO_LARGE = "larger than 64 MiB; put one receipt on each line (JSON Lines)"

Item = TypeVar("Item")


class Block(NamedTuple):
    """Whole lines of a file from `line` on, or with `line` 0 a file that is one JSON text."""

    name: str
    line: int
    text: str
    span: tuple[str, int, int] | None = None  # the file, offset and length, if it is there as UTF-8

    def texts(self) -> Iterator[tuple[str, str]]:
        if not self.line:
            yield self.name, self.text
            return
        for number, text in enumerate(self.text.split("\n"), self.line):
            if text and not text.isspace():
                yield f"{self.name}:{number}", text


def cause(error: BaseException) -> str:
    return f"cannot be read: {getattr(error, 'strerror', None) or error}"


def name_of(path: Path) -> str:
    """A path as valid text, whatever bytes its name holds."""
    return "standard input" if str(path) == "-" else os.fsencode(path).decode(errors="replace")


def _is_file(path: Path | str) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)


def find(paths: Iterable[Path], suffixes: tuple[str, ...]) -> Iterator[Path | Unreadable]:
    """The files named, and within each folder the visible ones with one of the suffixes."""
    for path in dict.fromkeys(paths):
        if str(path) == "-" or not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            yield path
            continue
        errors: list[OSError] = []
        walked = set()
        for folder, folders, names in os.walk(path, onerror=errors.append, followlinks=True):
            if (real := os.path.realpath(folder)) in walked:  # A link may lead in a circle.
                folders.clear()
                continue
            walked.add(real)
            folders[:] = sorted(name for name in folders if name[0] != ".")
            for name in sorted(names):
                if name[0] != "." and name.lower().removesuffix(".gz").endswith(suffixes):
                    file = Path(folder, name)  # A pipe with no writer would block for ever.
                    yield file if _is_file(file) else Unreadable(name_of(file), "not a plain file")
        yield from (Unreadable(name_of(Path(error.filename)), cause(error)) for error in errors)


class Meter:
    """How many bytes of some files have been read, for a progress bar."""

    def __init__(self, paths: Sequence[Path | Unreadable]) -> None:
        regular = [path for path in paths if isinstance(path, Path) and _is_file(path)]
        self.total = sum(p.stat().st_size for p in regular) if len(regular) == len(paths) else None
        self._finished = 0
        self._file: BinaryIO | None = None

    @contextmanager
    def watching(self, file: BinaryIO) -> Iterator[None]:
        self._file = file if self.total else None
        try:
            yield
        finally:
            self._finished, self._file = self.done(), None

    def done(self) -> int:
        return self._finished + (self._file.tell() if self._file else 0)


class _Unzipped(io.RawIOBase):
    """Gives all that a zipped file holds before it is cut short, and keeps the error for later."""

    def __init__(self, zipped: gzip.GzipFile) -> None:
        self._zipped = zipped
        self.error: EOFError | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return 0 if self.error else self._zipped.readinto1(buffer)
        except EOFError as error:
            self.error = error
            return 0


@contextmanager
def open_text(path: Path, meter: Meter | None = None, salvage: bool = False) -> Iterator[TextIO]:
    """A file or standard input, unzipped, in the encoding that `json.loads` would take.

    `salvage` is for JSON alone, where a line that was cut short cannot pass for a whole one.
    """
    unzipped = None
    with ExitStack() as stack:
        raw = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        if meter:
            stack.enter_context(meter.watching(raw))
        stream = cast(io.BufferedReader, raw)
        if stream.peek(2)[:2] == b"\x1f\x8b":
            zipped = stack.enter_context(gzip.GzipFile(fileobj=stream))
            unzipped = _Unzipped(zipped) if salvage else None
            stream = cast(io.BufferedReader, io.BufferedReader(unzipped) if unzipped else zipped)
        encoding = json.detect_encoding(stream.peek(4)[:4])
        # A bad byte becomes a lone surrogate, and so spoils only the line that it is on.
        text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
        stack.callback(text.detach)
        yield text
    if unzipped and unzipped.error:
        raise unzipped.error


def _too_large(text: str, encoding: str) -> bool:
    return len(text) > MAX_BYTES // 4 and len(text.encode(encoding, "replace")) > MAX_BYTES


def _is_document(line: str) -> bool:
    try:
        return line[0] == "{" and len(line) <= _BLOCK and parse(line)["format"][:8] == "fairdeal"
    except (UnreadableError, KeyError, TypeError):
        return False


def is_lines(head: str) -> bool:
    """One JSON text never opens two objects in a row, or has a document on a line of its own."""
    lines = [match[0] for match in islice(re.finditer(r"[^\s\ufeff].*", head), 100)]
    if len(lines) < 2 or lines[0][0] == "[":
        return False
    return lines[0][0] == lines[1][0] == "{" or any(map(_is_document, lines))


def _runs(stream: TextIO) -> Iterator[str]:
    """Runs of whole lines. Only a run's last line can be long, and it is cut past the limit."""
    while run := stream.read(_BLOCK):
        yield run + stream.readline(MAX_BYTES + 1)


def _line_blocks(name: str, runs: Iterable[str], stream: TextIO) -> Iterator[Block | Unreadable]:
    line, scraps, blank = 1, 0, 0
    for run in runs:
        count = run.count("\n")
        blank = blank + len(run) if run.isspace() else 0
        if count * _SHORTEST_DOCUMENT > len(run) and not blank:
            scraps += sum(0 < len(text.strip()) < _SHORTEST_DOCUMENT for text in run.split("\n"))
        if scraps > MAX_SCRAPS or blank > MAX_BYTES:
            yield Unreadable(f"{name}:{line}", "reading stopped: too many lines hold no document")
            return
        last = run.rfind("\n", 0, -1) + 1
        if _too_large(run[last:], stream.encoding):
            yield Block(name, line, run[:last])
            place = f"{name}:{line + count - run.endswith(chr(10))}"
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


def _pieces(name: str, stream: TextIO) -> Iterator[Block | Unreadable]:
    runs = _runs(stream)
    head = list(islice(runs, 1))
    if head and len(head[0]) <= MAX_BYTES:
        head += islice(runs, 1)
    text = "".join(head)
    if is_lines(text):
        yield from _line_blocks(name, chain(head, runs), stream)
        return
    while len(text) <= MAX_BYTES and (more := stream.read(max(_BLOCK, len(text) // 2))):
        text += more
    if _too_large(text, stream.encoding):
        yield Unreadable(name, _TOO_LARGE)
    elif not text or text.isspace():
        yield Unreadable(name, "it is empty")
    else:
        yield Block(name, 0, text)


def _blocks(path: Path, meter: Meter | None) -> Iterator[Block | Unreadable]:
    """A file in pieces of about a mebibyte, each of which can be read alone."""
    name, real, offset = name_of(path), os.path.realpath(path), 0
    try:
        with open_text(path, meter, salvage=True) as stream:
            as_is = str(path) != "-" and _is_file(real) and stream.encoding == "utf-8"
            as_is &= stream.buffer.seekable()
            for piece in _pieces(name, stream):
                as_is &= isinstance(piece, Block) and stream.newlines in (None, "\n")
                if as_is and isinstance(piece, Block):
                    text = piece.text
                    length = len(text if text.isascii() else text.encode(errors="surrogateescape"))
                    piece, offset = piece._replace(span=(real, offset, length)), offset + length
                yield piece
    except READ_ERRORS as error:
        yield Unreadable(name, cause(error))


def non_texts(text: str) -> int:
    """About how many numbers, arrays and objects some JSON has. They cost the most memory."""
    return max(0, sum(map(text.count, ",[{")) - text.count('"') // 2)


def read_text(
    kind: type[Document], source: str, text: str | bytes
) -> Iterator[Document | Unreadable]:
    """The documents of one JSON text, which is a document or an array of them."""
    try:
        if isinstance(text, str) and len(text) > MAX_NON_TEXTS and non_texts(text) > MAX_NON_TEXTS:
            raise UnreadableError(f"more than {MAX_NON_TEXTS:,} numbers, arrays and objects")
        yield from read_value(kind, source, parse(text))
    except UnreadableError as error:
        hint = "; for several documents use an array, or one on each line"
        yield Unreadable(source, f"{error}{hint if 'Extra data' in str(error) else ''}")


def read_value(kind: type[Document], source: str, value: object) -> Iterator[Document | Unreadable]:
    if isinstance(value, list) and len(value) > MAX_ELEMENTS:
        yield Unreadable(source, f"an array of more than {MAX_ELEMENTS:,} documents")
        return
    many = isinstance(value, list)
    for i, element in enumerate(value if isinstance(value, list) else [value]):
        try:
            yield read(kind, element)
        except UnreadableError as error:
            yield Unreadable(f"{source}[{i}]" if many else source, str(error))


def sift(items: Iterable[Item | Unreadable], damaged: list[Unreadable]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Unreadable):
            damaged.append(item)
        else:
            yield item


def all_blocks(
    found: Iterable[Path | Unreadable], damaged: list[Unreadable], meter: Meter | None = None
) -> Iterator[Block]:
    for path in found:
        yield from sift([path] if isinstance(path, Unreadable) else _blocks(path, meter), damaged)


def read_blocks(
    kind: type[Document], blocks: Iterable[Block], damaged: list[Unreadable]
) -> Iterator[Document]:
    for block in blocks:
        for source, text in block.texts():
            yield from sift(read_text(kind, source, text), damaged)


def documents(
    kind: type[Document], paths: Iterable[Path], damaged: list[Unreadable]
) -> Iterator[Document]:
    """Every document under the paths. What cannot be read is added to `damaged`."""
    return read_blocks(kind, all_blocks(find(paths, JSON_SUFFIXES), damaged), damaged)
