"""For a game's commands: the user's data folder, and new files."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from fairdeal.cli.new_files import create_new
from fairdeal.files import data_folder
from fairdeal.files.unread import NotRead
from fairdeal.files.whole_files import write_secret, write_whole
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json
from fairdeal.verifier.tickets import read_saved

__all__ = ["DataFolder", "SaveFile", "create_new", "write_whole"]

Saved = TypeVar("Saved")


class SaveFile:
    """A JSON file that only its owner can read, and a lock that keeps other processes from it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = FileLock(path.with_suffix(".lock"))

    def read(self, kind: type[Saved]) -> Saved:
        """Raises ValueError if it is damaged. That error may quote the file, so hide any secret."""
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=kind)
        except RecursionError:
            raise ValueError("it is nested too deep") from None

    def write(self, value: object) -> None:
        """Replace the file, durably and in one step."""
        write_secret(self.path, msgspec.json.encode(value).decode())

    def close(self) -> None:
        self.lock.release(force=True)

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self.close()
        self.path.with_suffix(".lock").unlink(missing_ok=True)


class DataFolder:
    """The tickets and receipts that `verify` and `audit` find, and one game's own files."""

    def __init__(self, game: str) -> None:
        self._game = game

    def file(self, name: str) -> SaveFile:
        """One of the game's files, such as `games/1.json`. It is not locked yet."""
        return SaveFile(data_folder.folder() / self._game / name)

    def unused_files(self, folder: str) -> Iterator[SaveFile]:
        """The files that no process has locked, newest first.

        Each is given locked, and is released if the caller goes on to the next.
        """
        times = {}
        for path in (data_folder.folder() / self._game / folder).glob("*.json"):
            with suppress(FileNotFoundError):  # Another process has just deleted it.
                times[path] = path.stat().st_mtime
        for path in sorted(times, key=times.__getitem__, reverse=True):
            file = SaveFile(path)
            try:
                file.lock.acquire(blocking=False)
            except Timeout:
                continue
            if path.exists():
                yield file
            file.close()

    def save_ticket(self, ticket: Json) -> Path:
        """The seat is in the name because two people at one table may share a data folder."""
        name = f"{ticket['game_id']}-{ticket.get('seat', 'any')}.json"
        path = data_folder.folder() / "tickets" / name
        write_secret(path, json.dumps(ticket) + "\n")
        return path

    def save_receipt(self, game_id: str, receipt: Json) -> Path:
        path = data_folder.folder() / "receipts" / f"{game_id}.json"
        write_secret(path, json.dumps(receipt) + "\n")
        return path

    def seats_in(self, game_id: str) -> set[int]:
        """The seats that the saved tickets of this game name."""
        tickets = read_saved((game_id,), NotRead()).tickets
        return {ticket.seat for ticket in tickets if isinstance(ticket.seat, int)}

    def seed_was_used(self, seed: str) -> bool:
        """Whether any saved ticket holds this seed."""
        seed_hash, games = digest(seed), read_saved((), NotRead()).others.values()
        return any(ticket.seed_hash == seed_hash for tickets in games for ticket in tickets)
