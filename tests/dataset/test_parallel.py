import multiprocessing
import os
import signal
import time
from functools import partial
from itertools import count, islice

import pytest

from monogen.system import parallel
from monogen.system.errors import InputError, MonogenError
from monogen.system.parallel import ordered_map


@pytest.fixture
def eager_pool(monkeypatch):
    monkeypatch.setattr(parallel, "POOL_AFTER_SECONDS", 0)
    yield
    assert not multiprocessing.active_children()


def unevenly(number):
    time.sleep(0.02 * (number % 3 == 1))
    return number, os.getpid()


def die_once(marker, number):
    if number == 5 and not marker.exists():
        marker.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def test_results_keep_their_order_across_workers(eager_pool):
    numbers, processes = zip(*ordered_map(unevenly, range(20), workers=3), strict=True)
    assert numbers == tuple(range(20))
    assert len(set(processes) - {os.getpid()}) == 3


def test_little_work_starts_no_pool(monkeypatch):
    monkeypatch.setattr(parallel, "POOL_AFTER_SECONDS", 60)
    assert {process for _, process in ordered_map(unevenly, range(5), workers=2)} == {os.getpid()}


def test_an_endless_input_is_read_only_a_little_ahead(eager_pool):
    numbers = count()
    results = ordered_map(unevenly, numbers, workers=2)
    assert [number for number, _ in islice(results, 10)] == list(range(10))
    results.close()
    assert next(numbers) <= 10 + 2 * parallel.TASKS_AHEAD


def test_a_killed_workers_task_is_run_again(eager_pool, tmp_path):
    marker = tmp_path / "died"
    assert list(ordered_map(partial(die_once, marker), range(12), workers=2)) == list(range(12))
    assert marker.exists()


def test_a_worker_killed_halfway_through_sending_its_result_costs_nothing(eager_pool, tmp_path):
    def large(number):
        if number == 2 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            time.sleep(0.2)  # until the caller is away, so that the result fills the pipe
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_REAL, 0.1)
        return bytes([number]) * 4_000_000

    results = ordered_map(large, range(4), workers=2)
    first = list(islice(results, 2))
    time.sleep(0.6)
    assert [*first, *results] == [bytes([number]) * 4_000_000 for number in range(4)]


def test_a_task_that_kills_every_worker_is_an_error(eager_pool):
    with pytest.raises(MonogenError, match="workers died"):
        list(ordered_map(lambda number: number and os._exit(1), range(3), workers=2))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("fails", ["function", "input"])
def test_an_error_comes_after_the_results_before_it(eager_pool, workers, fails):
    def check(number):
        if number == 6:
            raise InputError("bad", "file.txt", 7)
        return number

    function, tasks = (check, range(9)) if fails == "function" else (int, map(check, range(9)))
    results = []
    with pytest.raises(InputError, match=r"file\.txt:7: bad"):
        results.extend(ordered_map(function, tasks, workers=workers))
    assert results == list(range(6))


def test_workers_use_one_thread_for_linear_algebra(eager_pool):
    import numpy  # noqa: F401
    from threadpoolctl import threadpool_info, threadpool_limits

    def threads(_):
        return {pool["num_threads"] for pool in threadpool_info()}

    with threadpool_limits(2):
        assert list(ordered_map(threads, range(3), workers=2))[1:] == [{1}, {1}]
