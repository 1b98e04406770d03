import itertools
import multiprocessing
import os
import sys
import time

import pytest

from fairdeal.verifier.archive.pool import process_count, spread


@pytest.mark.parametrize("jobs", [1, 2, 5])
def test_results_come_in_order(jobs):
    assert list(spread(abs, range(0, -50, -1), jobs)) == list(range(50))


def test_only_a_few_tasks_are_taken_ahead_and_leaving_ends_the_workers():
    tasks = itertools.count()
    results = spread(abs, tasks, 2)
    assert next(results) == 0
    assert next(tasks) < 10
    results.close()
    assert multiprocessing.active_children() == []


def nap(seconds):
    """Busy, as real tasks are, and with a result too large to be sent in one write."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
    return bytes(2**21)


@pytest.mark.parametrize("seconds", [0, 3600], ids=["sending", "working"])
def test_workers_that_are_stopped_at_any_point_end_of_their_own_accord(seconds):
    for _ in range(3):
        results = spread(nap, itertools.chain([0], itertools.repeat(seconds)), 4)
        next(results)
        processes = multiprocessing.active_children()
        results.close()
        assert [process.exitcode for process in processes] == [0] * 4


def test_a_worker_that_is_killed_gives_a_message():
    with pytest.raises(ChildProcessError, match="fewer --jobs"):
        list(spread(os._exit, [9, 9], 2))


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 200)])
def test_windows_gets_no_more_processes_than_it_allows(monkeypatch, platform, count):
    monkeypatch.setattr(sys, "platform", platform)
    assert process_count(200) == count
