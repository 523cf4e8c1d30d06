"""Running a game's live phase: in one process at a time, and stored before its end is shown."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import msgspec
from django.conf import settings
from django.db import connection

from games import models
from games.engine import N_, Live, Phase
from games.tables import clocks, turns
from games.tables.errors import Malformed, Stale, Unavailable
from games.tables.sitting import Note, Sitting
from games.tables.storage import database, formats, news, store

T = TypeVar("T")

LEASE = 5
INPUTS_PER_TICK = 16
TICKS_PER_LEAP = 30
"""How many ticks run at once when nobody needs to follow them."""

_simulator = ThreadPoolExecutor(2, "live")


class Ticker:
    """Ticks a phase in real time, off the event loop."""

    def __init__(
        self, live: Live[Any, Any, Any], phase: Phase[Any, Any], *, holds_ending: bool = False
    ) -> None:
        self.phase = phase
        self.frozen = False
        self.ending: list[str] = []
        """With `holds_ending`, the frames that give the verdict away. `frames` leaves them out."""
        self._holds_ending = holds_ending
        self._live = live
        self._inputs: deque[Any] = deque(maxlen=INPUTS_PER_TICK)

    def steer(self, given: Any) -> None:
        if not self.frozen:
            self._inputs.append(given)

    async def frames(self) -> AsyncIterator[str]:
        """Each frame as JSON, until the phase has its verdict."""
        due = time.monotonic()
        while self.phase.verdict is None:
            hurry = self.phase.seat is None and not settings.BOT_PACE
            if not self.frozen:
                inputs = list(self._inputs)
                self._inputs.clear()
                frame = await simulate(self._advance, inputs, TICKS_PER_LEAP if hurry else 1)
                if frame is not None:
                    yield formats.to_text(frame)
            if self.frozen or not hurry:
                # After a long stall the phase runs late, not fast.
                due = max(due + 1 / self._live.ticks_per_second, time.monotonic() - 0.1)
                await asyncio.sleep(due - time.monotonic())

    def _advance(self, inputs: list[Any], ticks: int) -> Any:
        for given in inputs:
            self.phase.steer(given)
        frame = None
        while ticks and self.phase.verdict is None:
            frame, ticks = self.phase.tick(), ticks - 1
            if self._holds_ending and (self.phase.decided or self.phase.verdict is not None):
                self._run_out(frame)
                return None
        return frame

    def _run_out(self, first: Any) -> None:
        frames = [first]
        while self.phase.verdict is None:
            frames.append(self.phase.tick())
        self.ending = [formats.to_text(frame) for frame in frames if frame is not None]


def simulate(work: Callable[..., T], *args: Any) -> Awaitable[T]:
    return asyncio.get_running_loop().run_in_executor(_simulator, work, *args)


def read_input(live: Live[Any, Any, Any], data: bytes) -> Any:
    try:
        return msgspec.json.decode(data, type=live.input_type)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(N_("That is no move in this game: %(why)s"), why=error) from None


class LiveRun:
    """One table's live phase, for as long as this process holds the lease on it."""

    def __init__(self, sitting: Sitting) -> None:
        assert sitting.config.game.live is not None
        self._sitting = sitting
        self._live = sitting.config.game.live
        self._ticker: Ticker | None = None
        self._ours = True
        self._table = sitting.table

    def steer(self, seats: list[int], data: bytes) -> None:
        if self._ticker and self._ticker.phase.seat in seats:
            self._ticker.steer(read_input(self._live, data))

    def follow(self, now: Sitting) -> None:
        """Freeze during a pause, let a bot take over, and give up if the table has moved on."""
        if not _awaits(now, self._sitting.table.position):
            self._ours = False
        if now.table.version > self._table.version:
            self._table = now.table
        if self._ticker:
            self._mind_the_table(self._ticker)

    async def run(self) -> bool:
        """Returns False if another process has the lease."""
        code, position = self._sitting.table.code, self._sitting.table.position
        taken = await database.write(_take_up, code, position)
        if taken is None:
            return False
        now, restarted = taken
        renewing = asyncio.create_task(self._renew(code))
        try:
            phase = await simulate(self._live.begin, self._sitting.state, turns.CHANCE)
            phase.restarted = restarted
            self._ticker = Ticker(self._live, phase, holds_ending=True)
            self.follow(now)
            async for frame in self._ticker.frames():
                if not self._ours:
                    return True
                news.publish(news.LiveFrame(code, frame))
            await _insist(code, position, phase.verdict, self._ticker.ending)
            return True
        finally:
            renewing.cancel()

    def _mind_the_table(self, ticker: Ticker) -> None:
        ticker.frozen = self._ours and self._table.status == "paused"
        seat = ticker.phase.seat
        if seat is not None and (level := self._table.seats[seat].bot):
            ticker.phase.hand_over(self._sitting.config.game.playing(level))

    async def _renew(self, code: str) -> None:
        while self._ours:
            await asyncio.sleep(LEASE / 5)
            try:
                held = await database.write(_lease, code)
            except Unavailable:
                continue
            self._ours = self._ours and held is not None
            self.follow(held or self._sitting)


async def _insist(code: str, position: int, verdict: Any, ending: Sequence[str]) -> None:
    # Giving up while storage is down would hand the player a second try.
    while True:
        try:
            return await database.write(_conclude, code, position, verdict, ending)
        except Unavailable:
            await asyncio.sleep(1)


def _awaits(sitting: Sitting, position: int) -> bool:
    return sitting.table.live and sitting.table.position == position


def _lease(code: str) -> Sitting | None:
    now = time.time()
    too_far = now + LEASE + clocks.DRIFT  # The clock was set back.
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_table SET lease_holder = %s, lease_until = %s"
            " WHERE code = %s AND (lease_holder = %s OR lease_until < %s OR lease_until > %s)",
            (news.PROCESS, now + LEASE, code, news.PROCESS, now, too_far),
        )
        taken = cursor.rowcount
    return store.load(code) if taken else None


def _take_up(code: str, position: int) -> tuple[Sitting, bool] | None:
    """The table, if the lease was to be had, and whether an earlier run was cut short."""
    sitting = store.load_to_change(code)
    with connection.cursor() as cursor:
        cursor.execute("SELECT lease_until FROM games_table WHERE id = %s", (sitting.id,))
        (held_until,) = cursor.fetchone()
    if _lease(code) is None:
        return None
    if not held_until:
        return sitting, False
    steps = models.Entry.objects.filter(table_id=sitting.id, version=position)
    due_since = steps.values_list("at", flat=True).get().timestamp()
    if held_until - LEASE < due_since or not _awaits(sitting, position):
        return sitting, False
    return store.append(sitting, sitting.table, Note("cut_short")), True


def _conclude(code: str, position: int, verdict: Any, ending: Sequence[str]) -> None:
    sitting = store.load_to_change(code)
    game = sitting.config.game
    ours = models.Table.objects.filter(code=code, lease_holder=news.PROCESS)
    if not (game.live and _awaits(sitting, position) and ours.update(lease_until=0)):
        raise Stale(N_("The table has moved on. Have another look."))
    step = game.live.conclude(sitting.state, verdict, turns.CHANCE)
    table = turns.after_step(sitting.table, game, step.state, events=step.events)
    for frame in ending:
        news.publish_on_commit(news.LiveFrame(code, frame))
    store.append(sitting, table, played=store.Played(step, verdict))
