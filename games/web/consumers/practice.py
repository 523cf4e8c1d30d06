"""A live phase to try out on the rules page, with no table and nothing stored."""

import asyncio
from typing import Any

from games.engine import N_
from games.tables.background.live import Ticker, read_input, simulate
from games.tables.errors import Malformed, NotFound, TooFast
from games.tables.services import lobby
from games.tables.turns import CHANCE
from games.web.consumers.base import Frame, Socket, Steer

MOST_AT_ONCE = 20

_running: set[asyncio.Task[None]] = set()


class Begin(Frame):
    wish: Any = None


class PracticeSocket(Socket):
    frames = Begin | Steer
    _ticker: Ticker | None = None
    _task: asyncio.Task[None] | None = None

    async def handle(self, frame: Begin | Steer) -> None:
        live = lobby.find_game(self.path_part("slug")).game.live
        if live is None:
            raise NotFound(N_("There is nothing to practise here."))
        if isinstance(frame, Steer):
            if self._ticker:
                self._ticker.steer(read_input(live, bytes(frame.input)))
            return
        if len(_running) >= MOST_AT_ONCE:
            raise TooFast(N_("Too many people are practising. Please try again in a moment."))
        phase = None if self._task else await simulate(live.rehearse, frame.wish, CHANCE)
        if phase is None:
            raise Malformed(N_("There is nothing to practise here."))
        self._ticker = Ticker(live, phase)
        self._task = asyncio.create_task(self._run(self._ticker))
        _running.add(self._task)
        self._task.add_done_callback(_running.discard)

    def has_said_hello(self) -> bool:
        return self._task is not None

    async def disconnect(self, code: int) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self, ticker: Ticker) -> None:
        async for data in ticker.frames():
            await self.send_text(f'{{"type":"live","data":{data}}}')
        await self.reply("verdict", verdict=ticker.phase.verdict)
        await self.hang_up()
