"""Worker processes that never outlive the process that started them."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import SpawnContext
from multiprocessing.synchronize import RLock

from pebble import ProcessPool

from games import aliases

# A forked worker would inherit the listening socket, and hold the port after a crash.
_SPAWNING = multiprocessing.get_context("spawn")


class _KeepingLocks(SpawnContext):
    """Pebble drops its locks before it stops its workers, and one that is starting needs them."""

    def __init__(self) -> None:
        self._locks: list[RLock] = []

    def RLock(self) -> RLock:  # noqa: N802
        self._locks.append(super().RLock())
        return self._locks[-1]


def worker_pool(size: int | None = None, *, niceness: int = 0) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, _SPAWNING, initializer=_settle_in, initargs=(niceness,))


def interruptible_pool(size: int, *, niceness: int = 0) -> ProcessPool:
    """A task that is cancelled, or that dies, costs its own worker and no other."""
    return ProcessPool(size, initializer=_settle_in, initargs=(niceness,), context=_KeepingLocks())


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


aliases.keep_released_names(__name__)
