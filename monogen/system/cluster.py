"""`monogen.system.parallel.ordered_map` on a Dask cluster, which itself runs a dead worker's tasks again."""

import logging
import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from itertools import islice
from typing import Any, TypeVar

from monogen.system.errors import MonogenError, missing_extra

Task = TypeVar("Task")
Result = TypeVar("Result")

_TURN = threading.Lock()
_TLS_SETTINGS = (
    "set DASK_DISTRIBUTED__COMM__TLS__CA_FILE, DASK_DISTRIBUTED__COMM__TLS__CLIENT__CERT and "
    "DASK_DISTRIBUTED__COMM__TLS__CLIENT__KEY, or the same keys in Dask's configuration"
)


def map_on_cluster(
    function: Callable[[Task], Result],
    tasks: Iterator[Task],
    address: str,
    *,
    ahead: int,
    prepare: Callable[[], None],
) -> Iterator[Result]:
    """Keeps `ahead` tasks a worker in flight. A worker calls `prepare` before each."""
    try:
        import distributed
    except ImportError:
        raise missing_extra("dask", "--scheduler") from None
    dask: Any = distributed
    client = _connect(dask, address)
    run = partial(_run, version("monogen"), prepare, function)
    futures: deque[Any] = deque()
    with _quiet_client(), client:
        try:
            if not client.nthreads():
                logging.getLogger("monogen").warning("waiting for a worker to join the Dask cluster")
            while True:
                wanted = ahead * max(len(client.nthreads()), 1)  # the cluster may grow as we go
                for task in islice(tasks, max(wanted - len(futures), 0)):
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


def _connect(dask: Any, address: str) -> Any:
    is_encrypted = address.lower().startswith(("tls://", "wss://"))
    try:
        context = dask.Security().get_connection_args("client")["ssl_context"]
    except (OSError, ValueError) as error:
        raise MonogenError(f"Dask's TLS certificates cannot be used ({error}); {_TLS_SETTINGS}") from None
    if is_encrypted and not context:
        raise MonogenError(f"{address} needs TLS certificates: {_TLS_SETTINGS}")
    try:
        return dask.Client(address, timeout=10, set_as_default=False)
    except RuntimeError as error:  # the configuration requires encryption
        raise MonogenError(f"Dask refuses {address}: {str(error).partition(' in ')[0]}") from None
    except (OSError, ValueError):
        certificates = ", and certificates that it trusts" * is_encrypted
        raise MonogenError(
            f"no Dask scheduler answers at {address}; "
            f"give the address that `dask scheduler` prints{certificates}"
        ) from None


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


def _run(
    expected: str, prepare: Callable[[], None], function: Callable[[Task], Result], task: Task
) -> Result:
    if (found := version("monogen")) != expected:
        raise MonogenError(f"a Dask worker has monogen {found}; install {expected} on every worker")
    # A Dask worker may have several threads. They would gain nothing, and would share our caches.
    with _TURN:
        prepare()
        return function(task)
