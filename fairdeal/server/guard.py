"""What every request passes first: who is calling, how fast, and with how much."""

import math
import time

import limits
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fairdeal.server import metrics, problems
from fairdeal.server.database import STORAGE_ERRORS, trouble
from fairdeal.server.problems import Problem, log
from fairdeal.server.service import Service
from fairdeal.server.settings import SetupError

MAX_BODY = 2**20
_HEADERS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]


class Rate:
    """A limit such as `200/second` for each of many callers, counted in this process."""

    def __init__(self, text: str) -> None:
        try:
            self._limit = limits.parse(f"{text}/second" if text.strip().isdigit() else text)
        except ValueError:
            raise SetupError(f"a rate looks like 200/second or 30/minute, not {text!r}") from None
        if self._limit.amount < 1:
            raise SetupError("a rate of 0 would refuse every call")
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, caller: str) -> None:
        """Raises a 429 if this call is one too many."""
        if not self._limiter.hit(self._limit, caller):
            raise self._refusal(caller)

    def check(self, caller: str) -> None:
        """Raises a 429 if one more call would be too many."""
        if not self._limiter.test(self._limit, caller):
            raise self._refusal(caller)

    def _refusal(self, caller: str) -> Problem:
        wait = self._limiter.get_window_stats(self._limit, caller).reset_time - time.time()
        headers = {"Retry-After": str(max(1, math.ceil(wait)))}
        return Problem(429, f"too many calls: the limit is {self._limit}", headers=headers)


def address(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _too_large() -> Problem:
    return Problem(413, "a request's body is at most 1 MiB", headers={"Connection": "close"})


def _limited(receive: Receive) -> Receive:
    size = 0

    async def limited() -> Message:
        nonlocal size
        message = await receive()
        if (size := size + len(message.get("body", b""))) > MAX_BODY:
            raise _too_large()
        return message

    return limited


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._service = app, service
        self._operators = Rate(service.settings.rate)
        self._addresses = Rate(service.settings.public_rate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start, status = time.perf_counter(), 0

        async def noted(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, message["headers"] = message["status"], [*message["headers"], *_HEADERS]
            await send(message)

        try:
            await self._admit(scope)
            await self._app(scope, _limited(receive), noted)
        except (Problem, *STORAGE_ERRORS) as error:
            if not isinstance(error, Problem):
                log.error("storage failed: %s", trouble(error))
            if not status:
                problem = error if isinstance(error, Problem) else problems.unavailable()
                await problem.response()(scope, receive, noted)
        finally:
            metrics.observe(scope, status or 500, time.perf_counter() - start)

    async def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        scope["caller"] = caller = (
            await self._service.caller(token.strip()) if scheme.lower() == "bearer" else None
        )
        if caller:
            self._operators.count(caller.operator)
        elif scope["path"] != "/healthz":
            self._addresses.count(address(scope))
        length = headers.get("content-length", "")
        if length.isdecimal() and (len(length) > 9 or int(length) > MAX_BODY):
            raise _too_large()
