"""Ending the games that a restored backup shows as open."""

from collections import Counter
from collections.abc import Mapping, Sequence

import sqlalchemy as sa
from msgspec.structs import replace

from fairdeal.core.open.checks import OpenStatements
from fairdeal.core.open.documents import Receipt
from fairdeal.server.store import game_rows
from fairdeal.server.store.database import Database
from fairdeal.server.store.game_rows import GameRow, State, as_text
from fairdeal.server.store.schema import games, plays


def _caught_up(
    connection: sa.Connection, row: GameRow, receipts: Sequence[Receipt], state: State
) -> GameRow:
    """A restored game, brought up to date with what the service signed after the backup."""
    if not (signed := [receipt for receipt in receipts if receipt.is_authentic()]):
        return replace(row, state="withheld" if row.known > row.closed else state)
    game = OpenStatements(signed)
    row = replace(row, known=max(row.known, game.last))
    if game.seed_lists:
        row = replace(row, seeds=as_text(min(game.seed_lists)))
    while (n := row.closed + 1) in game.hands:
        if (play := game.hands[n][0].hand.play) is not None:
            connection.execute(plays.insert(), {"game": row.id, "n": n, "play": as_text(play)})
        row = replace(row, closed=n, dealing=False)
    if row.known > row.closed:  # A hand's record is lost, so any whole receipt would differ.
        return replace(row, state="withheld")
    return replace(row, state=game.ended or state)


def end_open_games(
    database: Database, later: Mapping[str, Sequence[Receipt]], state: State
) -> Counter[State]:
    ended: Counter[State] = Counter()
    unsettled = sa.select(*game_rows.COLUMNS).where(games.c.state.in_(["open", "withheld"]))
    with database.writing() as connection:
        for found in connection.execute(unsettled.order_by(games.c.id).with_for_update()).all():
            row = _caught_up(connection, GameRow(*found), later.get(found.id, ()), state)
            connection.execute(game_rows.UPDATE, game_rows.changes(row))
            ended[row.state] += 1
    return ended
