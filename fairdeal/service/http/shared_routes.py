"""The routes that every format has."""

from typing import Annotated, Any, NamedTuple

from fastapi import FastAPI, Header, Query, Request, Response

from fairdeal.protocol.value_types import Part
from fairdeal.service.games import receipts
from fairdeal.service.games.base_operator import BaseOperator
from fairdeal.service.http.bodies import ANY_ORIGIN, answer, caller_of, read_given, read_members
from fairdeal.service.http.downloads import Budget
from fairdeal.service.http.openapi import Seeds, described
from fairdeal.service.http.rates import address
from fairdeal.service.problems import Problem
from fairdeal.service.store import queries
from fairdeal.service.store.game_rows import State
from fairdeal.service.store.storage import Storage


class Version(NamedTuple):
    """Where one format's routes are, and how the OpenAPI document describes them."""

    path: str
    operator_type: type[BaseOperator[Any, Any]]
    terms: type[Part]
    offered: type[Part]
    receipt: type[Part]
    names: tuple[str, str, str, str]  # of the routes below. Generated clients use them.


def add_shared_routes(app: FastAPI, storage: Storage, budget: Budget, version: Version) -> None:
    path, game_type = version.path, version.operator_type.game_type
    offer_name, seeds_name, receipt_name, list_name = version.names

    @app.post(path, name=offer_name, **described(version.offered, version.terms, status=201))
    async def offer(
        request: Request, idempotency_key: Annotated[str | None, Header(max_length=255)] = None
    ) -> Response:
        """Commit to a new master. Show players the offer before taking their seeds."""
        operator = version.operator_type(storage, caller_of(request))
        receipt = await operator.offer(await read_members(request, version.terms), idempotency_key)
        game_id = receipt.game_id
        return answer(version.offered(game_id, receipt), 201, {"Location": f"{path}/{game_id}"})

    @app.put(path + "/{id}/seeds", name=seeds_name, **described(version.receipt, Seeds))
    async def take_seeds(request: Request, id: str) -> Response:
        """Hand in the players' seeds."""
        operator = version.operator_type(storage, caller_of(request))
        body = await read_given(request, Seeds)
        if "player_seeds" not in body:
            raise Problem(422, "missing member `player_seeds`", "player_seeds")
        return answer(await operator.take_seeds(id, body["player_seeds"]))

    @app.get(path + "/{id}", name=receipt_name, **described(version.receipt, public=True))
    async def public_receipt(request: Request, id: str) -> Response:
        """All that is public of a game so far: never an open hand, or a card that is face down."""
        unlocked = await storage.read_game(game_type.format_name, id, owner=None)
        if request.scope["caller"]:
            game = game_type(unlocked)
        else:
            game = budget.admit(game_type, unlocked, address(request.scope))
        return answer(await receipts.public_receipt(storage, game), headers=ANY_ORIGIN)

    @app.get(path, name=list_name, **described(queries.Page))
    async def list_games(
        request: Request,
        state: State | None = None,
        after: Annotated[str | None, Query(pattern="^[0-9a-f]{64}$")] = None,
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    ) -> Response:
        """The operator's games of this version, a page at a time."""
        caller = caller_of(request)
        await storage.require_active(caller)
        wanted = (caller.operator, game_type.format_name, state, after, limit)
        return answer(await storage.read(lambda database: queries.page(database, *wanted)))
