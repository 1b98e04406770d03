"""The one table of formats, for the commands that go through stored games of them all."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from fairdeal.service.games.private import restore as private_restore
from fairdeal.service.games.private.game import PrivateGame
from fairdeal.service.games.stored_game import StoredGame
from fairdeal.service.games.whole_deck import restore as whole_deck_restore
from fairdeal.service.games.whole_deck.game import WholeDeckGame
from fairdeal.service.store.game_rows import GameRow, State


class Format(NamedTuple):
    game_type: type[StoredGame[Any, Any]]
    # Ends a restored game, given the receipts that the service signed after the backup.
    caught_up: Callable[[sa.Connection, GameRow, Sequence[Any], State], GameRow]


FORMATS = {
    WholeDeckGame.format_name: Format(WholeDeckGame, whole_deck_restore.caught_up),
    PrivateGame.format_name: Format(PrivateGame, private_restore.caught_up),
}
