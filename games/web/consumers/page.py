"""Our own pages' socket: HTML out, taps in. It goes by the browser's cookie."""

import asyncio
import time
from collections.abc import Set
from copy import copy
from functools import reduce
from operator import or_
from typing import Any, Literal

import msgspec
from django.conf import settings
from django.http import parse_cookie

from games.engine import N_, Choice
from games.gatherings import parties
from games.i18n import speaking
from games.people import devices
from games.tables.background import live
from games.tables.errors import Forbidden, TableError
from games.tables.services import moves, presence
from games.tables.sitting import NoteType, Sitting
from games.tables.storage import database, news
from games.web import wire
from games.web.addresses import for_open_page, path_to, qr_svg
from games.web.broadcast.painter import Painter
from games.web.commands import callers, giving, hinting
from games.web.commands.base import TableCommand, player_named
from games.web.commands.bundled import Bundled, unbundled
from games.web.commands.table import FOR_PLAYERS, ShowLink
from games.web.consumers.base import Frame, Move, Ping, Steer
from games.web.consumers.table import TableSocket
from games.web.guards import cookies, limits
from games.web.render import recap, wording
from games.web.render.devices import Device
from games.web.render.updates import Update

_CHANGES_OF_HOLDER: tuple[NoteType, ...] = ("seat_moved", "device_added", "signed_out", "rewritten")


class Hello(Frame):
    language: str
    surface: Literal["page", "tv"]
    onlooker: bool = False
    """It shows what a TV shows, but does not count as the table's TV."""
    patches: bool = False
    """It can read a board as a patch. A page that was open before an upgrade cannot."""


class WhyNot(Frame):
    action: msgspec.Raw


class Hint(Frame):
    id: wire.MoveId | None = None


class LiftCurtain(Frame):
    player: str
    id: wire.MoveId | None = None


class Withdraw(Frame):
    """The page no longer wants what it sent under this id, and asks whether that had arrived."""

    id: wire.MoveId


class DropCurtain(Frame):
    pass


class TurnTo(Frame):
    player: str


class Recap(Frame):
    since: int


class SeatMove(Move, tag="move"):
    seat: int


PageFrame: Any = reduce(
    or_,
    [Hello, Ping, SeatMove, Steer, WhyNot, Hint, Withdraw, Bundled, *FOR_PLAYERS],
    LiftCurtain | DropCurtain | TurnTo | Recap,
)


