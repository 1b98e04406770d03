"""Games in progress, kept in the data folder so that a crash costs nothing."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import msgspec
from filelock import FileLock, Timeout

from euchre.match import Match
from fairdeal import Player
from fairdeal.core.open.documents import Offer
from fairdeal.core.secret import HidesSecrets
from fairdeal.inputs import data_folder


class _Saved(HidesSecrets, msgspec.Struct, frozen=True):
    format: Literal["fairdeal-euchre-save/1"]
    master: str
    offer: Offer
    seed: str
    actions: list[tuple[str, ...]]  # of each hand dealt
    ended: bool  # the master may be out, so nothing more may be played


class Save:
    """One game's file, and the lock that keeps a second terminal from playing it too."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False)

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(data_folder.folder() / "euchre" / "games" / f"{match.dealer.game_id}.json")

    @classmethod
    def unfinished(cls) -> Iterator[Self]:
        """The games that no one is playing, newest first, each locked as it is given."""
        paths = (data_folder.folder() / "euchre" / "games").glob("*.json")
        for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
            with suppress(Timeout):
                (save := cls(path))._lock.acquire()
                if path.exists():
                    yield save

    def write(self, match: Match, seed: str, ended: bool = False) -> None:
        if not self._lock.is_locked:
            self._lock.acquire()
        saved = _Saved(
            "fairdeal-euchre-save/1", match.master, match.offer, seed, match.actions, ended
        )
        data_folder.write(self.path, msgspec.json.encode(saved).decode())

    def read(self) -> tuple[Match, Player, bool]:
        """The game as it stood, its player, and whether it had ended. Raises ValueError."""
        try:
            saved = msgspec.json.decode(self.path.read_bytes(), type=_Saved)
            match, player = Match(saved.master, saved.offer), Player(saved.seed, seat=0)
            player.accept(match.dealer.offer())
            match.begin(saved.seed)
            for actions in saved.actions:
                if match.is_open:
                    match.close()
                cards = match.deal()
                player.see(cards.n, (cards.dealt or [])[0])
                for action in actions:
                    match.act(action)
        except (msgspec.MsgspecError, ValueError, RuntimeError):
            # The cause could quote the master or a hidden card.
            raise ValueError(f"the saved game {self.path} is damaged") from None
        return match, player, saved.ended

    def release(self) -> None:
        self._lock.release()

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self.release()
        self.path.with_suffix(".lock").unlink(missing_ok=True)
