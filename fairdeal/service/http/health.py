"""Whether this worker can read and write its database."""

import asyncio
import secrets
import time

from fairdeal.service import deadlines, problems
from fairdeal.service.problems import log
from fairdeal.service.store.database import STORAGE_ERRORS, describe_error
from fairdeal.service.store.storage import Storage

_REUSE_SECONDS = 1
_FAILURE_SECONDS = 10
_PROBE = "x" * 2**15  # It is stored encrypted, so it takes this much room, more than most writes.


class Health:
    """`/healthz` has no rate limit, so its callers share one check a second."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._probing: asyncio.Task[None] | None = None
        self._writing: asyncio.Task[None] | None = None
        self._writable = True
        self._passed_at = float("-inf")

    async def check(self) -> None:
        # A nearly full disk can take the probe into reused space and still refuse a game's write.
        if time.monotonic() < self._storage.writes.failed_at + _FAILURE_SECONDS:
            raise problems.unavailable()
        if time.monotonic() < self._passed_at + _REUSE_SECONDS:
            return
        if not self._probing or self._probing.done():
            self._probing = asyncio.create_task(self._probe())
        await asyncio.shield(self._probing)

    async def _probe(self) -> None:
        await self._storage.records.read("health")
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        # A write that waits for a lock counts against the worker only once it passes its deadline.
        await asyncio.wait([self._writing], timeout=deadlines.OPTIONAL_WRITE)
        if not self._writable:
            raise problems.unavailable()
        self._passed_at = time.monotonic()

    async def _write(self) -> None:
        """The record has expired already, so the next sweep deletes it."""
        try:
            await self._storage.records.add(f"health/{secrets.token_hex(8)}", _PROBE, expires=0)
            self._writable = True
        except STORAGE_ERRORS as error:
            log.error("storage failed a health check: %s", describe_error(error))
            self._writable = False
