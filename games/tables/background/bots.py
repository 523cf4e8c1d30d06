"""Asking a bot for its move. It thinks in a worker process, from a seat's view alone."""

import asyncio
import logging
import os
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from games.engine import N_
from games.engine.game import Level
from games.engine.thinking import choose
from games.engine.workers import stop_workers, worker_pool
from games.tables.errors import Forbidden, NotYourTurn
from games.tables.sitting import Sitting
from games.tables.table import Actor
from games.tables.turns import CHANCE

WORKERS = min(4, os.cpu_count() or 1)
NICENESS = 5

logger = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, patience: float = 30) -> None:
        self._patience = patience
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(WORKERS)

    async def think(self, sitting: Sitting, seat: int, level: Level) -> Any:
        """A legal action, come what may."""
        legal = list(sitting.legal(seat))
        if level == "random" or len(legal) == 1:
            return CHANCE.choice(legal)
        view = sitting.rules.bot_view(sitting.state, seat)
        async with self._free:
            pool = self._pool = self._pool or worker_pool(WORKERS, niceness=NICENESS)
            try:
                thought = pool.submit(choose, sitting.config.name, level, view, legal)
                return legal[await asyncio.wait_for(asyncio.wrap_future(thought), self._patience)]
            except Exception:
                logger.exception(
                    "The %s bot failed at table %s, and plays at random.", level, sitting.table.code
                )
                if pool is self._pool:
                    self.stop()
                return CHANCE.choice(legal)

    async def hint(self, sitting: Sitting, actor: Actor) -> Any:
        table = sitting.table
        seat = table.require_seat(actor)
        table.require_status("playing")
        if not table.house.hints:
            raise Forbidden(N_("The host has switched hints off."))
        if seat not in table.to_act:
            raise NotYourTurn(N_("It is not your turn yet."))
        return await self.think(sitting, seat, "sharp")

    def stop(self) -> None:
        if self._pool:
            stop_workers(self._pool)
            self._pool = None


thinkers = Thinkers()
