"""Sharing a few workers fairly between many tables."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

HEAD_START = 0.1
"""Seconds that an idle table saves up, so that a few quick bots in a row need not queue anew."""


@dataclass(eq=False, slots=True)
class _Asking:
    rank: int
    table: str
    called: asyncio.Future[None]


class _Accounts:
    """The workers' time that each table has had. The floor follows those who are served."""

    def __init__(self) -> None:
        self._floor = 0.0
        self._had: dict[str, float] = {}
        self._served: Counter[str] = Counter()

    def standing(self, table: str) -> tuple[int, float]:
        return self._served[table], self._had.get(table, self._floor)

    def begin(self, table: str) -> None:
        self._served[table] += 1
        self._floor = max(self._floor, self._had.get(table, self._floor) - HEAD_START)
        self._had = {other: had for other, had in self._had.items() if had > self._floor}

    def end(self, table: str, seconds: float) -> None:
        self._served -= Counter([table])
        self._had[table] = self._had.get(table, self._floor) + seconds

    def forget(self) -> None:
        self._had.clear()


class WorkerQueue:
    """Ranks take turns, so that none can starve another. At one table, the lower goes first.

    Within a rank, the table that has had the least time goes first, and then whoever came first.
    """

    def __init__(self, workers: int) -> None:
        self._free = workers
        self._waiting: list[_Asking] = []
        self._accounts: dict[int, _Accounts] = {}
        self._last_rank = -1

    def length(self) -> int:
        return sum(not asking.called.cancelled() for asking in self._waiting)

    @asynccontextmanager
    async def worker(self, rank: int, table: str = "") -> AsyncIterator[None]:
        asking = _Asking(rank, table, asyncio.get_running_loop().create_future())
        accounts = self._accounts.setdefault(rank, _Accounts())
        self._waiting.append(asking)
        self._call_next()
        began = None
        try:
            await asking.called
            began = time.monotonic()
            yield
        finally:
            if not asking.called.cancelled():
                accounts.end(table, 0 if began is None else time.monotonic() - began)
                if all(other.rank != rank for other in self._waiting):
                    accounts.forget()
                self._free += 1
                self._call_next()

    def _call_next(self) -> None:
        self._waiting = [asking for asking in self._waiting if not asking.called.cancelled()]
        while self._free and self._waiting:
            asking = self._whose_turn()
            self._waiting.remove(asking)
            self._accounts[asking.rank].begin(asking.table)
            self._free -= 1
            self._last_rank = asking.rank
            asking.called.set_result(None)

    def _whose_turn(self) -> _Asking:
        first_at: dict[str, _Asking] = {}
        for asking in sorted(self._waiting, key=lambda each: each.rank):
            first_at.setdefault(asking.table, asking)
        return min(first_at.values(), key=self._place)

    def _place(self, asking: _Asking) -> tuple[bool, int, tuple[int, float]]:
        standing = self._accounts[asking.rank].standing(asking.table)
        return asking.rank <= self._last_rank, asking.rank, standing
