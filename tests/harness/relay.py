"""A bad line on loopback, between a browser and a test's server: slow, lossy or down."""

import asyncio
import re
import threading
from contextlib import suppress

from tests.harness.needs import starts
from tests.harness.ports import free_port

UP, DOWN = "to the server", "to the browser"
BURST = 4096
"""How many bytes pass a narrow line at once."""

_REQUEST = re.compile(rb"[A-Z]+ (/\S*) HTTP/1\.1\r\n")


@starts("server")
class Relay:
    """Stands in for its server: `person(at=relay)`. It carries pages and sockets alike.

    With `bytes_per_second` it is a whole slow line: all connections share that rate each way, and
    a new one first takes a round trip, as TCP's handshake does.
    """

    def __init__(self, server, round_trip=0.0, bytes_per_second=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.round_trip = round_trip
        self.swallowed = 0
        """How many pieces were dropped since the last `drop`."""
        self.requests = []
        """The path of each, a socket's too."""
        self.carried = {UP: 0, DOWN: 0}
        self._rate, self._free_at = bytes_per_second, {UP: 0.0, DOWN: 0.0}
        self._server_port = server.port
        self._dropping, self._is_down, self._held = set(), False, None
        self._ends = set()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._ending.set)
        self._thread.join()

    def drop(self, *ways):
        """Swallows what goes these ways. A connection that lost a piece stays open, and silent."""
        self.swallowed, self._dropping = 0, set(ways)

    def hold(self, pattern):
        """Requests whose first line matches wait until the line is mended."""
        if not self._held:
            self._mended = asyncio.Event()
        self._held = re.compile(pattern.encode())

    def cut(self):
        """Ends every connection, and each new one, as a server that is down does."""
        self._is_down = True
        asyncio.run_coroutine_threadsafe(self._hang_up(), self._loop).result()

    def mend(self):
        if self._held:
            self._loop.call_soon_threadsafe(self._mended.set)
        self._dropping, self._is_down, self._held = set(), False, None

    def blink(self):
        """A short break, which both ends notice."""
        self.cut()
        self.mend()

    async def _serve(self):
        self._loop, self._ending = asyncio.get_running_loop(), asyncio.Event()
        async with await asyncio.start_server(self._connect, "127.0.0.1", self.port):
            self._ready.set()
            await self._ending.wait()
            self.mend()
            self._is_down = True
            await self._hang_up()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _hang_up(self):
        for end in self._ends:
            end.transport.abort()

    async def _connect(self, from_browser, to_browser):
        ends = [to_browser]
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            ends.append(to_server)
            self._ends.update(ends)
            if not self._is_down:
                await asyncio.gather(
                    self._carry(UP, from_browser, to_server),
                    self._carry(DOWN, from_server, to_browser),
                )
        self._ends.difference_update(ends)
        for end in ends:
            end.transport.abort()

    async def _carry(self, way, source, sink):
        pieces = asyncio.Queue()
        delivering = asyncio.create_task(self._deliver(pieces, sink))
        is_silent = False
        if self._rate and way == UP:
            await asyncio.sleep(self.round_trip)
        with suppress(OSError):
            while piece := await source.read(BURST if self._rate else 1 << 16):
                if way == UP and (request := _REQUEST.match(piece)):
                    self.requests.append(request[1].decode())
                is_silent = is_silent or way in self._dropping
                if is_silent:
                    self.swallowed += 1
                else:
                    pieces.put_nowait((self._sent_at(way, piece) + self.round_trip / 2, piece))
        pieces.put_nowait(None)
        await delivering
        sink.close()

    def _sent_at(self, way, piece):
        self.carried[way] += len(piece)
        takes = len(piece) / self._rate if self._rate else 0
        self._free_at[way] = max(self._free_at[way], self._loop.time()) + takes
        return self._free_at[way]

    async def _deliver(self, pieces, sink):
        while waiting := await pieces.get():
            due, piece = waiting
            await asyncio.sleep(due - self._loop.time())
            if self._held and self._held.search(piece.partition(b"\r\n")[0]):
                await self._mended.wait()
            if not sink.is_closing():
                sink.write(piece)
