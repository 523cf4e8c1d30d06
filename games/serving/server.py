"""Running Daphne, tuned for many sockets.

This module, `backlogs`, `bodies`, `closing` and `quiet` override methods that Daphne does not
document, which is why `pyproject.toml` caps its version.
"""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.routing import get_default_application
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from twisted.internet.defer import Deferred

from games.aliases import keep_released_names
from games.serving import open_files
from games.serving.backlogs import BoundedProtocol
from games.serving.listening import cannot_listen
from games.serving.trouble import Trouble
from games.tables.background.bots import thinkers
from games.web import runtime, wire

LARGEST_FRAME = 16 * wire.LARGEST
"""Up to here an oversized frame is read, and answered with an error. Beyond, the socket closes."""
PATIENCE_AT_THE_END = 3
CHECK_SECONDS, CHECK_SLICES = 2, 40


class TableServer(Server):  # type: ignore[misc]
    trouble: Trouble | None = None

    def __init__(self, host: str, port: int, on_listening: Callable[[], None]) -> None:
        super().__init__(
            get_default_application(),
            build_endpoint_description_strings(host=host, port=port),
            ping_interval=30,
            ping_timeout=15,
            websocket_timeout=-1,  # A TV may stay on for days.
            websocket_max_message_size=LARGEST_FRAME,
            websocket_max_frame_size=LARGEST_FRAME,
            ready_callable=self._get_ready,
        )
        self._address = host, port
        self._on_listening = on_listening

    def listen_success(self, port: Any) -> None:
        port.factory = open_files.SparingFactory(self)
        self.ws_factory.protocol = BoundedProtocol

    def listen_error(self, failure: Any) -> None:
        self.trouble = cannot_listen(*self._address, failure.value.socketError)
        self.stop()

    def timeout_checker(self) -> None:
        """Daphne would ping thousands of silent sockets at once, and stall every table."""
        loop, protocols = asyncio.get_running_loop(), list(self.connections)
        for part in range(min(CHECK_SLICES, len(protocols))):
            delay = CHECK_SECONDS * part / CHECK_SLICES
            loop.call_later(delay, _check_timeouts, protocols[part::CHECK_SLICES])
        loop.call_later(CHECK_SECONDS, self.timeout_checker)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(asyncio.create_task(_wind_down()))

    def _get_ready(self) -> None:
        # Before the application would, which then knows that it need not migrate again.
        runtime.start(asyncio.get_event_loop())
        self._on_listening()


def serve(host: str, port: int, on_listening: Callable[[], None]) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    server = TableServer(host, port, on_listening)
    open_files.prepare()
    # A full collection would walk every socket's objects, and stall all tables meanwhile.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    try:
        server.run()
    finally:
        thinkers.stop()
    if server.trouble:
        raise server.trouble
    if runtime.has_failed():
        raise Trouble("The server broke down: start it again; no move is lost.")


def _check_timeouts(protocols: list[Any]) -> None:
    for protocol in protocols:
        protocol.check_timeouts()


async def _wind_down() -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_AT_THE_END):
            # A socket that ends starts a last chore, so one round is not enough.
            while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks, timeout=0.2)
            await runtime.stop()


keep_released_names(__name__)
