"""The HTTP calls. Bodies are read by the protocol's own strict rules, not by the framework's."""

from functools import partial
from typing import Annotated

import msgspec
from fastapi import FastAPI, Header, Query, Request, Response

from fairdeal.core.errors import UnreadableError
from fairdeal.core.open.documents import Cards, Receipt
from fairdeal.core.reading import parse
from fairdeal.core.value_types import Json
from fairdeal.server.http import problems
from fairdeal.server.http.openapi import Closing, End, Keys, Offered, Seeds, Terms, described
from fairdeal.server.http.problems import Problem
from fairdeal.server.http.rates import address
from fairdeal.server.service import Service
from fairdeal.server.store import accounts, queries
from fairdeal.server.store.accounts import Caller
from fairdeal.server.store.game_rows import State

_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}


def answer(value: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def _caller(request: Request) -> Caller:
    caller: Caller | None = request.scope["caller"]
    if not caller:
        raise problems.unauthorized()
    return caller


async def read_body(request: Request) -> Json:
    """A JSON object. No body counts as `{}`: the middleware refuses one that was cut short."""
    sent = await request.body()
    try:
        body = parse(sent) if sent else {}
    except UnreadableError as error:
        raise Problem(422, str(error), "body") from None
    if not isinstance(body, dict):
        raise Problem(422, "the body must be a JSON object", "body")
    return body


async def _read_members(request: Request, kind: type[msgspec.Struct]) -> Json:
    """Only the members' names are checked here. The core reads their values."""
    body = await read_body(request)
    for name in body:
        if name not in kind.__struct_fields__:
            known = ", ".join(kind.__struct_fields__)
            raise Problem(
                422, f"unknown member `{name[:64]}`; this call takes {known}", name[:64] or "body"
            )
    return body


def add_routes(app: FastAPI, service: Service) -> None:
    @app.put("/v1/games/{id}/hands/{n}", **described(Cards))
    async def deal(request: Request, id: str, n: int) -> Response:
        """Deal the next hand. The cards are for the operator's eyes, and come with no seed."""
        caller = _caller(request)
        await request.body()  # It is not used, but no request is carried out before it is whole.
        return answer(await service.deal(caller, id, n))

    @app.put("/v1/games/{id}/hands/{n}/close", **described(Receipt, Closing))
    async def close(request: Request, id: str, n: int) -> Response:
        """End the open hand. Its receipt shows its seed, and so its whole deck."""
        caller, body = _caller(request), await _read_members(request, Closing)
        return answer(await service.close(caller, id, n, body.get("play")))

    @app.post("/v1/games", **described(Offered, Terms, status=201))
    async def offer(
        request: Request, idempotency_key: Annotated[str | None, Header(max_length=255)] = None
    ) -> Response:
        """Commit to a new master. Show players the offer before taking their seeds."""
        caller, terms = _caller(request), await _read_members(request, Terms)
        receipt = await service.create(caller, terms, idempotency_key)
        offered = Offered(receipt.game_id, receipt)
        return answer(offered, 201, {"Location": f"/v1/games/{offered.game_id}"})

    @app.put("/v1/games/{id}/seeds", **described(Receipt, Seeds))
    async def take_seeds(request: Request, id: str) -> Response:
        """Hand in the players' seeds."""
        caller, body = _caller(request), await _read_members(request, Seeds)
        if body.get("player_seeds") is None:
            raise Problem(422, "missing member `player_seeds`", "player_seeds")
        return answer(await service.take_seeds(caller, id, body["player_seeds"]))

    @app.put("/v1/games/{id}/reveal", **described(Receipt, End))
    async def reveal(request: Request, id: str) -> Response:
        """End the game and reveal its master. A hand still open makes it `abandoned`."""
        caller, ended = _caller(request), (await _read_members(request, End)).get("ended")
        return answer(await service.reveal(caller, id, "finished" if ended is None else ended))

    @app.get("/v1/games/{id}", **described(Receipt, public=True))
    async def public_receipt(request: Request, id: str) -> Response:
        """All that is public of a game so far: never an open hand."""
        if not request.scope["caller"]:
            await service.admit_download(id, address(request.scope))
        return answer(await service.receipt(id), headers=_ANY_ORIGIN)

    @app.get("/v1/games", **described(queries.Page))
    async def list_games(
        request: Request,
        state: State | None = None,
        after: Annotated[str | None, Query(pattern="^[0-9a-f]{64}$")] = None,
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    ) -> Response:
        """The operator's games, a page at a time."""
        caller = _caller(request)

        def read_page() -> queries.Page:
            if not accounts.find_caller(service.database, caller.token_hash or ""):
                raise problems.unauthorized()
            return queries.page(service.database, caller.operator, state, after, limit)

        return answer(await service.read_threads.run(read_page))

    @app.get("/v1/operators/{name}/keys", **described(Keys, public=True))
    async def operator_keys(name: str) -> Response:
        """An operator's public keys. A game keeps the key that it began with."""
        read_keys = partial(accounts.public_keys, service.database, name)
        if not (keys := await service.read_threads.run(read_keys)):
            raise Problem(404, "there is no such operator")
        return answer({"keys": keys}, headers=_ANY_ORIGIN)
