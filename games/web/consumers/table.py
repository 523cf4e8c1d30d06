"""A socket that watches one table."""

from abc import abstractmethod
from collections.abc import Set

from games.engine import N_, Mover
from games.tables.errors import Malformed
from games.tables.services import moves
from games.tables.storage import database
from games.tables.table import Actor
from games.web.broadcast.hub import hub
from games.web.broadcast.rooms import Room
from games.web.consumers.base import Move, Socket
from games.web.render.updates import Update


class TableSocket(Socket):
    wants_page = False
    _room: Room | None = None

    @property
    def room(self) -> Room:
        if self._room is None:
            raise Malformed(N_("Send a hello frame first."))
        return self._room

    @abstractmethod
    def attendees(self) -> Set[str]:
        """Whom this socket makes present."""

    @abstractmethod
    async def show(self, update: Update) -> None: ...

    def has_said_hello(self) -> bool:
        return self._room is not None

    def require_no_hello_yet(self) -> None:
        if self._room:
            raise Malformed(N_("One hello is enough."))

    async def enter(self, code: str) -> None:
        self._room = hub.room(code)
        await self._room.admit(self)

    async def disconnect(self, code: int) -> None:
        if self._room:
            self._room.dismiss(self)

    async def pong(self) -> None:
        await self.reply("pong", version=self.room.sitting.table.version)

    async def play(self, move: Move, actor: Actor, by: Mover) -> None:
        _, version = await database.write(
            moves.play, self.room.code, actor, move.id, move.version, bytes(move.action), by
        )
        await self.reply("ack", id=move.id, version=version)
