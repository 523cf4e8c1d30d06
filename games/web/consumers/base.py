"""What all of our sockets share: reading frames, and answering bad ones."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, ClassVar

import msgspec
from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from msgspec import Struct

from games import metrics
from games.engine import N_
from games.i18n import speaking
from games.tables.errors import Malformed, NotFound, TableError, Unavailable, UnknownToken
from games.tables.storage import formats
from games.web import wire
from games.web.guards import limits, origins
from games.web.wire import Frame as Frame

CLOSE_CODES = {UnknownToken: 4401, NotFound: 4404, Unavailable: 4503}

logger = logging.getLogger(__name__)


class Ping(Frame):
    pass


class Move(Frame):
    id: wire.MoveId
    version: int
    action: msgspec.Raw


class Steer(Frame):
    input: msgspec.Raw


class _Identified(Struct):
    id: wire.MoveId | None = None


class Socket(AsyncWebsocketConsumer, ABC):
    frames: ClassVar[Any]
    """The union of the frames that it understands."""

    language = "en"
    closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop would give each socket a channel, and hop to a thread for each frame.
        self.scope, self.base_send = scope, send
        self._allowances: dict[limits.Rate, limits.Allowance] = {}
        self._hello_by = time.monotonic() + settings.PATIENCE
        metrics.sockets.inc()
        try:
            while (message := await self._next(receive))["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.connect()
                elif not self.closed:
                    await self.receive(message.get("text"), message.get("bytes"))
        finally:
            metrics.sockets.dec()
            self.closed = True
            await self.disconnect(1000)

    async def _next(self, receive: Any) -> Any:
        if not (self.closed or self.has_said_hello()):
            if (left := self._hello_by - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        return await receive()
            await self.turn_away(Malformed(N_("Send a hello frame first.")))
        return await receive()

    def has_said_hello(self) -> bool:
        """A socket is closed unless this comes true in time."""
        return True

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        data = (text_data or "").encode()
        try:
            self.limit(limits.FRAMES)
            if text_data is None:
                raise Malformed(N_("Send JSON as text frames."))
            await self.handle(wire.decode(data, self.frames))
        except TableError as error:
            await self.refuse(error, _id_in(data))
        except Exception:
            logger.exception("A frame could not be handled.")
            await self.refuse(Unavailable(N_("Something went wrong on the server.")), _id_in(data))

    @abstractmethod
    async def handle(self, frame: Any) -> None: ...

    async def reply(self, type: str, **fields: object) -> None:
        await self.send_text(formats.to_text({"type": type, **fields}))

    async def send_text(self, text: str) -> None:
        if not self.closed:
            try:
                await self.send(text)
            except Disconnected:  # Its closing handshake has begun, and we are about to hear of it.
                self.closed = True

    async def refuse(self, error: TableError, id: str | None = None) -> None:
        with speaking(self.language):
            await self.reply("error", id=id, error=wire.refusal(error))

    async def turn_away(self, error: TableError) -> None:
        await self.refuse(error)
        await self.hang_up(CLOSE_CODES.get(type(error), 4000 + error.status))

    async def hang_up(self, code: int = 1000) -> None:
        if not self.closed:
            self.closed = True
            await self.close(code)

    def limit(self, rate: limits.Rate) -> None:
        if rate not in self._allowances:
            self._allowances[rate] = limits.Allowance(rate)
        self._allowances[rate].take()

    @property
    def client(self) -> str:
        return str((self.scope.get("client") or ("",))[0])

    def header(self, name: bytes) -> str:
        return dict(self.scope["headers"]).get(name, b"").decode("latin-1")

    def path_part(self, name: str) -> str:
        part: str = self.scope["url_route"]["kwargs"].get(name) or ""
        return part

    def is_same_origin(self) -> bool:
        """Whether one of our own pages opened it, and not another site's with our cookie."""
        return origins.admits_socket(self.header(b"origin"), self.header(b"host"))


def _id_in(data: bytes) -> str | None:
    try:
        identified: _Identified = wire.decode(data, _Identified)
    except TableError:
        return None
    return identified.id
