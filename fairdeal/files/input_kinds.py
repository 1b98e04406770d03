"""Telling, before anything is read in full, which kind of input a command was given."""

import io
import json
import sys
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from fairdeal.files import workbooks, wrong_command
from fairdeal.files.decoding import READ_ERRORS, open_text
from fairdeal.files.find_files import JSON_SUFFIXES, find, is_file, is_folder, walk
from fairdeal.files.opening import open_files
from fairdeal.files.unread import NotRead

BRIDGE_SUFFIXES = (".sqd", ".sqk", ".pbn")
HISTORY_SUFFIXES = (*JSON_SUFFIXES, ".csv", ".tsv", *workbooks.SUFFIXES)

_HEAD = 2**16


def _names_within(path: Path) -> list[str]:
    if is_folder(path):
        return [name for _, _, names in walk(path, []) for name in names]
    if is_file(path):
        with suppress(*READ_ERRORS, ValueError, NotImplementedError), zipfile.ZipFile(path) as zip_:
            return zip_.namelist()
    return []


def is_bridge_event(paths: Sequence[Path]) -> bool:
    """Whether a bridge file is named, or a folder or zip file holds a description."""
    if any(path.suffix.lower() in BRIDGE_SUFFIXES for path in paths):
        return True
    return any(name.lower().endswith(".sqd") for path in paths for name in _names_within(path))


def _heads(paths: Sequence[Path]) -> Iterator[str | None]:
    """The start of each file, or None for a workbook. No pipe loses a byte to this."""
    ignored = NotRead()
    for path in paths:
        if str(path) == "-":
            start = cast(io.BufferedReader, sys.stdin.buffer).peek(_HEAD)
            yield start.decode(json.detect_encoding(start), "replace")
            continue
        plain = filter(is_file, find([path], HISTORY_SUFFIXES, ignored))
        for file in open_files(plain, HISTORY_SUFFIXES, ignored):
            with suppress(*READ_ERRORS):
                if workbooks.starts_as_one(file):
                    yield None if file.name.lower().endswith(workbooks.SUFFIXES) else ""
                    continue
                with open_text(file) as text:
                    head = text.read(_HEAD)
                yield head


def is_history(paths: Sequence[Path]) -> bool:
    """Whether some file is another site's history, and none holds fairdeal's own documents."""
    found = False
    for head in _heads(paths):
        if head and wrong_command.names_a_format(head):
            return False
        found = found or head is None or wrong_command.is_history(head)
    return found
