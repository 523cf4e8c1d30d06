"""This process's rooms. It hands them the news, and makes up for news that got lost."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from django.conf import settings

from games import metrics
from games.tables.errors import TableError
from games.tables.services import consent, presence, succession
from games.tables.storage import database, news, store
from games.web.broadcast.rooms import Room

ROUND = 2
ROUNDS_PER_HEARTBEAT = presence.HEARTBEAT // ROUND


@dataclass(frozen=True)
class _Write:
    """A chore that equals its like, and so does not pile up while its table is locked."""

    service: Callable[[str], object]
    code: str

    async def __call__(self) -> None:
        await database.write(self.service, self.code)


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}

    def room(self, code: str) -> Room:
        if code not in self._rooms:
            self._rooms[code] = Room(code, on_empty=lambda: self._rooms.pop(code, None))
        return self._rooms[code]

    def repaint_lobbies(self) -> None:
        for room in self._rooms.values():
            if room.has_pages and room.sitting.table.status == "lobby":
                room.do(room.repaint)

    async def run(self) -> None:
        news.listen(self._hear)
        for number in itertools.count():
            await asyncio.sleep(ROUND)
            if self._rooms:
                with suppress(TableError):
                    await self._make_round(heartbeat=number % ROUNDS_PER_HEARTBEAT == 0)

    def _hear(self, item: news.News) -> None:
        if isinstance(item, news.PolicyChanged):
            for each in self._rooms.values():
                each.do(each.reload_asides)
            return
        code = item.sitting.table.code if isinstance(item, news.Committed) else item.code
        if (room := self._rooms.get(code)) is None:
            return
        match item:
            case news.Committed():
                room.do(partial(_push, room, item, time.monotonic()))
            case news.Changed():
                room.do(room.catch_up)
            case news.Stirred():
                room.do(room.reload_asides)
            case news.LiveFrame():
                room.do(partial(room.tell_pages, f'{{"type":"live","data":{item.data}}}'))

    async def _make_round(self, *, heartbeat: bool) -> None:
        stored = await database.read(store.versions, list(self._rooms))
        for room in list(self._rooms.values()):
            if stored.get(room.code) != room.version:
                room.do(room.catch_up)
            if room.presence_is_unrecorded():
                room.do(room.record_presence)
            if room.has_pages:
                self._mind_absences(room, heartbeat=heartbeat)
        if heartbeat:
            await database.write(presence.heartbeat)

    def _mind_absences(self, room: Room, *, heartbeat: bool) -> None:
        attendance = room.asides.attendance
        if heartbeat and (attendance.elsewhere or settings.CHANNEL_LAYERS):
            room.do(room.reload_asides)
        elif attendance.has_just_gone_away(within=2 * ROUND) or _notice_has_just_lapsed(room):
            room.do(room.repaint)
        if succession.host_is_gone(room.sitting.table, attendance):
            room.do(_Write(succession.replace_absent_host, room.code))
        if consent.granted(room.sitting.table, attendance):
            room.do(_Write(consent.settle_at, room.code))


async def _push(room: Room, change: news.Committed, heard_at: float) -> None:
    await room.follow(change.sitting, change.entry)
    metrics.push_seconds.observe(time.monotonic() - heard_at)


def _notice_has_just_lapsed(room: Room) -> bool:
    return 0 <= time.time() - room.asides.site.notice_until < 2 * ROUND


hub = Hub()
