"""The calls under /v2, for private deals."""

from fastapi import FastAPI, Request, Response

from fairdeal.protocol.private.documents import FORMAT, Receipt
from fairdeal.service.games.private_game import StepAnswer
from fairdeal.service.http.bodies import (
    ANY_ORIGIN,
    RetryKey,
    answer,
    caller_of,
    read_given,
    read_members,
    read_seeds,
)
from fairdeal.service.http.openapi import (
    EndRequest,
    PrivateOffered,
    PrivateTerms,
    Seeds,
    StepRequest,
    described,
)
from fairdeal.service.http.rates import address
from fairdeal.service.http.routes import add_list
from fairdeal.service.private_service import PrivateService
from fairdeal.service.service import Service


def add_private_routes(app: FastAPI, service: Service) -> None:
    private = PrivateService(service)

    @app.put("/v2/games/{id}/steps/{n}", **described(StepAnswer, StepRequest))
    async def private_step(request: Request, id: str, n: int) -> Response:
        """Deal cards, and turn dealt ones up. Send each seat its own receipt and no other."""
        caller, body = caller_of(request), await read_given(request, StepRequest)
        return answer(await private.step(caller, id, n, body.get("deal", []), body.get("show", [])))

    @app.post("/v2/games", **described(PrivateOffered, PrivateTerms, status=201))
    async def private_offer(request: Request, idempotency_key: RetryKey = None) -> Response:
        """Commit to a new locked deck. Show players the offer before taking their seeds."""
        caller, terms = caller_of(request), await read_members(request, PrivateTerms)
        receipt = await private.create(caller, terms, idempotency_key)
        offered = PrivateOffered(receipt.game_id, receipt)
        return answer(offered, 201, {"Location": f"/v2/games/{offered.game_id}"})

    @app.put("/v2/games/{id}/seeds", **described(Receipt, Seeds))
    async def private_seeds(request: Request, id: str) -> Response:
        """Hand in the players' seeds."""
        caller, seeds = caller_of(request), await read_seeds(request)
        return answer(await private.take_seeds(caller, id, seeds))

    @app.put("/v2/games/{id}/end", **described(Receipt, EndRequest))
    async def private_end(request: Request, id: str) -> Response:
        """End the game, and turn up the table's cards. The answer is the public receipt.

        It has the master if the offer has `reveal`, or if no card was dealt and the game was
        offered since the service last started.
        """
        caller, body = caller_of(request), await read_given(request, EndRequest)
        return answer(
            await private.end(caller, id, body.get("ended", "finished"), body.get("play"))
        )

    @app.get("/v2/games/{id}", **described(Receipt, public=True))
    async def private_public_receipt(request: Request, id: str) -> Response:
        """Every card dealt so far, face up only if everyone saw it."""
        if not request.scope["caller"]:
            await service.admit_download(id, address(request.scope))
        return answer(await private.receipt(id), headers=ANY_ORIGIN)

    @app.get("/v2/games/{id}/seats/{seat}", **described(Receipt))
    async def private_seat_receipt(request: Request, id: str, seat: int) -> Response:
        """One seat's receipt so far, with all its cards. It is not for a new occupant."""
        return answer(await private.seat_receipt(caller_of(request), id, seat))

    add_list(app, service, "/v2/games", FORMAT, "list_private_games")
