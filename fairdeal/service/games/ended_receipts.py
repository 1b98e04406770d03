"""The receipts that `fairdeal export` writes."""

from collections.abc import Iterator

from fairdeal.protocol.base_documents import BaseReceipt
from fairdeal.protocol.private import documents as private_documents
from fairdeal.service.games.open_game import OpenGame
from fairdeal.service.games.private_game import PrivateGame
from fairdeal.service.store.database import Database
from fairdeal.service.store.queries import ended_games


def ended_receipts(
    database: Database, operator: str, with_masters: bool = False
) -> Iterator[BaseReceipt]:
    """One for each of an operator's games that is over. A withheld game never has its master."""
    with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        for unlocked in ended_games(database, connection, operator):
            if unlocked.row.format == private_documents.FORMAT:
                dealing = PrivateGame(unlocked).as_it_stands()
                yield (
                    dealing.auditor_receipt()
                    if with_masters and dealing.ended
                    else dealing.receipt()
                )
            else:
                game = OpenGame(unlocked)
                yield game.receipt(game.read_plays(connection))
