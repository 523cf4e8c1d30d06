"""Asking a bot for its move. It thinks in a worker process, from a seat's view alone."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from pebble import ProcessPool

from games import metrics
from games.engine import LEVELS, N_, Choice, Judgement, Reason, thinking
from games.engine.levels import Level
from games.engine.workers import interruptible_pool
from games.tables.background.queueing import WorkerQueue
from games.tables.errors import Forbidden, NotYourTurn
from games.tables.sitting import Sitting
from games.tables.table import Actor
from games.tables.turns import CHANCE

WORKERS = min(4, os.cpu_count() or 1)
NICENESS = 5
MOVE, HINT, REVIEW = range(3)
"""In the order in which one table's tasks get a worker: all of it waits for a move."""

logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, patience: float = 30) -> None:
        """`patience` is the seconds that each task has, from when it gets a worker."""
        self._patience = patience
        self._pool: ProcessPool | None = None
        self._queue = WorkerQueue(WORKERS)

    async def think(self, sitting: Sitting, seat: int, level: Level) -> Any:
        """A legal action, come what may."""
        return (await self._choose(sitting, seat, level, MOVE)).action

    async def hint(self, sitting: Sitting, actor: Actor) -> Any:
        return (await self.advise(sitting, actor)).action

    async def advise(self, sitting: Sitting, actor: Actor) -> Choice[Any]:
        """A hint, with the bot's own reason if it gives one, or else the game's."""
        table = sitting.table
        seat = table.require_seat(actor)
        table.require_status("playing")
        if not table.house.hints:
            raise Forbidden(N_("The host has switched hints off."))
        if seat not in table.to_act:
            raise NotYourTurn(N_("It is not your turn yet."))
        choice = await self._choose(sitting, seat, LEVELS[-1], HINT)
        return Choice(choice.action, choice.reason or _explained(sitting, seat, choice.action))

    async def judge(self, sitting: Sitting, state: Any, seat: int, played: Any) -> Judgement[Any]:
        rules = sitting.rules
        question = (
            sitting.config.name,
            rules.bot_view(state, seat),
            rules.legal(state, seat),
            played,
        )
        async with self._queue.worker(REVIEW, sitting.table.code):
            judged: Judgement[Any] = await self._in_worker(thinking.judgement, question)
        return judged

    def waiting(self) -> int:
        return self._queue.length()

    def stop(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    async def _choose(self, sitting: Sitting, seat: int, level: Level, rank: int) -> Choice[Any]:
        legal = list(sitting.legal(seat))
        if level == "random" or len(legal) == 1:
            return Choice(CHANCE.choice(legal))
        try:
            view = sitting.rules.bot_view(sitting.state, seat)
            question = (sitting.config.name, level, view, legal)
            async with self._queue.worker(rank, sitting.table.code):
                place, reason = await self._in_worker(thinking.answer, question)
        except Exception:
            logger.exception(
                "The %s bot failed at table %s, and plays at random.", level, sitting.table.code
            )
            return Choice(CHANCE.choice(legal))
        return Choice(legal[place], reason)

    async def _in_worker(self, work: Callable[..., Any], question: tuple[Any, ...]) -> Any:
        try:
            return await self._in_pool(work, question)
        except BrokenProcessPool:
            # Pebble gives up on all tasks when a worker dies that it cannot match to one.
            return await self._in_pool(work, question)

    async def _in_pool(self, work: Callable[..., Any], question: tuple[Any, ...]) -> Any:
        if self._pool is None or not self._pool.active:
            self.stop()
            self._pool = interruptible_pool(WORKERS, niceness=NICENESS)
        # Pebble's own limit would not cover a worker that never gets as far as the task.
        # Running out of patience cancels the task, at which Pebble replaces its worker.
        task = self._pool.schedule(work, question)
        return await asyncio.wait_for(asyncio.wrap_future(task), self._patience)


def _explained(sitting: Sitting, seat: int, action: Any) -> Reason | None:
    try:
        return sitting.config.explain(sitting.rules.bot_view(sitting.state, seat), action)
    except Exception:
        logger.exception("A hint at table %s goes without its reason.", sitting.table.code)
        return None


thinkers = Thinkers()
metrics.bot_queue.set_function(thinkers.waiting)
