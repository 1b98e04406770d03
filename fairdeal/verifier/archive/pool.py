"""Work spread over processes, which never outlive the command that started them.

A worker is never killed. One that died halfway through sending a result would leave the pool
waiting for the rest for ever. Instead it is told to stop, and gives up the task that it is in.
"""

import _thread
import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from fairdeal import interrupts

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_ON_WINDOWS = 61  # `ProcessPoolExecutor` refuses more there.


class _WorkerState:
    """Within one worker process."""

    in_task = False
    told_to_stop = False


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_count(jobs: int | None) -> int:
    wanted = jobs or cores()
    return min(wanted, MAX_ON_WINDOWS) if sys.platform == "win32" else wanted


def _give_up_task_if_told(*_: object) -> None:
    # Ctrl-C reaches the whole process group, but only the parent decides what it means.
    if _WorkerState.told_to_stop and _WorkerState.in_task:
        _WorkerState.in_task = False
        raise KeyboardInterrupt


def _watch_parent(stop: "Connection") -> None:
    from multiprocessing import connection, parent_process

    parent = parent_process()
    assert parent
    connection.wait([stop, parent.sentinel])
    _WorkerState.told_to_stop = True
    _thread.interrupt_main()
    parent.join()
    os._exit(0)


def _start_worker(stop: "Connection") -> None:
    # NumPy would start threads of its own, which only take the cores from the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Parsed receipts have no cycles, so searching them every 700 objects only costs time.
    gc.set_threshold(50_000)
    signal.signal(signal.SIGINT, _give_up_task_if_told)
    threading.Thread(target=_watch_parent, args=[stop], daemon=True).start()


def _run_task(work: Callable[[Task], Result], task: Task) -> Result:
    _WorkerState.in_task = True
    try:
        _give_up_task_if_told()
        return work(task)
    finally:
        _WorkerState.in_task = False


def _in_pool(work: Callable[[Task], Result], tasks: Iterable[Task], count: int) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import Pipe

    stop, tell_to_stop = Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, initializer=_start_worker, initargs=(stop,))
    running: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            with interrupts.delayed():  # The pool starts its processes here.
                running.append(pool.submit(_run_task, work, task))
            if len(running) > 3 * count:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor:
        raise ChildProcessError(
            "a worker process was killed, perhaps for lack of memory; try fewer --jobs"
        ) from None
    finally:
        with interrupts.ignored(), stop, tell_to_stop:
            tell_to_stop.send_bytes(b"stop")  # No worker reads it, so every worker sees it.
            pool.shutdown(cancel_futures=True)


def spread(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int | None
) -> Iterator[Result]:
    """`map` on `jobs` processes, or one for each core. It takes only a few tasks ahead."""
    waiting = iter(tasks)
    first = list(islice(waiting, process_count(jobs)))
    if len(first) < 2:
        yield from map(work, chain(first, waiting))
    else:
        yield from _in_pool(work, chain(first, waiting), len(first))
