"""Starting and ending the tables' background work with the ASGI application, under any server."""

import asyncio
import logging
import signal
import sys
from typing import Any

from django.conf import settings

from games.serving import other_servers
from games.serving.listening import invite_under
from games.serving.migrating import migrate
from games.serving.proxies import Application
from games.serving.trouble import Trouble
from games.web import runtime

logger = logging.getLogger(__name__)


class WithBackgroundWork:
    """Takes the first cue that the server gives: Daphne's reactor, lifespan, or a visitor."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._starting: asyncio.Task[str | None] | None = None
        # Daphne sends no lifespan events, but installs its reactor before it imports us.
        self._reactor: Any = sys.modules.get("twisted.internet.reactor")
        if self._reactor:
            self._reactor.callLater(0, self._start_under_daphne)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._follow_lifespan(receive, send)
            return
        if self._starting is not None:
            trouble = await asyncio.shield(self._starting)
            if trouble:
                return
        if not runtime.has_started(asyncio.get_running_loop()):
            runtime.start()
        await self._application(scope, receive, send)

    async def _follow_lifespan(self, receive: Any, send: Any) -> None:
        await receive()
        if trouble := await _start():
            await send({"type": "lifespan.startup.failed", "message": trouble})
            return
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await runtime.stop()
        await send({"type": "lifespan.shutdown.complete"})

    def _start_under_daphne(self) -> None:
        from twisted.internet.defer import Deferred

        loop = asyncio.get_running_loop()
        if runtime.has_started(loop):
            return  # `serve` has migrated, and winds down by itself.
        self._starting = loop.create_task(_start_or_end_the_process())
        self._reactor.addSystemEventTrigger(
            "before", "shutdown", lambda: Deferred.fromFuture(loop.create_task(runtime.stop()))
        )


async def _start() -> str | None:
    """Returns what stands in the way, if anything does."""
    if trouble := await asyncio.to_thread(_migrate):
        return trouble
    runtime.start()
    return None


async def _start_or_end_the_process() -> str | None:
    if trouble := await _start():
        logger.critical("%s", trouble)
        signal.raise_signal(signal.SIGTERM)
    return trouble


def _migrate() -> str | None:
    try:
        invite_under(settings.INVITE_ADDRESS)
        if copy := migrate():
            logger.warning("The database was upgraded. A copy from before is in %s.", copy)
    except Trouble as trouble:
        return str(trouble)
    if warning := other_servers.join(None):
        logger.warning("%s", warning)
    return None
