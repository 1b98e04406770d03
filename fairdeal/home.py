"""The user's data folder, and writes that leave either the old file or the whole new one."""

import json
import os
import tempfile
from collections.abc import Container
from pathlib import Path

from fairdeal.core.documents import Json


def folder() -> Path:
    if chosen := os.environ.get("FAIRDEAL_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("fairdeal", appauthor=False)


def write(path: Path, text: str) -> None:
    """Replace a file durably. Only its owner can read it, since it may hold a secret."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    if os.name == "posix":  # The new name is durable only once its folder is.
        handle = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def save_ticket(ticket: Json) -> Path:
    """The seat is in the name because two people at one table may share a data folder."""
    path = folder() / "tickets" / f"{ticket['game_id']}-{ticket.get('seat', 'any')}.json"
    write(path, json.dumps(ticket) + "\n")
    return path


def save_receipt(game_id: str, receipt: Json) -> Path:
    path = folder() / "receipts" / f"{game_id}.json"
    write(path, json.dumps(receipt) + "\n")
    return path


def ticket_paths(game_ids: Container[str] | None = None) -> list[Path]:
    """The saved tickets of these games, or of all. A ticket's name starts with its game id."""
    paths = sorted((folder() / "tickets").glob("*.json"))
    return [path for path in paths if game_ids is None or path.name[:64] in game_ids]
