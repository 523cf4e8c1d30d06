"""The one thread through which the event loop reaches the database.

It keeps its connection, and on SQLite commits the writes that are waiting together, so that they
share one flush to disk. No caller hears of its write before that flush.
"""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cache, partial
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from django.db import Error, connection, transaction

from games.engine import N_
from games.tables.errors import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 64

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    run: Callable[[], Any]
    writes: bool
    future: Future[Any] = field(default_factory=Future)


async def read(query: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _submit(partial(query, *args, **kwargs), writes=False)


async def write(service: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a service in a transaction, and return once that is committed."""
    return await _submit(partial(service, *args, **kwargs), writes=True)


def _submit(run: Callable[[], T], *, writes: bool) -> asyncio.Future[T]:
    job = _Job(run, writes)
    job.future.set_running_or_notify_cancel()
    _queue().put(job)
    return asyncio.wrap_future(job.future)


@cache
def _queue() -> SimpleQueue[_Job]:
    queue: SimpleQueue[_Job] = SimpleQueue()
    threading.Thread(target=_work, args=(queue,), name="database", daemon=True).start()
    return queue


def _work(queue: SimpleQueue[_Job]) -> None:
    while True:
        jobs = [queue.get()]
        # PostgreSQL groups commits itself, and batches from two processes could deadlock.
        while connection.vendor == "sqlite" and len(jobs) < LARGEST_BATCH and not queue.empty():
            jobs.append(queue.get())
        for job in jobs:
            if not job.writes:
                _finish([job], _read)
        if writes := [job for job in jobs if job.writes]:
            _finish(writes, _commit)


def _finish(jobs: list[_Job], run: Callable[[list[_Job]], list[Any]]) -> None:
    try:
        results = run(jobs)
    except Error as error:
        logger.error("The database failed: %s", error)
        connection.close()
        message = N_("The server cannot reach its storage just now. Please try again.")
        results = [Unavailable(message) for _ in jobs]
    except Exception as error:
        results = [error for _ in jobs]
    for job, result in zip(jobs, results, strict=True):
        if isinstance(result, Exception):
            job.future.set_exception(result)
        else:
            job.future.set_result(result)


def _read(jobs: list[_Job]) -> list[Any]:
    return [job.run() for job in jobs]


def _commit(jobs: list[_Job]) -> list[Any]:
    """Refusals are rare, so savepoints are paid for only in a batch that has met one."""
    try:
        with transaction.atomic():
            return [job.run() for job in jobs]
    except Exception as error:
        if isinstance(error, Error) or len(jobs) == 1:
            raise
    with transaction.atomic():
        return [_in_savepoint(job) for job in jobs]


def _in_savepoint(job: _Job) -> Any:
    try:
        with transaction.atomic():
            return job.run()
    except Error:
        raise
    except Exception as refusal:
        return refusal
