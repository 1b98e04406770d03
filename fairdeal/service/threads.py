"""Blocking work, run off the event loop and waited for only until the deadline."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from fairdeal.service import deadlines

Result = TypeVar("Result")


class Threads:
    """Both ways to run raise TimeoutError at the deadline. Work that has begun still goes on."""

    def __init__(self, name: str, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, name)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, work: Callable[[], Result]) -> Result:
        async with asyncio.timeout(deadlines.WORK):
            return await asyncio.wrap_future(self._pool.submit(work))

    async def run_in_order(self, key: str, work: Callable[[], Result]) -> Result:
        """Work under one key runs one at a time, so however slow it is, it takes one thread."""
        loop, lock = asyncio.get_running_loop(), self._locks.setdefault(key, asyncio.Lock())

        def release(_: object) -> None:
            with suppress(RuntimeError):  # The loop is closed if the service stopped meanwhile.
                loop.call_soon_threadsafe(lock.release)

        async with asyncio.timeout(deadlines.WORK):
            await lock.acquire()
            running = self._pool.submit(work)
            running.add_done_callback(release)
            return await asyncio.wrap_future(running)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
