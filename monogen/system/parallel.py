"""One lazy, ordered map that runs in a loop, in a pool of processes or on a Dask cluster."""

from __future__ import annotations

import gc
import os
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from monogen.system.errors import MonogenError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Task = TypeVar("Task")
Result = TypeVar("Result")

POOL_AFTER_SECONDS = 0.1  # work that is over sooner than this is not worth a pool
TASKS_AHEAD = 4  # a worker; bounds the results that wait for an earlier one
ATTEMPTS = 3
_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS")


def ordered_map(
    function: Callable[[Task], Result],
    tasks: Iterable[Task],
    *,
    workers: int | None = 1,
    scheduler: str | None = None,
) -> Generator[Result, None, None]:
    """``map(function, tasks)``, reading only a few tasks ahead. `workers=None` is one a core.

    The function, tasks and results must be picklable. The task of a worker that dies is run again.
    An exception, from the function or from `tasks`, is raised after every result that comes before it.
    """
    failures: list[Exception] = []
    pending = _until_failure(tasks, failures)
    if scheduler:
        from monogen.system.cluster import map_on_cluster

        yield from map_on_cluster(function, pending, scheduler, ahead=TASKS_AHEAD, prepare=_prepare_worker)
    elif (workers := workers or core_count()) == 1:
        yield from map(function, pending)
    else:
        # The first task also loads the models, which forked workers then share.
        spent = 0.0
        for task in pending:
            started = time.perf_counter()
            result = function(task)
            spent += time.perf_counter() - started
            yield result
            if spent >= POOL_AFTER_SECONDS:
                yield from _Pool(function, workers).map(pending)
    if failures:
        raise failures[0]


def batched(items: Iterable[Task], size: int) -> Iterator[list[Task]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # a container sees all the host's cores, but may use only its quota
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, -(-quota // period))
    return cores


def use_one_thread() -> None:
    """Keeps numerical libraries, loaded or not yet, from competing with other workers for the cores."""
    os.environ.update(dict.fromkeys(_THREAD_SETTINGS, "1"))
    if "numpy" in sys.modules:
        from threadpoolctl import threadpool_limits

        threadpool_limits(1)


def collect_less_often() -> None:
    """By default Python spends a sixth of a run searching our caches for cycles that they do not have."""
    gc.set_threshold(50_000)


def _prepare_worker() -> None:
    use_one_thread()
    collect_less_often()


def _until_failure(tasks: Iterable[Task], failures: list[Exception]) -> Iterator[Task]:
    try:
        yield from tasks
    except Exception as error:
        failures.append(error)


class _Pool(Generic[Task, Result]):
    """Processes with a pipe each.

    The standard pools share one pipe for results, and hang if a worker is killed while it writes to it.
    """

    def __init__(self, function: Callable[[Task], Result], size: int) -> None:
        self._function = function
        self._size = size
        self._processes: dict[Connection, BaseProcess] = {}
        self._running: dict[Connection, tuple[int, Task]] = {}
        self._finished: dict[int, Result | _Failure] = {}
        self._deaths: Counter[int] = Counter()

    def map(self, tasks: Iterator[Task]) -> Iterator[Result]:
        sent = done = 0
        try:
            while True:
                room = min(self._size - len(self._running), done + TASKS_AHEAD * self._size - sent)
                for task in islice(tasks, room):
                    self._send(sent, task)
                    sent += 1
                if done == sent:
                    return
                if self._collect(block=done not in self._finished):
                    continue  # feed the idle workers before the caller gets its turn
                outcome = self._finished.pop(done)
                done += 1
                if isinstance(outcome, _Failure):
                    raise outcome.error
                yield outcome
        finally:
            for pipe in list(self._processes):
                self._stop(pipe)

    def _send(self, number: int, task: Task) -> None:
        pipe = next((pipe for pipe in self._processes if pipe not in self._running), None) or self._start()
        self._running[pipe] = (number, task)
        with suppress(ConnectionError):  # it died: `_collect` will see that
            pipe.send(task)

    def _collect(self, *, block: bool) -> bool:
        from multiprocessing.connection import wait

        ready = wait(list(self._running), timeout=None if block else 0)
        for pipe in [pipe for pipe in self._running if pipe in ready]:
            number, task = self._running.pop(pipe)
            try:
                self._finished[number] = pipe.recv()
            except (EOFError, OSError):
                self._stop(pipe)
                self._deaths[number] += 1
                if self._deaths[number] == ATTEMPTS:
                    raise MonogenError(
                        f"{ATTEMPTS} workers died on the same part of the input; "
                        "if memory ran out, try fewer --workers"
                    ) from None
                self._send(number, task)
        return bool(ready)

    def _start(self) -> Connection:
        import multiprocessing

        forks = sys.platform == "linux"
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        ours, theirs = multiprocessing.Pipe()
        inherited = [ours, *self._processes] if forks else []
        process = context.Process(target=_work, args=(self._function, theirs, inherited), daemon=True)
        with theirs, _interrupts_deferred() if forks else nullcontext():
            process.start()
            self._processes[ours] = process
        return ours

    def _stop(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Python swallows a Ctrl-C that lands in its fork handlers, and a new worker would die of one."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Failure:
    def __init__(self, error: Exception) -> None:
        self.error = error


def _work(function: Callable[[Task], Result], pipe: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    for other in inherited:  # or the pipe would stay open when the parent dies, and we would wait for ever
        other.close()
    _prepare_worker()
    gc.freeze()  # collecting would copy the pages shared with the parent
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            outcome: Result | _Failure
            try:
                outcome = function(task)
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                outcome = _Failure(error)
            pipe.send(outcome)
