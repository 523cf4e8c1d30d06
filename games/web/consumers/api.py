"""The API's socket: snapshots out, moves in."""

from collections.abc import Set

from games.tables.errors import TableError
from games.tables.storage import formats, keys
from games.web.commands import callers
from games.web.consumers.base import Frame, Move, Ping
from games.web.consumers.table import TableSocket
from games.web.guards import limits
from games.web.render.updates import Update
from games.web.snapshots import SnapshotFrame


class Hello(Frame):
    token: str | None = None


class ApiSocket(TableSocket):
    frames = Hello | Move | Ping
    player: str | None = None

    async def handle(self, frame: Hello | Move | Ping) -> None:
        match frame:
            case Move():
                await self.play(frame, self.player, "program")
            case Ping():
                await self.pong()
            case Hello():
                self.require_no_hello_yet()
                await self._greet(frame.token)

    def attendees(self) -> Set[str]:
        return {self.player} if self.player else set()

    async def show(self, update: Update) -> None:
        sitting = self.room.sitting
        is_asking = any(claim.claimant == self.player for claim in sitting.table.claims)
        if self.player and not (is_asking or sitting.table.member(self.player)):
            await self.turn_away(keys.unknown_token())
        elif update.entries or update.afresh:
            seat = sitting.table.seat_of(self.player)
            await self.send_text(
                update.once(("api", seat), lambda: formats.to_text(SnapshotFrame.of(sitting, seat)))
            )

    async def _greet(self, token: str | None) -> None:
        try:
            with limits.codes.trying(self.client, self.path_part("code")) as code:
                _, caller = await callers.find(code, token=token)
            self.player = caller.player
        except TableError as error:
            await self.turn_away(error)
        else:
            await self.enter(code)
