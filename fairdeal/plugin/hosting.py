"""For a game's routes inside `fairdeal serve`. This module needs the extra `server`."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from fastapi import FastAPI, Request, Response

from fairdeal import registry
from fairdeal.issue.whole_deck.dealer_steps import BotSeeds
from fairdeal.protocol.reading import check_values
from fairdeal.protocol.value_types import Ending, Json
from fairdeal.protocol.whole_deck.documents import Cards, Receipt
from fairdeal.service.http import bodies, rates, static
from fairdeal.service.http.problems import Problem
from fairdeal.service.http.rates import Rate
from fairdeal.service.service import Service
from fairdeal.service.store import accounts
from fairdeal.service.store.plugin_records import Record

__all__ = ["Host", "Operator", "Problem", "Rate", "Record"]

_OWN_ORIGIN = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)

Result = TypeVar("Result")


class Operator:
    """`Client`'s calls, from inside the service. Each may be repeated, and may raise `Problem`."""

    def __init__(self, service: Service, name: str) -> None:
        accounts.ensure_operator(service.database, name)
        self._service, self._caller = service, accounts.Caller(name)

    async def offer(self, terms: Json, idempotency_key: str) -> Receipt:
        return await self._service.create(self._caller, terms, idempotency_key)

    async def take_seeds(self, game_id: str, seeds: list[str]) -> Receipt:
        return await self._service.take_seeds(self._caller, game_id, seeds)

    async def deal(self, game_id: str, n: int) -> Cards:
        return await self._service.deal(self._caller, game_id, n)

    async def bot_seeds(self, game_id: str, n: int) -> BotSeeds:
        return await self._service.bot_seeds(self._caller, game_id, n)

    async def close(self, game_id: str, n: int, play: Json | None = None) -> Receipt:
        return await self._service.close(self._caller, game_id, n, play)

    async def reveal(self, game_id: str, ended: Ending = "finished") -> Receipt:
        return await self._service.reveal(self._caller, game_id, ended)


class Host:
    """The service, as the function that a game names in `routes` is given it."""

    def __init__(self, app: FastAPI, service: Service, game: registry.Game) -> None:
        self._app, self._service = app, service
        self.options = registry.serve_options(game, service.settings.game_options)
        self.records = service.records

    def operator(self, name: str) -> Operator:
        """The operator of that name, which is made with a key of its own if it is new."""
        return Operator(self._service, name)

    def add_assets(self, package: str) -> None:
        """Serve the scripts, styles and SVG of a package's `web` folder, under /static."""
        static.add_assets(self._app, package)

    def add_page(self, path: str, html: str) -> None:
        """Serve a page that may load nothing from any other origin."""
        headers = {"Content-Security-Policy": _OWN_ORIGIN, "Referrer-Policy": "no-referrer"}

        @self._app.get(path, include_in_schema=False)
        async def show() -> Response:
            return Response(html, media_type="text/html", headers=headers)

    async def run(self, key: str, work: Callable[[], Result]) -> Result:
        """Run slow code in a thread, under the service's deadline, one at a time for each key."""
        return await self._service.game_threads.run_in_order(key, work)

    async def read_message(self, request: Request, kind: Any, most_kib: int) -> Any:
        """A request's body as a msgspec type, by the same JSON rules as the service's own."""
        if len(await request.body()) > most_kib * 1024:
            raise Problem(413, f"a message is at most {most_kib} KiB")
        body = await bodies.read_body(request)
        try:
            check_values(body, allow_null=True)
            return msgspec.convert(body, kind)
        except ValueError as error:
            raise Problem(422, str(error)[:200], "body") from None

    def answer(self, value: object, status: int = 200) -> Response:
        return bodies.answer(value, status)

    def address(self, request: Request) -> str:
        """Who a caller counts as for a `Rate`: its address, or its /64 network in IPv6."""
        return rates.address(request.scope)
