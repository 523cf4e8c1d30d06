"""Sends frames without the debug lines that Autobahn words even when none is logged."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol


class QuietProtocol(WebSocketProtocol):  # type: ignore[misc]
    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """The other arguments ask for a frame to be sent in bits, which Daphne never does."""
        self.transport.write(data)
