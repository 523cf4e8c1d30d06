"""Does what is due at the tables: bots' moves, clocks that run out, and live phases.

All of it follows from what is stored, so any process can pick it up after a crash.
"""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games import models
from games.tables import clocks
from games.tables.background.bots import thinkers
from games.tables.background.live import LiveRun
from games.tables.errors import Illegal, Stale, TableError, WrongStatus
from games.tables.services import clock_changes, moves
from games.tables.sitting import Sitting
from games.tables.storage import database, news, store

GRACE = 2
"""Seconds for which a table is left to the process that made it due."""

logger = logging.getLogger(__name__)


class Steward:
    def __init__(self) -> None:
        self._attending: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._live: dict[str, LiveRun] = {}

    async def run(self) -> None:
        news.listen(self._hear)
        grace = 0
        while True:
            with suppress(TableError):
                for code in await database.read(_overdue, time.time() - grace):
                    self._attend(code)
            grace = GRACE
            await asyncio.sleep(1)

    def stop(self) -> None:
        for task, _ in self._attending.values():
            task.cancel()

    def _hear(self, item: news.News) -> None:
        if isinstance(item, news.Committed):
            table = item.sitting.table
            if run := self._live.get(table.code):
                run.follow(item.sitting)
            if table.code in self._attending or clocks.due_at(table) is not None:
                self._attend(table.code)
        elif isinstance(item, news.LiveInput) and (run := self._live.get(item.code)):
            run.steer(item.seats, item.data)

    def _attend(self, code: str) -> None:
        if code not in self._attending:
            changed = asyncio.Event()
            self._attending[code] = asyncio.create_task(self._serve(code, changed)), changed
        self._attending[code][1].set()

    async def _serve(self, code: str, changed: asyncio.Event) -> None:
        try:
            while changed.is_set():
                changed.clear()
                try:
                    if await self._do_next(await database.read(store.load, code), changed):
                        changed.set()
                except (Stale, WrongStatus, Illegal):
                    changed.set()
        except TableError:
            await asyncio.sleep(GRACE)
        except Exception:
            logger.exception("Table %s cannot go on.", code)
            await asyncio.sleep(10 * GRACE)
        finally:
            del self._attending[code]

    async def _do_next(self, sitting: Sitting, changed: asyncio.Event) -> bool:
        """Whether there was anything to do."""
        table = sitting.table
        if table.live and table.status == "playing":
            run = self._live[table.code] = LiveRun(sitting)
            try:
                return await run.run()
            finally:
                del self._live[table.code]
        duty = clocks.next_duty(table)
        if duty is None:
            return False
        if clocks.was_set_back(table):
            await database.write(clock_changes.begin_turns_now, table.code)
            return True
        if duty.out_of_time and duty.at > time.time():
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), duty.at - time.time())
            return True
        # The clock may be set while the bot thinks.
        ready = time.monotonic() + duty.at - time.time()
        action = await thinkers.think(sitting, duty.seat, duty.level)
        await asyncio.sleep(ready - time.monotonic())
        await database.write(moves.play_for, table.code, duty, table.version, action)
        return True


def _overdue(before: float) -> list[str]:
    """Also those that were stored in the future, by a clock that has been set back since."""
    future = timezone.now() + timedelta(seconds=clocks.DRIFT)
    waiting = models.Table.objects.filter(due_at__isnull=False)
    due = waiting.filter(Q(due_at__lte=before) | Q(changed_at__gt=future))
    return list(due.values_list("code", flat=True))