class PageSocket(TableSocket):
    frames = PageFrame
    wants_page = True
    _cookie = ""
    _onlooker = False
    _hinting: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        self.device = Device()
        self._left_at: dict[str, float] = {}
        await (self.accept() if self.is_same_origin() else self.hang_up())

    def attendees(self) -> Set[str]:
        table = self.room.sitting.table
        if self._painter.surface != "tv" or self._onlooker:
            return self.device.present_as(table)
        if not table.party:
            return {presence.TV}
        house = parties.house_at(table.party, limits.household(self.client))
        return {presence.TV, presence.TV + house}

    async def show(self, update: Update) -> None:
        if any(entry.is_about(*_CHANGES_OF_HOLDER) for entry in update.entries):
            await self._recognise(self.room.code)
            self.room.do(self.room.record_presence)
        self._painter.address = for_open_page(self._host)
        with speaking(self.language):
            frame = self._painter.paint(self.room, update)
        if frame:
            await self.send_text(frame)

    async def handle(self, frame: PageFrame) -> None:
        if isinstance(frame, Hello):
            self.require_no_hello_yet()
            await self._greet(frame)
            return
        table = self.room.sitting.table
        match frame:
            case Ping():
                await self.pong()
            case SeatMove():
                # A move resent after a break is for the seat that made it, whoever is shown now.
                held = frame.seat in self.device.seats(table)
                await self.play(frame, table.seats[frame.seat].id if held else None, "person")
            case Steer():
                self._steer(bytes(frame.input))
            case WhyNot():
                moves.check(self.room.sitting, self._shown_player(), bytes(frame.action))
            case Hint():
                self.limit(limits.HINTS)
                if not self._hinting or self._hinting.done():
                    self._hinting = asyncio.create_task(self._hint(frame.id))
                else:
                    await self._confirm(frame.id)
            case LiftCurtain():
                self.limit(limits.COMMANDS)
                self.device.lift_curtain(self.room.sitting, frame.player)
                self.room.do(self.room.repaint)
                await self._confirm(frame.id)
            case TurnTo():
                self.limit(limits.COMMANDS)
                self.device.turn_to(self.room.sitting, frame.player)
                self.room.do(self.room.repaint)
            case DropCurtain():
                self.device.drop_curtain(self.room.sitting)
                self.room.do(self.room.repaint)
            case Recap():
                self.limit(limits.HINTS)
                await self._recap(frame.since)
            case Withdraw():
                in_time = await giving.withdraw(self.room.code, frame.id, self._caller())
                await self.reply("withdrawn" if in_time else "done", id=frame.id)
            case _:
                await self._obey(unbundled(frame))

    async def _greet(self, hello: Hello) -> None:
        self.language = hello.language if hello.language in dict(settings.LANGUAGES) else "en"
        self._host = self.header(b"host")
        address = for_open_page(self._host)
        self._painter = Painter(self.device, hello.surface, address, patches=hello.patches)
        self._onlooker = hello.onlooker
        if hello.surface == "page":
            self._cookie = cookies.cookie_in(parse_cookie(self.header(b"cookie"))) or ""
        try:
            with limits.codes.trying(self.client, self.path_part("code")) as code:
                sitting = await self._recognise(code)
                if sitting.table.house.over_days:
                    self._left_at = await database.read(recap.left_at, sitting, self.device.players)
        except TableError as error:
            await self.turn_away(error)
        else:
            await self.enter(code)

    async def _recognise(self, code: str) -> Sitting:
        sitting, caller = await callers.find(code, cookie=self._cookie)
        self.device.players = caller.device.players
        self.device.household = caller.device.household
        return sitting

    def _caller(self) -> callers.Caller:
        if not self._cookie:
            raise Forbidden(N_("Please allow cookies: they are how the table knows you."))
        # The database thread gets a copy, because this device turns with the game meanwhile.
        return callers.Caller(
            copy(self.device),
            self._cookie,
            address=self.client,
            language=self.language,
            kind_of_device=devices.kind_of(self.header(b"user-agent")),
        )

    async def _confirm(self, id: str | None) -> None:
        if id:
            await self.reply("done", id=id)

    async def _obey(self, command: TableCommand) -> None:
        room = self.room
        sitting, answer, _ = await giving.obey(room.code, command, self._caller())
        if command.reseats:
            await self._recognise(room.code)
            room.do(room.repaint)
            room.do(room.record_presence)
        if isinstance(command, ShowLink):
            player = player_named(command.player, sitting.table, self._caller())
            name, url = sitting.table.name_of(player), self._seat_link(answer)
            await self.reply("link", id=command.id, name=name, url=url, qr=qr_svg(url))
        else:
            go_to = path_to("table", code=answer) if command.opens_table else None
            await self.reply("done", id=command.id, go_to=go_to)

    async def _recap(self, since: int) -> None:
        sitting = self.room.sitting
        seat, viewer, *_ = showing = self.device.showing(sitting)
        if seat is None:
            return
        rows = await database.read(recap.missed, sitting, seat, since)
        left_at = self._left_at.pop(sitting.table.seats[seat].id, time.time())
        if sitting is self.room.sitting and showing == self.device.showing(sitting):
            with speaking(self.language):
                moments = recap.moments(sitting, seat, viewer, rows, left_at)
            await self.reply("recap", version=sitting.table.version, seat=seat, moments=moments)

    def _seat_link(self, token: str) -> str:
        return for_open_page(self._host).seat_link(self.room.code, token)

    def _shown_player(self) -> str | None:
        sitting = self.room.sitting
        seat = self.device.showing(sitting).seat
        return None if seat is None else sitting.table.seats[seat].id

    def _steer(self, data: bytes) -> None:
        sitting = self.room.sitting
        if (phase := sitting.config.game.live) and sitting.table.live:
            live.read_input(phase, data)
            news.publish(news.LiveInput(self.room.code, self.device.seats(sitting.table), data))

    async def _hint(self, id: str | None) -> None:
        sitting, player = self.room.sitting, self._shown_player()
        try:
            choice = await hinting.advise(sitting, player)
        except TableError as error:
            await self.refuse(error, id)
        else:
            if player == self._shown_player():
                await self._show_hint(id, sitting, choice)
            else:
                await self._confirm(id)

    async def _show_hint(self, id: str | None, sitting: Sitting, choice: Choice[Any]) -> None:
        showing, reason = self.device.showing(self.room.sitting), choice.reason
        assert showing.seat is not None
        if reason and reason.secret and showing.viewer is None:
            reason = None  # The seat plays in the open, for all to see.
        is_in_company = showing.is_private or hinting.could_be_overheard(sitting, showing.seat)
        with speaking(self.language):
            why = wording.why(reason)
        await self.reply(
            "hint",
            id=id,
            position=sitting.table.position,
            action=choice.action,
            why=why,
            aloud=not (reason and reason.secret and is_in_company),
        )
