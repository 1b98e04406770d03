"""One person's run of games at one table, in which every dropped deal shows."""

import time
from collections.abc import Iterable
from typing import Self, TypeVar

from fairdeal.issue.player_steps import new_seed, text_of, with_random_digits
from fairdeal.issue.private.player import PrivatePlayer
from fairdeal.issue.saved_states import SITTING_FORMAT, SavedGame, SavedSitting, read_player
from fairdeal.issue.saving import read_state
from fairdeal.issue.sitting_games import SittingGames
from fairdeal.issue.whole_deck import player as open_player
from fairdeal.issue.whole_deck.player import Player
from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.choices import SHORTEST_SEED
from fairdeal.protocol.errors import ObjectionError, OrderError
from fairdeal.protocol.formats import read_document_or_answer
from fairdeal.protocol.reading import parse, parse_if_text, read_value
from fairdeal.protocol.value_types import Given, Json, Natural
from fairdeal.verifier.api import make_policy

AnyPlayer = TypeVar("AnyPlayer", bound=Player | PrivatePlayer)


class Sitting:
    """It makes the player for each game, and keeps the tickets and receipts of them all."""

    def __init__(self, keys: Iterable[str] = (), max_dropped: int = 2) -> None:
        max_dropped = read_value(Natural, max_dropped, path=("max_dropped",))
        accepted = sorted(make_policy(keys=keys).keys)
        self._games = SittingGames(accepted, max_dropped, make_policy(), time.time)
        self._current: Player | PrivatePlayer | None = None

    def __repr__(self) -> str:
        return f"<Sitting games={len(self._games.by_id)} dropped={len(self.dropped)}>"

    def player(
        self,
        seed: str | None = None,
        *,
        seat: int | None = None,
        sealed: bool = False,
        reused: bool = False,
    ) -> Player:
        """A player for the next game. A seed that is short, or was used here, gains digits.

        So does one that is `reused`, which says that it was used outside this sitting.
        """
        seed = self._unguessable(seed, sealed, reused)
        return self._join(Player(seed, seat=seat, sealed=sealed))

    def private_player(
        self, seed: str | None = None, *, seat: int, sealed: bool = False, reused: bool = False
    ) -> PrivatePlayer:
        """As `player`, for a private deal."""
        seed = self._unguessable(seed, sealed, reused)
        return self._join(PrivatePlayer(seed, seat=seat, sealed=sealed))

    def restore_player(self, saved: Given) -> Player | PrivatePlayer:
        """A player of this sitting from its own `save`, for a client that stores it apart."""
        state = read_player(parse_if_text(saved))
        if state.game_id and state.game_id not in self._games.by_id:
            raise OrderError("this player accepted its offer outside the sitting")
        is_open = isinstance(state, open_player.SavedPlayer)
        return self._join(Player.restore(saved) if is_open else PrivatePlayer.restore(saved))

    def keep(self, receipt: Given) -> None:
        """File a receipt under its game, whether it is true or false."""
        text = text_of(receipt)
        game_id = read_document_or_answer(BaseReceipt, parse(text)).game_id
        if not (game := self._games.by_id.get(game_id)):
            raise ObjectionError(f"the receipt is of game {game_id}, which was never accepted here")
        self._games.update(game.ticket, text, protested=False)

    def leave(self) -> None:
        """Note that the person chose to stop the current game, which is then not dropped."""
        self._games.close_last("left")

    def allow_redeal(self) -> None:
        """Let one more offer through. Its ticket still lists every dropped deal."""
        self._games.redeal_allowed = True

    @property
    def current(self) -> Player | PrivatePlayer | None:
        """The player that was made or restored last."""
        return self._current

    @property
    def after(self) -> list[str]:
        """What the next ticket's `after` would be, as things stand."""
        return self._games.after()

    @property
    def needs_redeal(self) -> bool:
        """Whether the next offer would meet an objection, unless `allow_redeal` comes first."""
        return self._games.needs_redeal()

    @property
    def dropped(self) -> list[str]:
        games = self._games.by_id
        return [game_id for game_id, game in games.items() if game.outcome == "dropped"]

    @property
    def tickets(self) -> list[Json]:
        return [game.ticket.json() for game in self._games.by_id.values()]

    @property
    def receipts(self) -> list[str]:
        return [text for game in self._games.by_id.values() for text in game.receipts]

    def save(self) -> Json:
        """All that `restore` needs. It holds seeds and cards, so it stays with the person."""
        games = self._games
        saved = [
            SavedGame(game.ticket.json(), game.receipts, game.outcome, game.protested)
            for game in games.by_id.values()
        ]
        player = self._current.save() if self._current else None
        return SavedSitting(
            SITTING_FORMAT, games.max_dropped, games.keys, saved, games.redeal_allowed, player
        ).json()

    @classmethod
    def restore(cls, saved: Given) -> Self:
        """The sitting that `save` was called on, here or as `toJSON` in JavaScript."""
        state = read_state(SavedSitting, SITTING_FORMAT, saved)
        sitting = cls(state.keys, state.max_dropped)
        sitting._games.by_id = state.kept_games()
        sitting._games.redeal_allowed = state.redeal_allowed
        if state.player is not None:
            sitting.restore_player(state.player)
        return sitting

    def _join(self, player: AnyPlayer) -> AnyPlayer:
        player._keeper = self._games
        self._current = player
        return player

    def _unguessable(self, typed: str | None, sealed: bool, reused: bool) -> str | None:
        if typed is None or sealed:
            return typed  # The player draws random digits itself.
        seed = new_seed(typed, sealed=False)
        was_used = reused or any(game.ticket.seed == seed for game in self._games.by_id.values())
        return with_random_digits(seed) if was_used or len(seed) < SHORTEST_SEED else seed
