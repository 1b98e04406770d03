"""A restored `fairdeal/1` game, brought up to date with receipts from after the backup."""

from collections.abc import Sequence

import sqlalchemy as sa
from msgspec.structs import replace

from fairdeal.protocol.whole_deck.checks import OpenStatements
from fairdeal.protocol.whole_deck.documents import Receipt
from fairdeal.service.store.game_rows import GameRow, State, as_text
from fairdeal.service.store.schema import plays


def caught_up(
    connection: sa.Connection, row: GameRow, signed: Sequence[Receipt], state: State
) -> GameRow:
    if not signed:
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
