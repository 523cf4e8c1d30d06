"""The one thread through which the event loop reaches the database.

It keeps its connection, and on SQLite commits the writes that are waiting together, so that they
share one flush to disk. No caller hears of its write before that flush.

The thread never waits for a lock: whoever meets one tries again a little later, and all others go
on meanwhile. A caller who runs out of patience gets `Unavailable`. Its write is then dropped,
unless it had begun, in which case it may still be committed.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.backends.signals import connection_created

from games import metrics
from games.tables.storage import failures, patience

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 64
FIRST_PAUSE, LONGEST_PAUSE = 0.005, 0.5
THREAD = "database"

logger = logging.getLogger(__name__)

_impatient_until: ContextVar[float] = ContextVar("impatient_until", default=0)
"""A task that has just waited in vain waits little, or a socket's frames would wait in turn."""


@dataclass(slots=True)
class _Job:
    run: Callable[[], Any]
    writes: bool
    deadline: float
    future: Future[Any] = field(default_factory=Future)


async def read(query: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _submit(partial(query, *args, **kwargs), writes=False)


async def write(service: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a service in a transaction, and return once that is committed."""
    began = time.monotonic()
    result = await _submit(partial(service, *args, **kwargs), writes=True)
    metrics.commit_seconds.observe(time.monotonic() - began)
    return result


async def _submit(run: Callable[[], T], *, writes: bool) -> T:
    began = time.monotonic()
    is_patient = began >= _impatient_until.get()
    allowed = settings.PATIENCE if is_patient else settings.PATIENCE / 10
    last_try, pause = began + allowed * patience.SHARE_FOR_LOCKS, FIRST_PAUSE
    while True:
        try:
            result: T = await _outcome(_Job(run, writes, began + allowed))
            return result
        except TimeoutError:
            refusal = failures.no_answer()
        except Error as error:
            if failures.is_locked(error) and time.monotonic() + pause < last_try:
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
                continue
            refusal = failures.refusal(error)
        if is_patient and time.monotonic() >= last_try - pause:
            _impatient_until.set(time.monotonic() + settings.PATIENCE)
        raise refusal


async def _outcome(job: _Job) -> Any:
    job.future.set_running_or_notify_cancel()
    _queue().put(job)
    async with asyncio.timeout(job.deadline - time.monotonic()):
        return await asyncio.wrap_future(job.future)


@cache
def _queue() -> SimpleQueue[_Job]:
    connection_created.connect(_limit_waiting)
    queue: SimpleQueue[_Job] = SimpleQueue()
    threading.Thread(target=_work, args=(queue,), name=THREAD, daemon=True).start()
    return queue


def _limit_waiting(connection: Any, **_: object) -> None:
    """The admin's requests each have a thread of their own, and can afford to wait."""
    patience.limit(connection, waits_for_locks=threading.current_thread().name != THREAD)


def _work(queue: SimpleQueue[_Job]) -> None:
    while True:
        jobs = [queue.get()]
        # PostgreSQL groups commits itself, and batches from two processes could deadlock.
        while connection.vendor == "sqlite" and len(jobs) < LARGEST_BATCH and not queue.empty():
            jobs.append(queue.get())
        for job in jobs:
            if not job.writes:
                _finish([job], _read)
        _finish([job for job in jobs if job.writes], _commit)


def _finish(jobs: list[_Job], run: Callable[[list[_Job]], list[Any]]) -> None:
    now = time.monotonic()
    for job in jobs:
        if job.deadline <= now:
            job.future.set_exception(TimeoutError())
    if not (jobs := [job for job in jobs if job.deadline > now]):
        return
    try:
        results = run(jobs)
    except Error as error:
        _recover_from(error)
        if len(jobs) > 1 and not failures.is_locked(error):
            # A foreign key is checked only by the commit, so no savepoint can tell whose it was.
            for job in jobs:
                _finish([job], run)
            return
        results = [error for _ in jobs]
    except Exception as error:
        results = [error for _ in jobs]
    for job, result in zip(jobs, results, strict=True):
        if isinstance(result, Exception):
            job.future.set_exception(result)
        else:
            job.future.set_result(result)


def _recover_from(error: Error) -> None:
    """On a full disk, SQLite could not open its file again even to read."""
    is_sound = failures.is_locked, failures.is_full, failures.is_the_statements_own
    if not any(check(error) for check in is_sound):
        with suppress(Error):
            connection.close()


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
