"""What a server process does besides answering requests."""

import asyncio
import logging
import signal
from contextlib import suppress

from channels.layers import get_channel_layer
from django.db import connections

from games.people.notifications import sending
from games.tables.background import daily_backups, purging
from games.tables.background.bots import thinkers
from games.tables.background.relay import Relay
from games.tables.background.scheduler import Steward
from games.tables.errors import TableError
from games.tables.storage import database, news
from games.web.broadcast import readdressing
from games.web.broadcast.hub import hub

logger = logging.getLogger(__name__)

_work: asyncio.Task[None] | None = None


def start(loop: asyncio.AbstractEventLoop | None = None) -> asyncio.Task[None]:
    """Starts the work, unless it is running on that event loop already."""
    global _work
    loop = loop or asyncio.get_running_loop()
    if not _work or not has_started(loop) or _work.cancelled():
        _work = loop.create_task(_do_the_work())
    return _work


def has_started(loop: asyncio.AbstractEventLoop) -> bool:
    return _work is not None and _work.get_loop() is loop


def has_failed() -> bool:
    return _work is not None and _work.done() and not _work.cancelled()


async def run() -> None:
    await start()


async def stop() -> None:
    if _work and _work.cancel():
        await asyncio.wait([_work])
    with suppress(TableError):
        # This also folds SQLite's log into its file, which can then be copied by itself.
        await database.read(connections.close_all)


async def _do_the_work() -> None:
    loop, steward = asyncio.get_running_loop(), Steward()
    try:
        async with asyncio.TaskGroup() as jobs:
            for job in (hub.run(), steward.run(), purging.run(), sending.run()):
                jobs.create_task(job)
            jobs.create_task(daily_backups.run())
            jobs.create_task(readdressing.run())
            if layer := get_channel_layer():
                jobs.create_task(Relay(layer).run())
    except Exception:
        # A server that answers, but pushes nothing, is worse than one that is started again.
        logger.critical("The tables' background work failed.", exc_info=True)
        signal.raise_signal(signal.SIGTERM)
        raise
    finally:
        news.stop_listening(loop)
        # In this order, or a bot whose worker is gone would play at random.
        steward.stop()
        thinkers.stop()
