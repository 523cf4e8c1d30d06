"""Handing a few workers to many who wait, the most urgent first."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class WorkerQueue:
    def __init__(self, workers: int) -> None:
        self._free = workers
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    @asynccontextmanager
    async def worker(self, rank: int) -> AsyncIterator[None]:
        """A lower rank goes first. Within a rank, whoever came first does."""
        called = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (rank, next(self._arrivals), called))
        self._call_next()
        try:
            await called
            yield
        finally:
            if not called.cancelled():
                self._free += 1
                self._call_next()

    def _call_next(self) -> None:
        while self._free and self._waiting:
            *_, called = heapq.heappop(self._waiting)
            if not called.cancelled():
                self._free -= 1
                called.set_result(None)
