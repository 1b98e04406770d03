"""An open file's text, whether it is gzipped or not, and in any of Unicode's encodings."""

import gzip
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple, TextIO, cast

READ_ERRORS = (OSError, EOFError, zlib.error, UnicodeError, zipfile.BadZipFile)

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")  # An empty zip file has the second.
_GZIP_START = b"\x1f\x8b"
_START_LENGTH = 4
_OLD_EXCEL_START = b"\xd0\xcf\x11\xe0"  # A workbook with a password starts so too.


class OpenFile(NamedTuple):
    name: str
    stream: io.BufferedReader
    path: str | None = None  # set if its bytes can be read again from there


class PeekableReader(io.RawIOBase):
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


def is_old_excel(file: OpenFile) -> bool:
    return _start(file.stream) == _OLD_EXCEL_START


@contextmanager
def open_text(file: OpenFile, salvage: bool = False) -> Iterator[TextIO]:
    """A file's text, gzipped or not, in UTF-8, UTF-16 or UTF-32.

    With `salvage`, a gzipped file that was cut short gives all that it holds before it raises.
    That is for JSON alone, where a line that was cut short cannot pass for a whole one.
    """
    stream, unzipped = file.stream, None
    with ExitStack() as stack:
        if _start(stream).startswith(_GZIP_START):
            unzipped = PeekableReader(stack.enter_context(gzip.GzipFile(fileobj=stream)), salvage)
            stream = io.BufferedReader(unzipped)
        if _start(stream) in _ZIP_STARTS:
            raise zipfile.BadZipFile("it is a zip file within another; unzip it first")
        # A bad byte becomes a lone surrogate, and so spoils only the line that it is on.
        text = io.TextIOWrapper(stream, json.detect_encoding(_start(stream)), "surrogateescape")
        stack.callback(text.detach)
        yield text
    if unzipped and unzipped.error:
        raise unzipped.error
