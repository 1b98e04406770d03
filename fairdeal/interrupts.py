"""Keeping Ctrl-C out of steps that must not be left half done."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def ignored() -> Iterator[list[int]]:
    """Gives a list that gains an entry for each Ctrl-C."""
    received: list[int] = []
    if threading.current_thread() is not threading.main_thread():
        yield received  # Ctrl-C reaches only the main thread, and no other may set its handler.
        return
    before = signal.signal(signal.SIGINT, lambda number, _: received.append(number))
    try:
        yield received
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def delayed() -> Iterator[None]:
    """A Ctrl-C takes effect once the block has ended."""
    with ignored() as received:
        yield
    if received:
        raise KeyboardInterrupt
