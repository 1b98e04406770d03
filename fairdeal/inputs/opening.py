"""Opening files, standard input and the members of zip files, and reading them as text."""

import gzip
import io
import os
import re
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, TextIO, cast

from fairdeal.inputs import workbooks
from fairdeal.inputs.find_files import is_file, is_system_file, reason_to_skip
from fairdeal.inputs.read_progress import ReadProgress
from fairdeal.inputs.unread import Problems, cause, name_of

READ_ERRORS = (OSError, EOFError, zlib.error, UnicodeError, zipfile.BadZipFile)

# What `zipfile` raises, besides the above, for damage to a zip file's headers.
_HEADER_ERRORS = (ValueError, OverflowError, NotImplementedError)
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")  # An empty zip file has the second.
_GZIP_START = b"\x1f\x8b"
_START_LENGTH = 4
# A byte order mark, or else the zero bytes around a first character in ASCII (RFC 4627, section 3).
_ENCODINGS = {
    "utf-8-sig": rb"\xef\xbb\xbf",
    "utf-32": rb"\xff\xfe\0\0|\0\0\xfe\xff",
    "utf-16": rb"\xff\xfe|\xfe\xff",
    "utf-32-be": rb"\0\0",
    "utf-16-be": rb"\0",
    "utf-32-le": rb"[^\0]\0\0\0",
    "utf-16-le": rb"[^\0]\0",
}


class OpenFile(NamedTuple):
    name: str
    stream: io.BufferedReader
    path: str | None = None  # set if its bytes can be read again from there


class _Reader(io.RawIOBase):
    """Gives `peek` enough bytes to tell a file's kind, where a pipe may give only one.

    With `salvage`, a stream that was cut short ends quietly and the error is kept for later.
    """

    def __init__(self, stream: object, salvage: bool = False) -> None:
        self._stream, self._salvage = cast(io.BufferedIOBase, stream), salvage
        self._ended = False  # A terminal would wait for more after its end of input.
        self.error: EOFError | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        room, filled = memoryview(buffer), 0
        while filled < min(_START_LENGTH, len(room)) and not self._ended:
            try:
                count = self._stream.readinto1(room[filled:])
            except EOFError as error:
                if not self._salvage:
                    raise
                self.error, count = error, 0
            self._ended = count == 0
            filled += count
        return filled


def _start(stream: io.BufferedReader) -> bytes:
    return stream.peek(_START_LENGTH)[:_START_LENGTH]


def is_zip(file: OpenFile) -> bool:
    return _start(file.stream) in _ZIP_STARTS


def encoding_of(data: bytes) -> str:
    return next((name for name, start in _ENCODINGS.items() if re.match(start, data)), "utf-8")


def _member_fault(member: zipfile.ZipInfo) -> str | None:
    if member.flag_bits & 1:
        return "it is locked with a password; unzip it first"
    # `zipfile` inflates the other methods whole, so the size limits could not be kept.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "it is compressed by another method than deflate; unzip it first"
    return None


def _wanted_members(
    name: str, archive: zipfile.ZipFile, suffixes: tuple[str, ...], problems: Problems
) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    for member in archive.infolist():
        parts = PurePosixPath(member.filename.replace("\\", "/")).parts
        if not parts or member.filename.endswith(("/", "\\")) or any(map(is_system_file, parts)):
            continue
        member_name = f"{name}/{member.filename}"
        if any(part.startswith(".") and part != ".." for part in parts):
            problems.skip(member_name, "hidden")
        elif reason := reason_to_skip(parts[-1], suffixes):
            problems.skip(member_name, reason)
        else:
            yield member_name, member


def _members(
    name: str, file: IO[bytes], suffixes: tuple[str, ...], problems: Problems
) -> Iterator[OpenFile]:
    """A zip file is read as a folder would be. Nothing is written under a member's name."""
    size = file.seek(0, os.SEEK_END)
    with zipfile.ZipFile(file) as archive:
        if sum(member.compress_size for member in archive.infolist()) > size:
            raise zipfile.BadZipFile("its members claim more bytes than the zip file has")
        wanted = list(_wanted_members(name, archive, suffixes, problems))
        if not wanted:
            problems.skip(name, "a zip file with nothing to read")
        for member_name, member in wanted:
            if fault := _member_fault(member):
                problems.refuse(member_name, fault)
                continue
            try:
                with archive.open(member) as opened:
                    yield OpenFile(member_name, io.BufferedReader(_Reader(opened)))
            except (*READ_ERRORS, *_HEADER_ERRORS) as error:
                problems.refuse(member_name, cause(error))


def _open(
    path: Path, suffixes: tuple[str, ...], problems: Problems, bytes_read: ReadProgress | None
) -> Iterator[OpenFile]:
    name, real = name_of(path), os.path.realpath(path)
    is_plain = str(path) != "-" and is_file(real)
    with ExitStack() as stack:
        file = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        if bytes_read:
            stack.enter_context(bytes_read.watching(file))
        stream = cast(io.BufferedReader, file if is_plain else io.BufferedReader(_Reader(file)))
        if _start(stream) not in _ZIP_STARTS:
            yield OpenFile(name, stream, real if is_plain else None)
            return
        if not is_plain:  # A zip file's list of members is at its end.
            file = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, file)
        if workbooks.SUFFIX in suffixes and workbooks.is_workbook(file):
            yield OpenFile(name, io.BufferedReader(_Reader(file)))
        else:
            yield from _members(name, file, suffixes, problems)


def open_files(
    paths: Iterable[Path],
    suffixes: tuple[str, ...],
    problems: Problems,
    bytes_read: ReadProgress | None = None,
) -> Iterator[OpenFile]:
    """Each file, and of a zip file each member with one of the suffixes. One is open at a time."""
    for path in paths:
        try:
            yield from _open(path, suffixes, problems, bytes_read)
        except (*READ_ERRORS, *_HEADER_ERRORS) as error:
            problems.refuse(name_of(path), cause(error))


@contextmanager
def open_text(file: OpenFile, salvage: bool = False) -> Iterator[TextIO]:
    """A file's text, gzipped or not, in UTF-8, UTF-16 or UTF-32.

    With `salvage`, a gzipped file that was cut short gives all that it holds before it raises.
    That is for JSON alone, where a line that was cut short cannot pass for a whole one.
    """
    stream, unzipped = file.stream, None
    with ExitStack() as stack:
        if _start(stream).startswith(_GZIP_START):
            unzipped = _Reader(stack.enter_context(gzip.GzipFile(fileobj=stream)), salvage)
            stream = io.BufferedReader(unzipped)
        if _start(stream) in _ZIP_STARTS:
            raise zipfile.BadZipFile("it is a zip file within another; unzip it first")
        # A bad byte becomes a lone surrogate, and so spoils only the line that it is on.
        text = io.TextIOWrapper(stream, encoding_of(_start(stream)), "surrogateescape")
        stack.callback(text.detach)
        yield text
    if unzipped and unzipped.error:
        raise unzipped.error
