"""The service's `fairdeal/2` calls."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fairdeal.protocol.private.documents import FORMAT, Receipt
from fairdeal.protocol.value_types import Json
from fairdeal.service.games import private_steps
from fairdeal.service.games.private_game import PrivateGame, StepAnswer, leaf_count
from fairdeal.service.http import downloads
from fairdeal.service.http.problems import Problem
from fairdeal.service.service import PUBLIC_QUEUE, Service
from fairdeal.service.store.accounts import Caller

Answer = TypeVar("Answer")


class PrivateService:
    """Every method raises `Problem` for a refusal, and may be repeated with the same result."""

    def __init__(self, service: Service) -> None:
        self._service = service

    async def create(self, caller: Caller, terms: Json, retry_key: str | None) -> Receipt:
        receipt: Receipt = await self._service.add_game(
            caller, FORMAT, terms, retry_key, private_steps.create, private_steps.offer_again
        )
        return receipt

    async def take_seeds(self, caller: Caller, game_id: str, seeds: object) -> Receipt:
        step = partial(private_steps.take_seeds, seeds)
        receipt: Receipt = await self._service.change(caller, FORMAT, game_id, step)
        return receipt

    async def step(
        self, caller: Caller, game_id: str, n: int, deal: object, show: object
    ) -> StepAnswer:
        step = partial(private_steps.step, n, deal, show)
        game = PrivateGame(await self._service.change(caller, FORMAT, game_id, step))
        weight = game.answer_weight(game.steps[n - 1])
        return await self._build(game, partial(game.answer, n), caller, weight)

    async def end(self, caller: Caller, game_id: str, ended: object, play: object) -> Receipt:
        step = partial(private_steps.end, ended, play)
        game = PrivateGame(await self._service.change(caller, FORMAT, game_id, step))
        return await self._build(game, game.as_it_stands().receipt, caller)

    async def receipt(self, game_id: str) -> Receipt:
        """All that is public so far."""
        game = PrivateGame(await self._service.current(FORMAT, game_id))
        return await self._build(game, game.as_it_stands().receipt, None)

    async def seat_receipt(self, caller: Caller, game_id: str, seat: int) -> Receipt:
        await self._service.require_active(caller)
        game = PrivateGame(await self._service.current(FORMAT, game_id, caller))
        if not 0 <= seat < game.offer.seat_count:
            raise Problem(404, f"this game's seats are 0 to {game.offer.seat_count - 1}")
        return await self._build(game, partial(game.as_it_stands().receipt, seat), caller)

    async def _build(
        self, game: PrivateGame, build: Callable[[], Answer], caller: Caller | None, weight: int = 0
    ) -> Answer:
        """`weight` is the answer's, if that can be more than the game's whole receipt."""
        if max(weight, downloads.cost(game.row, leaf_count(game.offer))) < downloads.LARGE:
            return build()
        # Large answers in one queue are built one at a time, which bounds the memory used.
        queue = f"private deals of {caller.operator}" if caller else PUBLIC_QUEUE
        return await self._service.game_threads.run_in_order(queue, build)
