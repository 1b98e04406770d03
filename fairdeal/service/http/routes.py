"""The calls under /v1."""

from functools import partial
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from fairdeal.protocol.whole_deck.documents import FORMAT, Cards, Receipt
from fairdeal.service.http.bodies import (
    ANY_ORIGIN,
    RetryKey,
    answer,
    caller_of,
    read_given,
    read_members,
    read_seeds,
)
from fairdeal.service.http.openapi import Closing, End, Keys, Offered, Seeds, Terms, described
from fairdeal.service.http.problems import Problem
from fairdeal.service.http.rates import address
from fairdeal.service.service import Service
from fairdeal.service.store import accounts, queries
from fairdeal.service.store.game_rows import State


def add_routes(app: FastAPI, service: Service) -> None:
    @app.put("/v1/games/{id}/hands/{n}", **described(Cards))
    async def deal(request: Request, id: str, n: int) -> Response:
        """Deal the next hand. The cards are for the operator's eyes, and come with no seed."""
        caller = caller_of(request)
        await request.body()  # It is not used, but no request is carried out before it is whole.
        return answer(await service.deal(caller, id, n))

    @app.put("/v1/games/{id}/hands/{n}/close", **described(Receipt, Closing))
    async def close(request: Request, id: str, n: int) -> Response:
        """End the open hand. Its receipt shows its seed, and so its whole deck."""
        caller, body = caller_of(request), await read_members(request, Closing)
        return answer(await service.close(caller, id, n, body.get("play")))

    @app.post("/v1/games", **described(Offered, Terms, status=201))
    async def offer(request: Request, idempotency_key: RetryKey = None) -> Response:
        """Commit to a new master. Show players the offer before taking their seeds."""
        caller, terms = caller_of(request), await read_members(request, Terms)
        receipt = await service.create(caller, terms, idempotency_key)
        offered = Offered(receipt.game_id, receipt)
        return answer(offered, 201, {"Location": f"/v1/games/{offered.game_id}"})

    @app.put("/v1/games/{id}/seeds", **described(Receipt, Seeds))
    async def take_seeds(request: Request, id: str) -> Response:
        """Hand in the players' seeds."""
        caller, seeds = caller_of(request), await read_seeds(request)
        return answer(await service.take_seeds(caller, id, seeds))

    @app.put("/v1/games/{id}/reveal", **described(Receipt, End))
    async def reveal(request: Request, id: str) -> Response:
        """End the game and reveal its master. A hand still open makes it `abandoned`."""
        caller, body = caller_of(request), await read_given(request, End)
        return answer(await service.reveal(caller, id, body.get("ended", "finished")))

    @app.get("/v1/games/{id}", **described(Receipt, public=True))
    async def public_receipt(request: Request, id: str) -> Response:
        """All that is public of a game so far: never an open hand."""
        if not request.scope["caller"]:
            await service.admit_download(id, address(request.scope))
        return answer(await service.receipt(id), headers=ANY_ORIGIN)

    add_list(app, service, "/v1/games", FORMAT, "list_games")

    @app.get("/v1/operators/{name}/keys", **described(Keys, public=True))
    async def operator_keys(name: str) -> Response:
        """An operator's public keys. A game keeps the key that it began with."""
        read_keys = partial(accounts.public_keys, service.database, name)
        if not (keys := await service.read_threads.run(read_keys)):
            raise Problem(404, "there is no such operator")
        return answer({"keys": keys}, headers=ANY_ORIGIN)


def add_list(app: FastAPI, service: Service, path: str, format_name: str, name: str) -> None:
    @app.get(path, name=name, **described(queries.Page))
    async def list_games(
        request: Request,
        state: State | None = None,
        after: Annotated[str | None, Query(pattern="^[0-9a-f]{64}$")] = None,
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    ) -> Response:
        """The operator's games of this version, a page at a time."""
        caller = caller_of(request)
        await service.require_active(caller)
        wanted = (caller.operator, format_name, state, after, limit)
        return answer(
            await service.read_threads.run(partial(queries.page, service.database, *wanted))
        )
