"""Ending the games that a restored backup shows as open."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from msgspec.structs import replace

from fairdeal.issue.private.dealer_steps import Placed
from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import FORMAT as PRIVATE_FORMAT
from fairdeal.protocol.private.documents import TABLE, DealtCard
from fairdeal.protocol.private.documents import Receipt as PrivateReceipt
from fairdeal.protocol.whole_deck.checks import OpenStatements
from fairdeal.service.games.private_game import (
    card_weight,
    decode_private_offer,
    placed_by,
    stored_steps,
)
from fairdeal.service.store import game_rows
from fairdeal.service.store.database import Database
from fairdeal.service.store.game_rows import GameRow, State, as_text
from fairdeal.service.store.schema import games, plays


def _open_caught_up(
    connection: sa.Connection, row: GameRow, signed: Sequence[Any], state: State
) -> GameRow:
    """A restored game, brought up to date with what the service signed after the backup."""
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


def _private_caught_up(row: GameRow, signed: Sequence[Any], state: State) -> GameRow:
    """The same for a private deal."""
    offer, steps = decode_private_offer(row.offer), stored_steps(row)
    placed = placed_by(steps)
    listed = [DealtCard(card.position, card.to) for card in placed.values()]
    backup = PrivateReceipt(PRIVATE_FORMAT, offer, row.seed_list, listed or None)
    game = PrivateStatements([backup, *signed])

    # A receipt does not say whose it is, so a seat's card that it shows may be that seat's secret.
    nothing_is_secret = bool(offer.reveal and game.masters)
    changed = []
    for position in game.stated:
        to = min(game.recipients[position], key=str)
        face_up = position in game.labels and (to == TABLE or nothing_is_secret)
        if position not in placed or (face_up and not placed[position].face_up):
            changed.append(Placed(position, to, face_up))
    if changed:
        weight = row.weight + len(changed) * card_weight(offer)
        row = replace(row, steps=as_text([*steps, changed]), dealing=True, weight=weight)
    if game.seed_lists:
        row = replace(row, seeds=as_text(min(game.seed_lists)))
    row = replace(row, known=max(row.known, len(game.stated) + game.missing_count))
    if row.known > len(game.stated):  # A card's record is lost, so any end would count wrongly.
        return replace(row, state="withheld")
    if game.plays:
        play = as_text(game.plays[min(game.plays)])
        row = replace(row, play=play, weight=row.weight + len(play))
    return replace(row, state=game.ended or state)


def end_open_games(
    database: Database, later: Mapping[str, Sequence[BaseReceipt]], state: State
) -> Counter[State]:
    ended: Counter[State] = Counter()
    unsettled = sa.select(*game_rows.COLUMNS).where(games.c.state.in_(["open", "withheld"]))
    with database.writing() as connection:
        for found in connection.execute(unsettled.order_by(games.c.id).with_for_update()).all():
            row = replace(GameRow(*found), offered_on=None)  # Its master must not be published.
            signed = [receipt for receipt in later.get(row.id, ()) if receipt.is_authentic()]
            if row.format == PRIVATE_FORMAT:
                row = _private_caught_up(row, signed, state)
            else:
                row = _open_caught_up(connection, row, signed, state)
            connection.execute(game_rows.UPDATE, game_rows.changes(row))
            ended[row.state] += 1
    return ended
