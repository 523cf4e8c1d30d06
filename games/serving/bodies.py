"""Refusing an oversized request as it arrives. Daphne would first store all of it."""

from typing import Any

import msgspec
from daphne.http_protocol import HTTPFactory, WebRequest

from games.engine import N_
from games.tables.errors import TooLarge
from games.web import wire
from games.web.addresses import path_to

LARGEST_ADMIN_FORM = 1024 * 1024
LINGER = 5
"""Seconds for which the rest is read and dropped. Closing at once would lose the answer."""


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _refused = False
    _received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        for_admin = self.channel._path.startswith(path_to("admin:index").encode())
        self._largest = LARGEST_ADMIN_FORM if for_admin else wire.LARGEST
        if length and length > self._largest:
            self._refuse()
        super().gotLength(0 if self._refused else length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        if self._received > self._largest and not self._refused:
            self._refuse()
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if self._refused:
            self.transport.loseConnection()
        else:
            super().requestReceived(*request_line)

    def _refuse(self) -> None:
        self._refused = True
        self.requestHeaders.removeHeader(b"Expect")
        most = self._largest // 1024
        error = TooLarge(N_("That is more than the %(most)d KiB allowed."), most=most)
        body = msgspec.json.encode({"error": wire.refusal(error)})
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
        )
        self.channel.factory.reactor.callLater(LINGER, self.transport.abortConnection)


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:  # noqa: N802
        protocol = super().buildProtocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol
