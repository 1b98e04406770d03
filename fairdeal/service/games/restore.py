"""Ending the games that a restored backup shows as open."""

from collections import Counter
from collections.abc import Mapping, Sequence

import sqlalchemy as sa
from msgspec.structs import replace

from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.service.games.formats import FORMATS
from fairdeal.service.store import game_rows
from fairdeal.service.store.database import Database
from fairdeal.service.store.game_rows import GameRow, State
from fairdeal.service.store.schema import games


def end_open_games(
    database: Database, later: Mapping[str, Sequence[BaseReceipt]], state: State
) -> Counter[State]:
    ended: Counter[State] = Counter()
    unsettled = sa.select(*game_rows.COLUMNS).where(games.c.state.in_(["open", "withheld"]))
    with database.writing() as connection:
        for found in connection.execute(unsettled.order_by(games.c.id).with_for_update()).all():
            row = replace(GameRow(*found), offered_on=None)  # Its master must not be published.
            signed = [receipt for receipt in later.get(row.id, ()) if receipt.is_authentic()]
            row = FORMATS[row.format].caught_up(connection, row, signed, state)
            connection.execute(game_rows.UPDATE, game_rows.changes(row))
            ended[row.state] += 1
    return ended
