"""A progress bar on standard error, only on a terminal and only once a job proves long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_DELAY = 0.4
_INTERVAL = 0.1


@contextmanager
def progress(what: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much of `total` is done so far."""
    due = time.monotonic() + _DELAY if sys.stderr.isatty() else float("inf")
    bar = None

    def show(done: int) -> None:
        nonlocal due, bar
        if time.monotonic() < due:
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress

            # With no thread of its own to refresh it, workers can still be forked safely.
            live = Progress(
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
            )
            bar = stack.enter_context(live)
            bar.add_task(what, total=total)
        bar.update(bar.task_ids[0], completed=done, refresh=True)
        due = time.monotonic() + _INTERVAL

    with ExitStack() as stack:
        yield show
