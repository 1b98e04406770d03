import itertools
import multiprocessing

import pytest

from fairdeal.workers import spread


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
