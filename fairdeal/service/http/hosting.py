"""The service, as an installed game's routes use it. docs/plugins.md describes it."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from fastapi import FastAPI, Request, Response

from fairdeal.protocol.reading import check_values
from fairdeal.service.games.whole_deck.operator import Operator
from fairdeal.service.http import bodies, network, rates, static
from fairdeal.service.problems import Problem
from fairdeal.service.store import accounts
from fairdeal.service.store.storage import Storage

_OWN_ORIGIN = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)

Result = TypeVar("Result")


class Host:
    def __init__(self, app: FastAPI, storage: Storage, options: Any, listens_on: str) -> None:
        self._app, self._storage, self._listens_on = app, storage, listens_on
        self.options = options
        self.records = storage.records

    def operator(self, name: str) -> Operator:
        """The operator of that name, which is made with a key of its own if it is new."""
        accounts.ensure_operator(self._storage.database, name)
        return Operator(self._storage, accounts.Caller(name))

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
        return await self._storage.game_threads.run_in_order(key, work)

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

    def network_urls(self, request: Request) -> list[str]:
        """Where other devices reach the service. Only a browser on this machine is told."""
        if not network.is_from_this_machine(request):
            return []
        _, port = request.scope["server"]
        return network.urls(self._listens_on, port)
