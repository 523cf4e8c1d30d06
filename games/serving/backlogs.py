"""Dropping a socket whose frames pile up in memory, in either direction. A page reconnects."""

from typing import Any

from games.serving.closing import TidyProtocol
from games.serving.quiet import QuietProtocol

MOST_UNSENT = 2 * 1024 * 1024
MOST_UNHANDLED = 8 * 1024 * 1024
UPKEEP = 256
"""About the bytes that it takes to keep a frame, however short it is."""


class BoundedProtocol(QuietProtocol, TidyProtocol):
    _is_behind = False
    _unsent = 0
    _unhandled = 0

    def makeConnection(self, transport: Any) -> None:  # noqa: N802
        super().makeConnection(transport)
        # A transport tells its producer when its buffer fills up, and when it is empty again.
        transport.unregisterProducer()
        transport.registerProducer(self, True)

    def pauseProducing(self) -> None:  # noqa: N802
        self._is_behind = True

    def resumeProducing(self) -> None:  # noqa: N802
        self._is_behind, self._unsent = False, 0

    def stopProducing(self) -> None:  # noqa: N802
        """The connection is lost, and `connectionLost` follows."""

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """All frames pass here, also the pongs that the application never sees."""
        if self._is_behind:
            self._unsent += len(data) + UPKEEP
        if self._unsent > MOST_UNSENT:
            self.dropConnection(abort=True)
        else:
            super().sendData(data, *args, **kwargs)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        earlier = 0 if self.application_queue.empty() else self._unhandled
        self._unhandled = earlier + len(payload) + UPKEEP
        if self._unhandled > MOST_UNHANDLED:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, is_binary)
