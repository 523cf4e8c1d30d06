"""This process's sockets at one table, and what they have been shown."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence, Set
from functools import partial
from typing import Protocol

from games import aliases
from games.engine import N_
from games.tables.errors import NotFound, TableError, Unavailable
from games.tables.services import lobby, presence, unversioned
from games.tables.services.unversioned import Asides
from games.tables.sitting import Entry, Sitting
from games.tables.storage import database, log, store
from games.web.render.updates import Update

Chore = Callable[[], Awaitable[None]]

ENTRIES_KEPT = 120

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    wants_page: bool

    def attendees(self) -> Set[str]: ...
    async def show(self, update: Update) -> None: ...
    async def send_text(self, text: str) -> None: ...
    async def turn_away(self, error: TableError) -> None: ...


class Room:
    """Does one chore at a time, so that every socket sees the versions in order."""

    def __init__(self, code: str, on_empty: Callable[[], object]) -> None:
        self.code = code
        self.watchers: list[Watcher] = []
        self.asides = Asides()
        self.recent: deque[Entry] | None = None
        """The end of the log. It is kept only once a page has come."""
        self._sitting: Sitting | None = None
        self._recorded: Set[str] = frozenset()
        self._chores: deque[Chore] = deque()
        self._working: asyncio.Task[None] | None = None
        self._on_empty = on_empty

    @property
    def sitting(self) -> Sitting:
        assert self._sitting is not None
        return self._sitting

    @property
    def version(self) -> int | None:
        return self._sitting.table.version if self._sitting else None

    @property
    def has_pages(self) -> bool:
        return self.recent is not None

    def do(self, chore: Chore) -> None:
        if chore not in self._chores:
            self._chores.append(chore)
        self._working = self._working or asyncio.create_task(self._work())

    async def admit(self, watcher: Watcher) -> None:
        """Returns once the watcher has been shown the table, or turned away."""
        done = asyncio.Event()
        self.do(partial(self._admit, watcher, done))
        await done.wait()

    def dismiss(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers = [other for other in self.watchers if other is not watcher]
        self.do(self.record_presence)

    async def follow(self, sitting: Sitting, entry: Entry) -> None:
        if self.version == entry.version - 1:
            await self._advance(sitting, [entry])
        elif self.version is not None and self.version < entry.version:
            await self.catch_up()

    async def catch_up(self) -> None:
        known = self._sitting
        try:
            sitting, entries = await database.read(_changes_since, self.code, known)
        except NotFound as gone:
            await self._turn_all_away(gone)
            raise
        if known and known.id != sitting.id:
            await self._turn_all_away(Unavailable(N_("This table was restored from a backup.")))
            self.recent, self._recorded = None, frozenset()
        if sitting is not known:
            await self._advance(sitting, entries)

    async def reload_asides(self) -> None:
        if self.has_pages:
            self.asides = await database.read(unversioned.load, self.sitting.id)
            await self.repaint()

    async def repaint(self) -> None:
        await self._show(self.watchers, Update())

    async def tell_pages(self, text: str) -> None:
        for watcher in self.watchers:
            if watcher.wants_page:
                await watcher.send_text(text)

    def presence_is_unrecorded(self) -> bool:
        return self._attendees() != self._recorded

    async def record_presence(self) -> None:
        if self.presence_is_unrecorded():
            here = self._attendees()
            await database.write(presence.record, self.code, self.sitting.id, here)
            self._recorded = here
            if self.sitting.table.awaits_only_presence:
                await database.write(lobby.start_if_all_are_there, self.code)

    def _attendees(self) -> Set[str]:
        return {player for watcher in self.watchers for player in watcher.attendees()}

    async def _admit(self, watcher: Watcher, done: asyncio.Event) -> None:
        try:
            await self.catch_up()
            if watcher.wants_page and self.recent is None:
                after = self.sitting.table.version - ENTRIES_KEPT
                entries = await database.read(log.entries, self.sitting, after=after)
                self.asides = await database.read(unversioned.load, self.sitting.id)
                self.recent = deque(entries, ENTRIES_KEPT)
            self.watchers = [*self.watchers, watcher]
            await self._show([watcher], Update(afresh=True))
            self.do(self.record_presence)
        except TableError as error:
            await watcher.turn_away(error)
        finally:
            done.set()

    async def _advance(self, sitting: Sitting, entries: Sequence[Entry]) -> None:
        self._sitting = sitting
        if self.recent is not None:
            self.recent.extend(entries)
            if any(entry.is_about("rewritten") for entry in entries):
                after = sitting.table.version - ENTRIES_KEPT
                self.recent = deque(
                    await database.read(log.entries, sitting, after=after), ENTRIES_KEPT
                )
                self.asides = await database.read(unversioned.load, sitting.id)
        await self._show(self.watchers, Update(entries))

    async def _show(self, watchers: Sequence[Watcher], update: Update) -> None:
        for watcher in watchers:
            try:
                await watcher.show(update)
            except Exception:
                logger.exception("Table %s could not be shown.", self.code)
                await watcher.turn_away(Unavailable(N_("Something went wrong on the server.")))

    async def _turn_all_away(self, error: TableError) -> None:
        watchers, self.watchers = self.watchers, []
        for watcher in watchers:
            await watcher.turn_away(error)

    async def _work(self) -> None:
        while self._chores:
            try:
                await self._chores.popleft()()
            except TableError:
                pass  # The hub's next round finds whatever was missed.
            except Exception:
                logger.exception("A chore failed at table %s.", self.code)
        self._working = None
        if not self.watchers and not self._recorded:
            self._on_empty()


def _changes_since(code: str, known: Sitting | None) -> tuple[Sitting, list[Entry]]:
    sitting = store.load(code)
    if known is None or known.id != sitting.id:
        return sitting, []
    if known.table.version == sitting.table.version:
        return known, []
    after = max(known.table.version, sitting.table.version - ENTRIES_KEPT)
    return sitting, log.entries(sitting, after=after)


aliases.keep_released_names(__name__)
