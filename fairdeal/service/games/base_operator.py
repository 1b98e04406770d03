"""The calls that an operator makes in every format."""

from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from fairdeal.issue.operator_steps import AnyOffer, AnyReceipt
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json, canonical
from fairdeal.service.games import shared_writes
from fairdeal.service.games.stored_game import StoredGame
from fairdeal.service.store.accounts import Caller
from fairdeal.service.store.storage import Storage
from fairdeal.service.store.transaction import Change, Create, Write

Answer = TypeVar("Answer")


class BaseOperator(Generic[AnyOffer, AnyReceipt]):
    """Every call raises `Problem` for a refusal, and may be repeated with the same result."""

    game_type: type[StoredGame[AnyOffer, AnyReceipt]]

    def __init__(self, storage: Storage, caller: Caller) -> None:
        self._storage, self._caller = storage, caller
        self._queue = f"{self.game_type.format_name} receipts of {caller.operator}"

    async def offer(self, terms: Json, idempotency_key: str | None) -> AnyReceipt:
        game_type, name = self.game_type, self._caller.operator
        retry_key = retry_terms = None
        if idempotency_key:
            retry_key = digest(f"{name}:{idempotency_key}")
            # Terms that cannot be hashed are refused later, with their cause.
            with suppress(ValueError, TypeError, RecursionError):
                retry_terms = digest(canonical(terms).decode())
        create = Create(
            self._caller,
            game_type.format_name,
            partial(shared_writes.create, game_type, terms, name, self._storage.database.vault),
            lambda unlocked: game_type(unlocked).as_offered().offer_receipt(),
            retry_key,
            retry_terms,
            game_type.needs_offered_on,
        )
        return await self._storage.writes.submit(create)

    async def take_seeds(self, game_id: str, seeds: object) -> AnyReceipt:
        return await self._change(game_id, partial(shared_writes.take_seeds, self.game_type, seeds))

    async def _change(self, game_id: str, write: Write[Answer]) -> Answer:
        change = Change(self._caller, self.game_type.format_name, game_id, write)
        return await self._storage.change_game(change)
