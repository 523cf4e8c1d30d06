"""The system's limit on open files, of which every connection is one.

Newcomers are turned away a little before it, so that those who are playing still get their
templates, their bots and the database.
"""

import errno
import logging
import os
import sys
from contextlib import suppress
from typing import Any

import msgspec
from twisted.internet.protocol import Protocol
from twisted.logger import globalLogPublisher

from games.engine import N_
from games.seldom import Seldom
from games.serving.bodies import BoundedFactory
from games.tables.errors import Unavailable
from games.web import wire

if sys.platform != "win32":
    import resource

WANTED = 65_536
RESERVE = 64
LINGER = 1
"""Seconds for which a refused request is read. Closing at once would lose the answer."""

logger = logging.getLogger(__name__)
logger.addFilter(Seldom())


def prepare() -> None:
    """Raises the limit as far as is allowed, and sees to it that reaching it takes one line."""
    if sys.platform != "win32":
        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED if most == resource.RLIM_INFINITY else min(most, WANTED)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
    for handler in logging.getLogger().handlers:
        handler.addFilter(_has_another_cause)
    globalLogPublisher.addObserver(_hear_twisted)  # type: ignore[arg-type]


class SparingFactory(BoundedFactory):
    def buildProtocol(self, address: Any) -> Any:  # noqa: N802
        limit = _limit()
        if limit is None or (left := _left(limit)) > min(RESERVE, limit // 4):
            return super().buildProtocol(address)
        _complain(limit)
        return _Refusing(self.reactor) if left > min(RESERVE, limit // 4) // 2 else None


class _Refusing(Protocol):
    transport: Any
    _has_answered = False

    def __init__(self, reactor: Any) -> None:
        self._reactor = reactor

    def connectionMade(self) -> None:  # noqa: N802
        self._reactor.callLater(LINGER, self.transport.abortConnection)

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        """An answer that comes before its request confuses a client."""
        if self._has_answered:
            return
        self._has_answered = True
        error = Unavailable(N_("The server is full just now. Please try again in a moment."))
        body = msgspec.json.encode({"error": wire.refusal(error)})
        self.transport.write(
            b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )


def _limit() -> int | None:
    if sys.platform == "win32":
        return None
    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return None if limit == resource.RLIM_INFINITY else limit


def _left(limit: int) -> int:
    """At most. A new file gets the lowest free number, so all below it are in use."""
    try:
        lowest_free = os.open(os.devnull, os.O_RDONLY)
    except OSError:
        return 0
    os.close(lowest_free)
    return limit - lowest_free


def _complain(limit: int | None) -> None:
    logger.error(
        "The limit of %s open files is reached, so new connections are refused: "
        "raise it with ulimit -n, or with LimitNOFILE= in the systemd unit.",
        limit,
    )


def _has_another_cause(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    while error:
        if isinstance(error, OSError) and error.errno == errno.EMFILE:
            _complain(_limit())
            return False
        error = error.__context__
    return True


def _hear_twisted(event: dict[str, Any]) -> None:
    """It closes the connections that it has no file for, and Daphne discards its log."""
    if "EMFILE" in f"{event.get('log_format')} {event.get('acceptError')}":
        limit = _limit()
        # It reports afterwards, when the limit may have been raised already.
        if limit is None or _left(limit) <= RESERVE:
            _complain(limit)
