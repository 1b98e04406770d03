"""A restored `fairdeal/2` game, brought up to date with receipts from after the backup."""

from collections.abc import Sequence

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from fairdeal.issue.private.dealer_steps import Placed
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import FORMAT, TABLE, DealtCard, Offer, Receipt
from fairdeal.service.games.private.game import card_weight, placed_by, stored_steps
from fairdeal.service.store.game_rows import GameRow, State, as_text


def caught_up(
    connection: sa.Connection, row: GameRow, signed: Sequence[Receipt], state: State
) -> GameRow:
    offer, steps = msgspec.json.decode(row.offer, type=Offer), stored_steps(row)
    placed = placed_by(steps)
    listed = [DealtCard(card.position, card.to) for card in placed.values()]
    backup = Receipt(FORMAT, offer, row.seed_list, listed or None)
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
