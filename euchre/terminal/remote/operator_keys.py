"""The key that signed the last game at each server, so that the player is told of a change."""

from contextlib import suppress
from typing import Literal

import msgspec

from euchre.terminal.saved_files import DATA
from fairdeal.plugin.console import Console
from fairdeal.plugin.files import SaveFile

_NAME = "operator-keys.json"


class _Keys(msgspec.Struct, frozen=True):
    format: Literal["fairdeal-euchre-keys/1"] = "fairdeal-euchre-keys/1"
    by_server: dict[str, str] = {}


def _read(file: SaveFile) -> _Keys:
    try:
        return file.read(_Keys)
    except FileNotFoundError:
        return _Keys()


def warning(out: Console, server: str, key: str) -> str:
    """What to tell the player of this offer's key. It is empty if there is nothing to tell."""
    file = DATA.file(_NAME)
    try:
        earlier = _read(file).by_server.get(server, key)
    except (OSError, ValueError):
        out.warn(f"{file.path} cannot be read, so the key was not compared with your last game's")
        return ""
    if earlier == key:
        return ""
    return (
        f"The operator's key has changed since your last game here, from {earlier[:16]}... to "
        f"{key[:16]}... Operators do change keys, but if this one announced none, someone else "
        "may be running the table."
    )


def remember(server: str, key: str) -> None:
    """A damaged file is left as it is, and `warning` has named it."""
    file = DATA.file(_NAME)
    with suppress(OSError, ValueError), file.lock:
        keys = _read(file)
        keys.by_server[server] = key
        file.write(keys)
