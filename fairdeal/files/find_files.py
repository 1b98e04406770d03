"""From the paths that a user names to the files that are read."""

import glob
import io
import os
from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from fairdeal.files.decoding import READ_ERRORS, OpenFile, PeekableReader, open_text
from fairdeal.files.unread import NotRead, cause, name_of
from fairdeal.files.wrong_command import names_a_format

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
ANY_SUFFIX = ("",)

_HEAD = 2**16
# Windows leaves wildcards to the program. Typer would expand every argument, a seed too.
_EXPAND_WILDCARDS = os.name == "nt"


def is_file(path: Path | str) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)


def is_folder(path: Path) -> bool:
    return str(path) != "-" and os.path.isdir(path)  # noqa: PTH112 (Path.is_dir can raise)


def is_system_file(name: str) -> bool:
    """Whether it is one that macOS adds to folders and zip files, unseen by their owner."""
    return name in (".DS_Store", "__MACOSX") or name.startswith("._")


def _holds_documents(open_it: Callable[[], IO[bytes]]) -> bool:
    """Whether a file starts as JSON does, and names one of our formats or is too long to tell."""
    try:
        with open_it() as stream:
            file = OpenFile("", io.BufferedReader(PeekableReader(stream)))
            with open_text(file) as text:
                head = text.read(_HEAD)
    except READ_ERRORS:
        return False
    return head.lstrip().startswith(("{", "[")) and (names_a_format(head) or len(head) == _HEAD)


def reason_to_skip(
    name: str, suffixes: tuple[str, ...], open_it: Callable[[], IO[bytes]]
) -> str | None:
    """Why a file within a folder or a zip file is not read, if it is not."""
    if name.startswith("."):
        return "hidden"
    if name.lower().removesuffix(".gz").endswith((*suffixes, ".zip")):
        return None
    if suffixes == JSON_SUFFIXES:
        return None if _holds_documents(open_it) else "neither a receipt nor a ticket"
    return f"not named {', '.join(suffixes)} or .zip"


def _open_plain_file(path: Path) -> IO[bytes]:
    if not is_file(path):
        raise OSError("not a plain file")
    return path.open("rb")


def walk(root: Path, errors: list[OSError]) -> Iterator[tuple[str, list[str], list[str]]]:
    """As `os.walk`, in order and through links, but never twice through one folder."""
    walked = set()
    for folder, folders, names in os.walk(root, onerror=errors.append, followlinks=True):
        real = os.path.realpath(folder)
        if real in walked:
            folders.clear()
            continue
        walked.add(real)
        folders[:] = sorted(name for name in folders if not is_system_file(name))
        yield folder, folders, sorted(name for name in names if not is_system_file(name))


def _in_folder(
    root: Path, suffixes: tuple[str, ...], named: Container[Path], not_read: NotRead
) -> Iterator[Path]:
    errors: list[OSError] = []
    for folder, folders, names in walk(root, errors):
        for name in [name for name in folders if name.startswith(".")]:
            folders.remove(name)
            not_read.skip(name_of(Path(folder, name)), "hidden")
        for name in names:
            path = Path(folder, name)
            open_it = partial(_open_plain_file, path)
            if path not in named and (reason := reason_to_skip(name, suffixes, open_it)):
                not_read.skip(name_of(path), reason)
            elif is_file(path):
                yield path
            else:  # A pipe with no writer would block for ever.
                not_read.refuse(name_of(path), "not a plain file")
    for error in errors:
        not_read.refuse(name_of(error.filename), cause(error))


def expanded(paths: Iterable[Path]) -> list[Path]:
    """Each path once, with wildcards expanded where the shell has not done so."""
    found = []
    for path in paths:
        matches = []
        if _EXPAND_WILDCARDS and not os.path.lexists(path):
            matches = sorted(glob.glob(str(path)))  # noqa: PTH207 (the pattern may be absolute)
        found += [Path(match) for match in matches] or [path]
    return list(dict.fromkeys(found))


def find(paths: Iterable[Path], suffixes: tuple[str, ...], not_read: NotRead) -> list[Path]:
    """The files named, and within each folder the visible ones that are not to be skipped."""
    named = dict.fromkeys(expanded(paths))
    found = []
    for path in named:
        if not is_folder(path):
            found.append(path)
        elif within := list(_in_folder(path, suffixes, named, not_read)):
            found += within
        else:
            not_read.skip(name_of(path), "a folder with nothing to read")
    return list(dict.fromkeys(found))
