"""One backup on each day that the server runs. A laptop may never be on at a fixed hour."""

import asyncio
import logging
import shutil
import time
from contextlib import suppress
from datetime import date
from io import StringIO
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.core.management import call_command

from games import models
from games.engine.workers import interruptible_pool
from games.tables.errors import TableError
from games.tables.storage import database

LOOK_EVERY, AFTER_A_FAILURE = 60, 3_600
NICENESS = 10
ROOM_FOR_MOVES = 8 * 1024 * 1024
DRAFTS_KEPT_FOR = 86_400

logger = logging.getLogger(__name__)


def kept() -> list[Path]:
    """The oldest comes first."""
    return sorted(settings.BACKUP_FOLDER.glob("daily-????-??-??.backup"))


def last_made_at() -> float | None:
    with suppress(OSError):
        return max((file.stat().st_mtime for file in kept()), default=None)
    return None


def is_worth_it() -> bool:
    """The backups of an installation that has lost its tables must not push out the good ones."""
    return models.Table.objects.exists() or apps.get_model("games.Person").objects.exists()


async def run() -> None:
    while settings.BACKUPS_KEPT:
        pause = LOOK_EVERY
        try:
            if not await asyncio.to_thread(_todays().exists) and await database.read(is_worth_it):
                await _in_a_worker()
        except TableError:
            pass  # The database's trouble has a line of its own.
        except Exception as error:
            logger.error("Today's backup failed, and is tried again in an hour. %s", error)
            pause = AFTER_A_FAILURE
        await asyncio.sleep(pause)


def make() -> None:
    """The older ones go only once today's is whole."""
    folder, today = settings.BACKUP_FOLDER, _todays()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    _clear_drafts_away(folder)
    needed = ROOM_FOR_MOVES + 2 * sum(file.stat().st_size for file in kept()[-1:])
    if shutil.disk_usage(folder).free < needed:
        raise OSError(f"The disk of {folder} is nearly full: make room there.")
    try:
        call_command("backup", today, stdout=StringIO())
    except SystemExit as sentence:
        raise OSError(str(sentence)) from None
    # Today's is the newest, even if the clock was wrong before.
    older = [file for file in reversed(kept()) if file != today]
    for file in older[settings.BACKUPS_KEPT - 1 :]:
        file.unlink(missing_ok=True)


def _todays() -> Path:
    folder: Path = settings.BACKUP_FOLDER
    return folder / f"daily-{date.today()}.backup"


async def _in_a_worker() -> None:
    """In the server's own process, a large backup would slow every move."""
    pool = interruptible_pool(1, niceness=NICENESS)
    try:
        for step in (django.setup, make):
            await asyncio.wrap_future(pool.schedule(step))
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        await asyncio.to_thread(pool.join)


def _clear_drafts_away(folder: Path) -> None:
    """A server that was stopped halfway has left one."""
    for draft in folder.glob(".daily-*.backup-*"):
        if draft.stat().st_mtime < time.time() - DRAFTS_KEPT_FOR:
            draft.unlink(missing_ok=True)
