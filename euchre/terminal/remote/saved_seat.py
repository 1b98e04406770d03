"""Seats at servers, kept in the data folder so that a killed client gets its own back."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import msgspec
from filelock import FileLock, Timeout

from euchre.rooms.messages import Seated
from euchre.terminal.remote.seat_log import Notes
from fairdeal.cli.render.output import complain
from fairdeal.core.secret import HidesSecrets
from fairdeal.inputs import data_folder


class Claim(HidesSecrets, msgspec.Struct, kw_only=True):
    format: Literal["fairdeal-euchre-seat/1"]
    server: str
    room: str | None  # as it was asked for: a code, NEW, or None for a game against bots
    name: str
    seated: Seated
    bots: list[str] | None  # the seats asked for in a game against bots
    notes: Notes | None = None


def _folder() -> Path:
    return data_folder.folder() / "euchre" / "seats"


class SeatFile:
    """One seat's file, and the lock that keeps a second terminal from taking it too."""

    def __init__(self, claim: Claim, path: Path, lock: FileLock) -> None:
        self.claim, self.path, self._lock = claim, path, lock

    @classmethod
    def new(cls, claim: Claim) -> Self:
        path = _folder() / f"{claim.seated.code[:4]}-{secrets.token_hex(8)}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        (lock := FileLock(path.with_suffix(".lock"))).acquire()
        (file := cls(claim, path, lock)).write()
        return file

    @classmethod
    def find(cls, fits: Callable[[Claim], bool]) -> Self | None:
        """The newest fitting seat that no terminal is sitting in."""
        dated = []
        for path in _folder().glob("*.json"):
            with suppress(FileNotFoundError):  # Its game has just ended.
                dated.append((path.stat().st_mtime, path))
        for _, path in sorted(dated, reverse=True):
            lock = FileLock(path.with_suffix(".lock"), blocking=False)
            try:
                lock.acquire()
                if fits(claim := msgspec.json.decode(path.read_bytes(), type=Claim)):
                    return cls(claim, path, lock)
            except (Timeout, FileNotFoundError):
                pass
            except (msgspec.MsgspecError, ValueError, RecursionError):
                complain(f"the saved seat {path} is damaged, and is left as it is")
            lock.release()
        return None

    def write(self) -> None:
        data_folder.write(self.path, msgspec.json.encode(self.claim).decode())

    def close(self) -> None:
        self._lock.release()

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self.close()
        self.path.with_suffix(".lock").unlink(missing_ok=True)
