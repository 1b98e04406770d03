"""Building receipts, without letting large ones hold up other calls."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from fairdeal.issue.operator_steps import AnyOffer, AnyReceipt
from fairdeal.service import deadlines
from fairdeal.service.games import shared_writes
from fairdeal.service.games.stored_game import StoredGame
from fairdeal.service.store.database import Database
from fairdeal.service.store.storage import Storage
from fairdeal.service.store.transaction import Change

LARGE = 50_000  # This `StoredGame.cost` takes a few milliseconds.

Answer = TypeVar("Answer")
AnyGame = TypeVar("AnyGame", bound=StoredGame[Any, Any])


async def as_of_now(storage: Storage, game: AnyGame) -> AnyGame:
    """The game, expired if it is due."""
    if game.row.is_due(time.time()):
        # Its master goes out only once the expiry is stored. If that has to wait for a lock,
        # the answer is the game as it stands.
        with suppress(TimeoutError):
            async with asyncio.timeout(deadlines.OPTIONAL_WRITE):
                expiry = Change(None, game.format_name, game.row.id, shared_writes.expire)
                return type(game)(await storage.change_game(expiry))
    return game


async def build(storage: Storage, queue: str, cost: int, work: Callable[[], Answer]) -> Answer:
    """Large answers in one queue are built one at a time, which bounds the memory used."""
    return work() if cost < LARGE else await storage.game_threads.run_in_order(queue, work)


async def whole_receipt(
    storage: Storage, queue: str, game: StoredGame[AnyOffer, AnyReceipt]
) -> AnyReceipt:
    def with_plays(database: Database) -> AnyReceipt:
        with database.engine.connect() as connection:
            plays = game.read_plays(connection)
        return game.public_receipt(plays)

    if not game.has_plays:
        return await build(storage, queue, game.cost(), partial(game.public_receipt, {}))
    if game.cost() < LARGE:
        return await storage.read(with_plays)
    return await storage.game_threads.run_in_order(queue, partial(with_plays, storage.database))


async def public_receipt(storage: Storage, game: StoredGame[AnyOffer, AnyReceipt]) -> AnyReceipt:
    """For anyone who knows the game's id."""
    return await whole_receipt(storage, "public receipts", await as_of_now(storage, game))
