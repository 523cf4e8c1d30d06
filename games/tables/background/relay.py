"""Passing news between server processes, over the channel layer."""

import asyncio
import logging
from collections import deque
from typing import Any

import msgspec

from games.seldom import Seldom
from games.tables.storage import news
from games.tables.storage.news import Changed, Committed, LiveFrame, LiveInput, News, Relayed

GROUP = "kitchentable"
PATIENCE = 2

logger = logging.getLogger(__name__)
logger.addFilter(Seldom())


class Relay:
    def __init__(self, layer: Any) -> None:
        self._layer = layer
        # Two outboxes, so that a live phase never crowds out a table's change.
        self._changes: deque[Relayed] = deque(maxlen=10_000)
        self._frames: deque[Relayed] = deque(maxlen=200)
        self._waiting = asyncio.Event()

    async def run(self) -> None:
        news.listen(self._post)
        await asyncio.gather(self._send(), self._receive())

    def _post(self, item: News) -> None:
        if isinstance(item, Committed):
            item = Changed(item.sitting.table.code)
        (self._frames if isinstance(item, LiveFrame | LiveInput) else self._changes).append(item)
        self._waiting.set()

    async def _send(self) -> None:
        while await self._waiting.wait():
            self._waiting.clear()
            # A live phase's last frames go before the change that ends it.
            items = msgspec.msgpack.encode([*self._frames, *self._changes])
            self._changes.clear()
            self._frames.clear()
            try:
                async with asyncio.timeout(PATIENCE):
                    await self._layer.group_send(GROUP, {"from": news.PROCESS, "items": items})
            except Exception as error:
                logger.warning(
                    "Redis took no news, so other processes lag until it is back: %r", error
                )
                await asyncio.sleep(0.5)

    async def _receive(self) -> None:
        channel = await self._subscribe()
        while True:
            message = await self._layer.receive(channel)
            if message["from"] != news.PROCESS:
                for item in _read(message["items"]):
                    news.publish(item, besides=self._post)

    async def _subscribe(self) -> str:
        while True:
            try:
                channel: str = await self._layer.new_channel()
                await self._layer.group_add(GROUP, channel)
                return channel
            except Exception as error:
                logger.warning("Cannot reach Redis (%s): start it, or correct REDIS_URL.", error)
                await asyncio.sleep(PATIENCE)


def _read(items: bytes) -> list[Relayed]:
    try:
        return msgspec.msgpack.decode(items, type=list[Relayed])
    except msgspec.DecodeError:
        logger.warning("Another process runs another version: upgrade and restart them all.")
        return []
