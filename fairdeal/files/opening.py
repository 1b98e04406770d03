"""Opening files, standard input and the members of zip files."""

import io
import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, cast

from fairdeal.files.decoding import READ_ERRORS, OpenFile, PeekableReader, is_old_excel, is_zip
from fairdeal.files.find_files import JSON_SUFFIXES, is_file, is_system_file, reason_to_skip
from fairdeal.files.unread import LINK_MARK, NotRead, cause, name_of
from fairdeal.files.wrong_command import WORKBOOK_AS_RECEIPT, WrongCommand

# What `zipfile` raises, besides `READ_ERRORS`, for damage to a zip file's headers.
_HEADER_ERRORS = (ValueError, OverflowError, NotImplementedError)


class ReadProgress:
    """How many bytes of some files have been read, for a progress bar."""

    def __init__(self, paths: Sequence[Path]) -> None:
        sizes_are_known = all(str(path) != "-" and is_file(path) for path in paths)
        self.total = sum(path.stat().st_size for path in paths) if sizes_are_known else None
        self._finished = 0
        self._file: IO[bytes] | None = None

    @contextmanager
    def watching(self, file: IO[bytes]) -> Iterator[None]:
        self._file = file if self.total else None
        try:
            yield
        finally:
            self._finished, self._file = self.done(), None

    def done(self) -> int:
        return self._finished + (self._file.tell() if self._file else 0)


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise zipfile.BadZipFile("it is locked with a password; unzip it first")
    # `zipfile` inflates the other methods whole, so the size limits could not be kept.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("it is compressed by another method than deflate; unzip it first")
    try:
        return archive.open(member)
    except _HEADER_ERRORS as error:
        raise zipfile.BadZipFile(error) from None


def _wanted_members(
    name: str, archive: zipfile.ZipFile, suffixes: tuple[str, ...], not_read: NotRead
) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    for member in archive.infolist():
        parts = PurePosixPath(member.filename.replace("\\", "/")).parts
        if not parts or member.filename.endswith(("/", "\\")) or any(map(is_system_file, parts)):
            continue
        member_name = f"{name}/{member.filename}"
        if any(part.startswith(".") and part != ".." for part in parts):
            not_read.skip(member_name, "hidden")
        elif reason := reason_to_skip(parts[-1], suffixes, partial(_open_member, archive, member)):
            not_read.skip(member_name, reason)
        else:
            yield member_name, member


def _members(
    name: str, file: IO[bytes], suffixes: tuple[str, ...], not_read: NotRead
) -> Iterator[OpenFile]:
    """A zip file is read as a folder would be. Nothing is written under a member's name."""
    size = file.seek(0, os.SEEK_END)
    with zipfile.ZipFile(file) as archive:
        if sum(member.compress_size for member in archive.infolist()) > size:
            raise zipfile.BadZipFile("its members claim more bytes than the zip file has")
        wanted = list(_wanted_members(name, archive, suffixes, not_read))
        if not wanted:
            not_read.skip(name, "a zip file with nothing to read")
        for member_name, member in wanted:
            try:
                with _open_member(archive, member) as opened:
                    yield OpenFile(member_name, io.BufferedReader(PeekableReader(opened)))
            except (*READ_ERRORS, *_HEADER_ERRORS) as error:
                not_read.refuse(member_name, cause(error))


def _open(
    path: Path, suffixes: tuple[str, ...], not_read: NotRead, bytes_read: ReadProgress | None
) -> Iterator[OpenFile]:
    if LINK_MARK in str(path):
        from fairdeal.files.draw_links import document_in  # Most input has no link.

        document = io.BytesIO(document_in(str(path)))
        yield OpenFile(name_of(path), io.BufferedReader(PeekableReader(document)))
        return
    name, real = name_of(path), os.path.realpath(path)
    is_plain = str(path) != "-" and is_file(real)
    with ExitStack() as stack:
        file = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        if bytes_read:
            stack.enter_context(bytes_read.watching(file))
        stream = cast(
            io.BufferedReader, file if is_plain else io.BufferedReader(PeekableReader(file))
        )
        opened = OpenFile(name, stream, real if is_plain else None)
        if suffixes == JSON_SUFFIXES and is_old_excel(opened):
            not_read.unreadable.append(WrongCommand(name, WORKBOOK_AS_RECEIPT))
            return
        if not is_zip(opened):
            yield opened
            return
        from fairdeal.files.workbooks import is_workbook  # Most input has no zip file.

        if not is_plain:  # A zip file's list of members is at its end.
            file = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(stream, file)
        if not is_workbook(file):
            yield from _members(name, file, suffixes, not_read)
        elif suffixes == JSON_SUFFIXES:
            not_read.unreadable.append(WrongCommand(name, WORKBOOK_AS_RECEIPT))
        else:
            yield OpenFile(name, io.BufferedReader(PeekableReader(file)))


def open_files(
    paths: Iterable[Path],
    suffixes: tuple[str, ...],
    not_read: NotRead,
    bytes_read: ReadProgress | None = None,
) -> Iterator[OpenFile]:
    """Each file, and of a zip file each member with one of the suffixes. One is open at a time."""
    for path in paths:
        try:
            yield from _open(path, suffixes, not_read, bytes_read)
        except (*READ_ERRORS, *_HEADER_ERRORS) as error:
            not_read.refuse(name_of(path), cause(error))
