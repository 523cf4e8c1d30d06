"""Our own pages' socket: HTML out, taps in. It goes by the browser's cookie."""

import asyncio
from collections.abc import Set
from typing import Literal

import msgspec
from django.conf import settings
from django.http import parse_cookie

from games.engine import N_
from games.i18n import speaking
from games.tables.background import live
from games.tables.background.bots import thinkers
from games.tables.errors import Forbidden, TableError
from games.tables.services import links, moves, presence
from games.tables.storage import database, keys, news, store
from games.web import commands
from games.web.addresses import address_for, qr_svg
from games.web.broadcast.painter import Painter
from games.web.commands import Command, GoOn, Join, React, Say, Seat
from games.web.consumers.base import Frame, Move, Ping, Steer
from games.web.consumers.table import TableSocket
from games.web.guards import cookies, limits
from games.web.render.devices import Device
from games.web.render.updates import Update


class Hello(Frame):
    language: str
    surface: Literal["page", "tv"]
    onlooker: bool = False
    """It shows what a TV shows, but does not count as the table's TV."""


class WhyNot(Frame):
    action: msgspec.Raw


class Hint(Frame):
    pass


class LiftCurtain(Frame):
    player: str


class ShowLink(Frame):
    player: str


class SeatMove(Move, tag="move"):
    seat: int


PageFrame = Hello | Ping | SeatMove | Steer | WhyNot | Hint | LiftCurtain | ShowLink | Command


class PageSocket(TableSocket):
    frames = PageFrame
    wants_page = True
    _cookie = ""
    _onlooker = False
    _hinting: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        self.device = Device()
        await (self.accept() if self.is_same_origin() else self.hang_up())

    def attendees(self) -> Set[str]:
        is_tv = self._painter.surface == "tv" and not self._onlooker
        return {presence.TV} if is_tv else self.device.players

    async def show(self, update: Update) -> None:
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
                    self._hinting = asyncio.create_task(self._hint())
            case LiftCurtain():
                self.limit(limits.COMMANDS)
                self.device.lift_curtain(self.room.sitting, frame.player)
                self.room.do(self.room.repaint)
            case ShowLink():
                self.limit(limits.COMMANDS)
                await self._show_link(frame.player)
            case _:
                await self._obey(frame)

    async def _greet(self, hello: Hello) -> None:
        self.language = hello.language if hello.language in dict(settings.LANGUAGES) else "en"
        self._painter = Painter(self.device, hello.surface, address_for(self.header(b"host")))
        self._onlooker = hello.onlooker
        if hello.surface == "page":
            self._cookie = cookies.cookie_in(parse_cookie(self.header(b"cookie"))) or ""
        try:
            with limits.codes.trying(self.client, self.path_part("code")) as code:
                await self._recognise(code)
        except TableError as error:
            await self.turn_away(error)
        else:
            await self.enter(code)

    async def _recognise(self, code: str) -> None:
        self.device.players = await database.read(
            lambda: keys.browser_players(store.load(code), self._cookie)
        )

    async def _obey(self, command: Command) -> None:
        if not self._cookie:
            raise Forbidden(N_("Please allow cookies: they are how the table knows you."))
        self.limit(limits.CHAT if isinstance(command, Say | React) else limits.COMMANDS)
        if isinstance(command, GoOn):
            limits.new_tables.take(self.client)
        room = self.room
        service = commands.service_for(command, room.sitting.table, self.device, self._cookie)
        result = await database.write(service)
        if isinstance(command, GoOn):
            limits.codes.found(self.client, str(result))
        if isinstance(command, Join | Seat):
            await self._recognise(room.code)
            room.do(room.repaint)
            room.do(room.record_presence)
        await self.reply("done", go_to=f"/t/{result}" if isinstance(command, GoOn) else None)

    def _shown_player(self) -> str | None:
        sitting = self.room.sitting
        seat, _ = self.device.shown_and_curtained(sitting)
        return None if seat is None else sitting.table.seats[seat].id

    def _steer(self, data: bytes) -> None:
        sitting = self.room.sitting
        if (phase := sitting.config.game.live) and sitting.table.live:
            live.read_input(phase, data)
            news.publish(news.LiveInput(self.room.code, self.device.seats(sitting.table), data))

    async def _hint(self) -> None:
        sitting, player = self.room.sitting, self._shown_player()
        try:
            action = await thinkers.hint(sitting, player)
        except TableError as error:
            await self.refuse(error)
        else:
            if player == self._shown_player():
                await self.reply("hint", position=sitting.table.position, action=action)

    async def _show_link(self, player: str) -> None:
        table = self.room.sitting.table
        actor = player if player in self.device.players else self.device.actor(table, table.host)
        token = await database.write(links.token_for, table.code, actor, player)
        url = self._painter.address.seat_link(table.code, token)
        await self.reply("link", name=table.name_of(player), url=url, qr=qr_svg(url))
