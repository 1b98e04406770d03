"""The receipts in the data folder, which can show that another game of the user's was played."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from fairdeal.files.find_files import ANY_SUFFIX, is_file
from fairdeal.files.json_texts import read_paths
from fairdeal.files.unread import NotRead
from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.choices import TicketSummary
from fairdeal.protocol.comparing_games import SavedGames
from fairdeal.protocol.formats import statements_of
from fairdeal.verifier.tickets import GAME_ID, saved_files


def _played_by_id(paths: Iterable[Path]) -> dict[str, bool]:
    """For each game in these files, whether a validly signed receipt states a hand or a card."""
    played: dict[str, bool] = {}
    for receipt in read_paths(BaseReceipt, paths, NotRead(), ANY_SUFFIX):
        shows_play = receipt.is_authentic() and statements_of([receipt]).hand_count > 0
        played[receipt.game_id] = played.get(receipt.game_id, False) or shows_play
    return played


class _SavedReceipts:
    """Nothing is read until it is needed, and a file named for a game only for that game."""

    @cached_property
    def _paths(self) -> dict[str | None, list[Path]]:
        """By the game id that is the file's name, or else under None."""
        paths = defaultdict(list)
        for path in map(Path, filter(is_file, saved_files("receipts", NotRead()))):
            paths[path.stem if GAME_ID.fullmatch(path.stem) else None].append(path)
        return dict(paths)

    @cached_property
    def _in_other_files(self) -> dict[str, bool]:
        return _played_by_id(self._paths.get(None, ()))

    def has_receipt(self, game_id: str) -> bool:
        return game_id in self._paths or game_id in self._in_other_files

    def was_played(self, game_id: str) -> bool:
        in_own_file = _played_by_id(self._paths.get(game_id, ()))
        return in_own_file.get(game_id, False) or self._in_other_files.get(game_id, False)


def saved_games(tickets: Mapping[str, Sequence[TicketSummary]]) -> SavedGames:
    receipts = _SavedReceipts()
    return SavedGames(tickets, receipts.has_receipt, receipts.was_played)
