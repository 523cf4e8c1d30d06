"""Telling this process's screens and scheduler what has happened. News can get lost."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction
from msgspec import Struct

from games.tables.sitting import Entry, Sitting

PROCESS = secrets.token_hex(8)
"""Tells this process from the others that share the database."""


@dataclass(frozen=True, slots=True)
class Committed:
    """A change made in this process. Other processes hear of it as `Changed`."""

    sitting: Sitting
    entry: Entry


class Changed(Struct, tag=True):
    """The table has a new version, or is gone."""

    code: str


class Stirred(Struct, tag=True):
    """The table's chat, pointers or presence have changed."""

    code: str


class LiveFrame(Struct, tag=True):
    code: str
    data: str


class LiveInput(Struct, tag=True):
    code: str
    seats: list[int]
    """Those of the device that sent it."""
    data: bytes


class PolicyChanged(Struct, tag=True):
    """Staff have changed the settings, or the notice to all tables."""


Relayed = Changed | Stirred | LiveFrame | LiveInput | PolicyChanged
News = Committed | Relayed
Listener = Callable[[News], None]

_listeners: list[tuple[asyncio.AbstractEventLoop, Listener]] = []


def listen(listener: Listener) -> None:
    """Have the listener called on the running event loop."""
    _listeners.append((asyncio.get_running_loop(), listener))


def stop_listening(loop: asyncio.AbstractEventLoop) -> None:
    _listeners[:] = [each for each in _listeners if each[0] is not loop]


def publish(news: News, *, besides: Listener | None = None) -> None:
    for loop, listener in _listeners:
        if listener != besides:
            loop.call_soon_threadsafe(listener, news)


def publish_on_commit(news: News) -> None:
    transaction.on_commit(lambda: publish(news), robust=True)
