"""Work spread over processes, which never outlive the command that started them."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    # Ctrl-C reaches the whole process group, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def spread(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int | None
) -> Iterator[Result]:
    """`map` on `jobs` processes, or one for each core. It takes only a few tasks ahead."""
    jobs, waiting = jobs or cores(), iter(tasks)
    first = list(islice(waiting, jobs))
    if len(first) < 2:
        yield from map(work, chain(first, waiting))
        return

    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(len(first), initializer=_start_worker) as pool:
        try:
            running = deque(pool.submit(work, task) for task in first)
            for task in waiting:
                running.append(pool.submit(work, task))
                if len(running) > 3 * jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BaseException:
            for worker in set(active_children()) - others:
                worker.terminate()
            raise
