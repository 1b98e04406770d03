"""Waiting for a row that another transaction holds, without holding a thread or a connection."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fairdeal.service import deadlines

Result = TypeVar("Result")


class RowBusy(Exception):
    """Nothing was written: another transaction holds the row, or changed it after it was read."""


async def retry_while_busy(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """Raises TimeoutError at the deadline."""
    failures = 0
    async with asyncio.timeout(deadlines.WORK):
        while True:
            try:
                return await attempt()
            except RowBusy:
                failures += 1
                # Most locks are gone within one commit. The pause grows for those that are not.
                await asyncio.sleep(min(0.005 * failures, 0.25) * random.uniform(0.5, 1))
