"""Tables as the client sees them: Cells on each server, and real games on our pages' socket."""

import asyncio
import json
import re
import uuid
from random import Random

import msgspec

from tests.harness.device import in_full
from tests.harness.server import PATIENCE
from tests.load.cells.game import CELLS, SEATS
from tests.load.client import Table

LIFTED_MM = 300

_MOVES_MADE = re.compile(rb'"n":(\d+)')


class CellsTable(Table):
    def __init__(self, server):
        super().__init__(server, SEATS)

    def hear(self, seat, frame):
        if made := _MOVES_MADE.search(frame):
            self.show(seat, int(made[1]))
        else:
            self.hear_other(seat, frame)

    def hear_other(self, seat, frame):
        self.fail(frame)

    def send_move(self):
        made = self.shown[0]
        self.lines[made % SEATS].send(self.frame_for(made, made % SEATS, 7 * made % CELLS))


class ApiCells(CellsTable):
    def __init__(self, server, stocked):
        super().__init__(server)
        self._code, self._tokens = stocked["code"], stocked["tokens"]
        self._dealt_at = None

    def address(self, seat):
        return f"/ws/v1/tables/{self._code}", {}

    def greet(self, seat):
        self.lines[seat].send(json.dumps({"type": "hello", "token": self._tokens[seat]}))

    def hear(self, seat, frame):
        if self._dealt_at is None and (first := json.loads(frame))["type"] == "table":
            self._dealt_at = first["version"] - first["view"]["n"]
        super().hear(seat, frame)

    def hear_other(self, seat, frame):
        if not frame.startswith(b'{"type":"ack"'):
            self.fail(frame)

    def frame_for(self, made, seat, cell):
        move = {"type": "move", "id": uuid.uuid4().hex, "version": self._dealt_at + made}
        return json.dumps(move | {"action": {"type": "mark", "cell": cell}})


class PeerCells(CellsTable):
    """Speaks Socket.IO, as boardgame.io's own client does."""

    def __init__(self, server):
        super().__init__(server)
        self._match = uuid.uuid4().hex

    def address(self, seat):
        return "/socket.io/?EIO=4&transport=websocket", {}

    def greet(self, seat):
        self.lines[seat].send("40/cells,")

    def hear_other(self, seat, frame):
        if frame == b"2":
            self.lines[seat].send("3")
        elif frame.startswith(b"40/cells"):
            self.lines[seat].send(self._event("sync", self._match, str(seat), None, SEATS))

    def frame_for(self, made, seat, cell):
        payload = {"type": "mark", "args": [cell], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return self._event("update", action, made, self._match, str(seat))

    def _event(self, *parts):
        return f"42/cells,{json.dumps(parts)}"


class FloorCells(CellsTable):
    def address(self, seat):
        return f"/{id(self)}", {}

    def greet(self, seat):
        pass

    def frame_for(self, made, seat, cell):
        return str(made)


class _Pushed(msgspec.Struct):
    type: str
    version: int = 0
    status: str = ""
    afresh: bool = False
    legal: list[dict] = []
    data: msgspec.Raw = msgspec.Raw()


class PageTable(Table):
    """A browser for each seat, which gets HTML and plays at random."""

    def __init__(self, server, stocked):
        super().__init__(server, len(stocked["cookies"]))
        self._code, self._cookies = stocked["code"], stocked["cookies"]
        self._pages = [None] * len(self.lines)
        self._rng = Random(0)
        self._mover = 0
        self._paw = None
        self.update_sizes = []
        self.live_frames = 0

    @property
    def is_over(self):
        return all(page.status == "finished" for page in self._pages)

    @property
    def can_move(self):
        return len(set(self.shown)) == 1 and any(page.legal for page in self._pages)

    def address(self, seat):
        origin, cookie = f"http://127.0.0.1:{self.server.port}", self._cookies[seat]
        return f"/ws/page/{self._code}", {"Origin": origin, "Cookie": f"kitchentable={cookie}"}

    def greet(self, seat):
        self.send(seat, "hello", language="en", surface="page", patches=True)

    def hear(self, seat, frame):
        pushed = msgspec.json.decode(frame, type=_Pushed)
        if pushed.type == "page":
            self._pages[seat] = pushed
            if not pushed.afresh:
                self.update_sizes.append(len(frame))
            self.show(seat, pushed.version)
        elif pushed.type == "live" and seat == self._mover:
            self.live_frames += 1
            self._paw = self._paw or json.loads(bytes(pushed.data))["paw"]
        elif pushed.type == "error":
            self.fail(frame)

    def send(self, seat, type, /, **fields):
        self.lines[seat].send(msgspec.json.encode({"type": type, **fields}).decode())

    def send_move(self):
        seat = self._rng.choice([seat for seat, page in enumerate(self._pages) if page.legal])
        self._mover, self._paw, page = seat, None, self._pages[seat]
        action = self._rng.choice(in_full(page.legal))
        self.send(seat, "move", id=uuid.uuid4().hex, seat=seat, version=page.version, action=action)

    async def settle(self, mm_per_tick):
        """Lifts the egg if a pull has begun. Returns once somebody can move, or at the end."""
        async with asyncio.timeout(2 * PATIENCE):
            while not (self.can_move or self.is_over):
                self.require_no_failure()
                if self._paw and self._paw[1] < LIFTED_MM:
                    self._paw[1] += mm_per_tick
                    self.send(self._mover, "steer", input=self._paw)
                await asyncio.sleep(1 / 30)
