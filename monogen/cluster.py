"""`monogen.parallel.ordered_map` on a Dask cluster, which itself runs a dead worker's tasks again."""

import logging
import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from itertools import islice
from typing import Any

from monogen.errors import MonogenError
from monogen.parallel import TASKS_AHEAD, Result, Task, collect_less_often, use_one_thread

_TURN = threading.Lock()


def map_on_cluster(
    function: Callable[[Task], Result], tasks: Iterator[Task], address: str
) -> Iterator[Result]:
    try:
        import distributed
    except ImportError:
        raise MonogenError("--scheduler needs Dask: pip install 'monogen[dask]'") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise MonogenError(
            f"no Dask scheduler answers at {address}; give the address that `dask scheduler` prints"
        ) from None
    run = partial(_run, version("monogen"), function)
    futures: deque[Any] = deque()
    with _quiet_client(), client:
        try:
            if not client.nthreads():
                logging.getLogger("monogen").warning("waiting for a worker to join the Dask cluster")
            while True:
                ahead = TASKS_AHEAD * max(len(client.nthreads()), 1)  # the cluster may grow as we go
                for task in islice(tasks, max(ahead - len(futures), 0)):
                    futures.append(client.submit(_sealed(partial(run, task)), pure=False))
                if not futures:
                    return
                yield futures.popleft().result()
        except ModuleNotFoundError as error:
            raise MonogenError(f"a Dask worker lacks {error.name}; install it on every worker") from None
        except dask.KilledWorker:
            raise MonogenError("Dask workers keep dying on one part of the input; see their logs") from None
        except (dask.CancelledError, dask.comm.CommClosedError):
            raise MonogenError(f"lost the Dask scheduler at {address}; start it and run again") from None


@contextmanager
def _quiet_client() -> Iterator[None]:
    """Dask logs tracebacks when it loses the scheduler, which we report in one line."""
    logger = logging.getLogger("distributed.client")
    was_disabled, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = was_disabled


def _sealed(call: Callable[[], Result]) -> Callable[[], Any]:
    """Dask would search our lists for tasks of its own, and need monogen on the scheduler to unpack them."""
    packed = pickle.dumps(call)

    def monogen() -> Any:
        return pickle.loads(packed)()

    return monogen


def _run(expected: str, function: Callable[[Task], Result], task: Task) -> Result:
    if (found := version("monogen")) != expected:
        raise MonogenError(f"a Dask worker has monogen {found}; install {expected} on every worker")
    # A Dask worker may have several threads. They would gain nothing, and would share our caches.
    with _TURN:
        use_one_thread()
        collect_less_often()
        return function(task)
