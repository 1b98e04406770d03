"""Uvicorn's HTTP connections, with deadlines and a limit on their number, which it lacks.

The parser is h11, because httptools drops the body of a request that has an `Upgrade` header.
Java's HttpClient and `curl --http2` send that header with every plain HTTP request.
"""

import asyncio
import logging
import sys
from collections import OrderedDict
from functools import cache
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from fairdeal.service import deadlines

_MAX_CONNECTIONS = 10_000
_OTHER_FILES = 128  # for the database's connections, the listening socket and the like

# This process's connections. The first is the one that has gone longest without an answer.
_open: OrderedDict["Connection", None] = OrderedDict()


@cache
def _max_connections() -> int:
    if sys.platform == "win32":
        return _MAX_CONNECTIONS
    import resource

    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    if files == resource.RLIM_INFINITY:
        return _MAX_CONNECTIONS
    return min(_MAX_CONNECTIONS, max(files - _OTHER_FILES, files // 2))


class Connection(H11Protocol):
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Every call is safe to repeat, so the oldest connection is dropped to admit a new one.
        if len(_open) >= _max_connections():
            next(iter(_open))._drop()
        _open[self] = None
        self._start_timer()

    def on_response_complete(self) -> None:
        if self in _open:
            _open.move_to_end(self)
            self._start_timer()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._forget()
        super().handle_websocket_upgrade(event)

    def send_400_response(self, msg: str) -> None:
        """Uvicorn would log a traceback for the second of two answers to one malformed request."""
        if self.cycle:
            self.cycle.disconnected = True
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            super().send_400_response(msg)
        self.transport.close()

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        unsent = self.transport.get_write_buffer_size()
        seconds = deadlines.REQUEST + unsent / deadlines.SLOWEST_DOWNLOAD
        self._timer = self.loop.call_later(seconds, self._on_deadline, unsent)

    def _on_deadline(self, unsent_before: int) -> None:
        """Drop the connection, unless an answer is under way and the caller is still reading."""
        answering = self.cycle and not self.cycle.response_complete
        not_reading = 0 < unsent_before == self.transport.get_write_buffer_size()
        if answering and not not_reading:
            self._start_timer()
        else:
            self._drop()

    def _drop(self) -> None:
        self._forget()
        self.transport.abort()

    def _forget(self) -> None:
        _open.pop(self, None)
        if self._timer:
            self._timer.cancel()


def is_worth_logging(record: logging.LogRecord) -> bool:
    """Uvicorn logs each upgrade request, and for a WebSocket the path, which holds a game's id."""
    return not any(word in str(record.msg) for word in ("WebSocket", "Unsupported upgrade"))


UVICORN_OPTIONS: dict[str, Any] = {
    "factory": True,
    "http": Connection,
    "h11_max_incomplete_event_size": 2**16,
    "access_log": False,  # Whoever knows a game's id can read its receipts.
    "server_header": False,
    "timeout_graceful_shutdown": 5,
}
