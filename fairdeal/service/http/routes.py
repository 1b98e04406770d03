"""The routes under /v1, for whole decks, and under /v2, for private deals."""

from functools import partial

from fastapi import FastAPI, Request, Response

from fairdeal.protocol.private.documents import Receipt as PrivateReceipt
from fairdeal.protocol.whole_deck.documents import Cards, Receipt
from fairdeal.service.games.private.game import StepAnswer
from fairdeal.service.games.private.operator import PrivateOperator
from fairdeal.service.games.whole_deck.operator import Operator
from fairdeal.service.http import openapi
from fairdeal.service.http.bodies import ANY_ORIGIN, answer, caller_of, read_given
from fairdeal.service.http.downloads import Budget
from fairdeal.service.http.openapi import Closing, End, EndRequest, Keys, StepRequest, described
from fairdeal.service.http.shared_routes import Version, add_shared_routes
from fairdeal.service.problems import Problem
from fairdeal.service.store import accounts
from fairdeal.service.store.storage import Storage


def add_v1(app: FastAPI, storage: Storage, budget: Budget) -> None:
    @app.put("/v1/games/{id}/hands/{n}", **described(Cards))
    async def deal(request: Request, id: str, n: int) -> Response:
        """Deal the next hand. The cards are for the operator's eyes, and come with no seed."""
        operator = Operator(storage, caller_of(request))
        await request.body()  # It is not used, but no request is carried out before it is whole.
        return answer(await operator.deal(id, n))

    @app.put("/v1/games/{id}/hands/{n}/close", **described(Receipt, Closing))
    async def close(request: Request, id: str, n: int) -> Response:
        """End the open hand. Its receipt shows its seed, and so its whole deck."""
        operator, body = Operator(storage, caller_of(request)), await read_given(request, Closing)
        return answer(await operator.close(id, n, body.get("play")))

    @app.put("/v1/games/{id}/reveal", **described(Receipt, End))
    async def reveal(request: Request, id: str) -> Response:
        """End the game and reveal its master. A hand still open makes it `abandoned`."""
        operator, body = Operator(storage, caller_of(request)), await read_given(request, End)
        return answer(await operator.reveal(id, body.get("ended", "finished")))

    names = ("offer", "take_seeds", "public_receipt", "list_games")
    version = Version("/v1/games", Operator, openapi.Terms, openapi.Offered, Receipt, names)
    add_shared_routes(app, storage, budget, version)

    @app.get("/v1/operators/{name}/keys", **described(Keys, public=True))
    async def operator_keys(name: str) -> Response:
        """An operator's public keys. A game keeps the key that it began with."""
        if not (keys := await storage.read(partial(accounts.public_keys, operator=name))):
            raise Problem(404, "there is no such operator")
        return answer({"keys": keys}, headers=ANY_ORIGIN)


def add_v2(app: FastAPI, storage: Storage, budget: Budget) -> None:
    @app.put("/v2/games/{id}/steps/{n}", **described(StepAnswer, StepRequest))
    async def private_step(request: Request, id: str, n: int) -> Response:
        """Deal cards, and turn dealt ones up. Send each seat its own receipt and no other."""
        operator = PrivateOperator(storage, caller_of(request))
        body = await read_given(request, StepRequest)
        return answer(await operator.step(id, n, body.get("deal", []), body.get("show", [])))

    @app.put("/v2/games/{id}/end", **described(PrivateReceipt, EndRequest))
    async def private_end(request: Request, id: str) -> Response:
        """End the game, and turn up the table's cards. The answer is the public receipt.

        It has the master if the offer has `reveal`, or if no card was dealt and the game was
        offered since the service last started.
        """
        operator = PrivateOperator(storage, caller_of(request))
        body = await read_given(request, EndRequest)
        return answer(await operator.end(id, body.get("ended", "finished"), body.get("play")))

    names = ("private_offer", "private_seeds", "private_public_receipt", "list_private_games")
    terms, offered = openapi.PrivateTerms, openapi.PrivateOffered
    version = Version("/v2/games", PrivateOperator, terms, offered, PrivateReceipt, names)
    add_shared_routes(app, storage, budget, version)

    @app.get("/v2/games/{id}/seats/{seat}", **described(PrivateReceipt))
    async def private_seat_receipt(request: Request, id: str, seat: int) -> Response:
        """One seat's receipt so far, with all its cards. It is not for a new occupant."""
        return answer(await PrivateOperator(storage, caller_of(request)).seat_receipt(id, seat))
