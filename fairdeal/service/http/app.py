"""The web application: the routes, the middleware around them, and the sweep for expired games."""

import asyncio
import gc
import os
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing import parent_process
from types import FrameType

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException
from starlette.routing import Match, Route

import fairdeal
from fairdeal import registry
from fairdeal.plugin.hosting import Host
from fairdeal.protocol.value_types import Json
from fairdeal.service.http import connections, metrics, openapi, static
from fairdeal.service.http.bodies import answer
from fairdeal.service.http.health import Health
from fairdeal.service.http.middleware import Guard
from fairdeal.service.http.private_routes import add_private_routes
from fairdeal.service.http.problems import Problem, log
from fairdeal.service.http.routes import add_routes
from fairdeal.service.service import Service
from fairdeal.service.settings import Settings
from fairdeal.service.store import possible_restores
from fairdeal.service.store.database import STORAGE_ERRORS, describe_error

SETTINGS_VARIABLE = "_FAIRDEAL_SETTINGS"
_SWEEP_SECONDS = 1


async def _sweep(service: Service) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        try:
            run = service.game_threads.run_in_order
            metrics.EXPIRED.inc(await run("sweep", service.writes.expire))
            await run("sweep", service.records.expire)
        except STORAGE_ERRORS as error:
            log.error("games could not be expired: %s", describe_error(error))


async def _as_problem(request: Request, error: Exception) -> Response:
    """The framework's own errors, and faults, in the form of every other."""
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = str(first["loc"][-1])
        return Problem(422, f"`{field}`: {first['msg']}", field).response()
    if not isinstance(error, HTTPException):
        return Problem(500, "this is a fault in the service").response()
    headers = dict(error.headers or {})
    if error.status_code == 405:  # Starlette names only the first route's methods.
        routes = [route for route in request.app.routes if isinstance(route, Route)]
        here = [route for route in routes if route.matches(request.scope)[0] != Match.NONE]
        methods = {method for route in here for method in route.methods or ()}
        if "GET" in methods:
            methods.add("HEAD")
        headers["Allow"] = ", ".join(sorted(methods))
    return Problem(error.status_code, error.detail, headers=headers).response()


class _App(FastAPI):
    def openapi(self) -> Json:
        return super().openapi() | {"components": openapi.components()}


def create_app(settings: Settings, *, is_worker: bool = False) -> FastAPI:
    service = Service(settings)
    if not is_worker:  # `serve` has done this once for all its workers.
        possible_restores.note_service_start(service.database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(_sweep(service))
        yield
        sweeping.cancel()
        service.shut_down()

    # The framework's pages of docs are off because they load scripts from elsewhere.
    app = _App(
        title="fairdeal",
        version=fairdeal.__version__,
        summary="Signed receipts for card shuffles.",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys(
            [RequestValidationError, HTTPException, Exception], _as_problem
        ),
    )
    app.add_middleware(Guard, service=service)
    app.state.service = service
    add_routes(app, service)
    add_private_routes(app, service)

    database_health = Health(service)

    @app.get("/healthz")
    async def health() -> Response:
        """200 if the database answers and takes writes, else 503."""
        await database_health.check()
        return answer({"status": "ok"})

    @app.get("/metrics", response_class=Response)
    def read_metrics() -> Response:
        """Prometheus text."""
        return Response(metrics.text(), media_type=CONTENT_TYPE_LATEST)

    static.add_verifier(app)
    if settings.mount_games:
        static.add_assets(app, "fairdeal")
        for game in registry.installed().values():
            if game.routes:
                registry.resolve(game.routes)(app, Host(app, service, game))
    return app


def _end_waits_on(number: int, service: Service) -> None:
    """Uvicorn lets open requests finish before it stops, so those that only wait must end first."""
    stop = signal.getsignal(number)

    def ending(number: int, frame: FrameType | None) -> None:
        service.records.stopping = True
        if callable(stop):
            stop(number, frame)

    signal.signal(number, ending)


def _exit_with_parent() -> None:
    """A worker whose parent was killed would go on taking writes, and would keep the port."""
    if not (parent := parent_process()):
        return

    def wait_and_exit() -> None:
        parent.join()
        os._exit(1)  # Every answered write is on disk already.

    threading.Thread(target=wait_and_exit, daemon=True).start()


def from_environment() -> FastAPI:
    """What Uvicorn calls in each worker."""
    _exit_with_parent()
    log.addFilter(connections.is_worth_logging)
    settings = msgspec.json.decode(os.environ[SETTINGS_VARIABLE], type=Settings)
    app = create_app(settings, is_worker=True)
    for number in (signal.SIGINT, signal.SIGTERM):
        _end_waits_on(number, app.state.service)
    # A full garbage collection stalls every request, so it is made rare and skips the imports.
    gc.freeze()
    gc.set_threshold(50_000)
    return app
