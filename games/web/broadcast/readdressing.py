"""Noticing that the server has another address: a new Wi-Fi, a new tunnel, or the host's pick."""

import asyncio
from collections.abc import Callable

from games.web import addresses
from games.web.broadcast.hub import ROUND, hub

listeners: list[Callable[[], None]] = []


async def run() -> None:
    known = None
    while True:
        now = await asyncio.to_thread(_look)
        if now != known:
            known = now
            addresses.forget_addresses()
            hub.repaint_lobbies()
            for listener in listeners:
                await asyncio.to_thread(listener)
        await asyncio.sleep(ROUND)


def _look() -> object:
    return addresses.address_for("localhost"), addresses.to_pick_from()
