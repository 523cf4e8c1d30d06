"""Somebody takes a tutorial. There is no table, and nothing is stored."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from django.conf import settings

from games.engine import N_, Action, Step
from games.engine.tutorial import Drag, Lesson
from games.i18n import gettext, isolated, speaking
from games.tables.background.live import Ticker, read_input, simulate
from games.tables.errors import Malformed, TableError, TooFast
from games.tables.services import site_settings
from games.tables.storage import database
from games.tables.text import clean_name
from games.tables.turns import CHANCE
from games.web import wire
from games.web.consumers.base import Frame, Ping, Socket, Steer
from games.web.consumers.practice import MOST_AT_ONCE
from games.web.guards import limits
from games.web.render import lessons

NOT_YET = N_("You could do that in a real game. For now, follow the hand.")
NOT_THAT = N_("Not that one. Follow the hand.")
ONLY_LOOK = N_("Just look for now. Then tap the arrow.")

_steering: set[asyncio.Task[None]] = set()


class Hello(Frame):
    language: str
    name: str
    tutorial: str = ""
    lesson: Annotated[int, msgspec.Meta(ge=0)] = 0


class Try(Frame):
    action: msgspec.Raw


class WhyNot(Frame):
    action: msgspec.Raw


class GoOn(Frame):
    pass


class TutorialSocket(Socket):
    frames = Hello | Ping | Try | WhyNot | GoOn | Steer
    _state: Any = None
    """In which the lesson at hand began."""
    _has_slipped = False
    _ticker: Ticker | None = None
    _task: asyncio.Task[None] | None = None

    def has_said_hello(self) -> bool:
        return self._state is not None

    async def handle(self, frame: Hello | Ping | Try | WhyNot | GoOn | Steer) -> None:
        if isinstance(frame, Hello) and not self.has_said_hello():
            try:
                await self._greet(frame)
            except TableError as error:
                await self.turn_away(error)
        elif not self.has_said_hello():
            raise Malformed(N_("Send a hello frame first."))
        elif isinstance(frame, Ping):
            await self.reply("pong")
        elif self._ticker:
            if isinstance(frame, Steer) and (live := self._course.game.live):
                self._ticker.steer(read_input(live, bytes(frame.input)))
        elif isinstance(frame, Try | WhyNot | GoOn):
            self.limit(limits.COMMANDS)
            await (self._go_on() if isinstance(frame, GoOn) else self._judge(frame))

    async def disconnect(self, code: int) -> None:
        if self._task:
            self._task.cancel()

    @property
    def _lesson(self) -> Lesson | None:
        """None after the last."""
        return next(iter(self._course.lessons[self._number :]), None)

    async def _greet(self, hello: Hello) -> None:
        self.language = hello.language if hello.language in dict(settings.LANGUAGES) else "en"
        self._config = await database.read(site_settings.find_offered, self.path_part("slug"))
        self._course = lessons.find_course(self._config, hello.tutorial)
        self._name = isolated(clean_name(hello.name))
        self._number = min(hello.lesson, len(self._course.lessons))
        self._state = await simulate(self._course.before, self._number)
        await self._show(self._lesson, afresh=True)

    async def _judge(self, frame: Try | WhyNot) -> None:
        rules, seat, lesson = self._course.game.rules, self._course.tutorial.seat, self._lesson
        action: Action | None = None
        with suppress(Malformed):
            action = wire.decode(bytes(frame.action), rules.action_type)
        if lesson is None or lesson.move is None or self._has_slipped:
            await self._answer(ONLY_LOOK)
        elif action is None:
            await self._answer(NOT_THAT)
        elif action not in rules.legal(self._state, seat):
            await self._answer(rules.why_not(self._state, seat, action).value)
        elif isinstance(frame, WhyNot) or not self._course.accepts(self._number, action):
            await self._answer(NOT_YET)
        else:
            step = self._course.move(self._number, self._state, action)
            await (self._begin(lesson, step) if lesson.drag else self._finish([step]))

    async def _go_on(self) -> None:
        if self._has_slipped:
            self._has_slipped = False
            await self._show(self._lesson, afresh=True)
        elif self._lesson and self._lesson.move is None:
            await self._finish([])

    async def _finish(self, steps: list[Step[Any]]) -> None:
        course, state = self._course, steps[-1].state if steps else self._state
        steps += await simulate(course.replies, self._number, state)
        self._number += 1
        if is_dealt := self._number in course.deals:
            self._state = course.before(self._number)
        elif steps:
            self._state = steps[-1].state
        await self._show(self._lesson, steps, afresh=is_dealt)

    async def _begin(self, lesson: Lesson, step: Step[Any]) -> None:
        live = self._course.game.live
        assert live is not None
        if len(_steering) >= MOST_AT_ONCE:
            raise TooFast(N_("Too many people are practising. Please try again in a moment."))
        self._ticker = Ticker(live, await simulate(live.begin, step.state, CHANCE))
        await self._show(lesson.drag, [step])
        self._task = asyncio.create_task(self._run(lesson, step.state, self._ticker))
        _steering.add(self._task)
        self._task.add_done_callback(_steering.discard)

    async def _run(self, lesson: Lesson, state: Any, ticker: Ticker) -> None:
        live = self._course.game.live
        assert live is not None
        assert lesson.drag is not None
        async for data in ticker.frames():
            await self.send_text(f'{{"type":"live","data":{data}}}')
        step = live.conclude(state, ticker.phase.verdict, CHANCE)
        if lesson.leads_to(step.state):
            await self._finish([step])
        else:
            self._has_slipped = True
            await self._show(Lesson(lesson.drag.setback, "kt-again"), [step])
        self._ticker = None

    async def _answer(self, text: str) -> None:
        with speaking(self.language):
            await self.reply("answer", text=gettext(text))

    async def _show(
        self, said: Lesson | Drag | None, steps: Sequence[Step[Any]] = (), *, afresh: bool = False
    ) -> None:
        """With `afresh`, the lesson's board takes the place of whatever the steps have left."""
        frame: dict[str, object] = {"lesson": self._number, "isOver": said is None}
        with speaking(self.language):
            shown = [*steps, Step(self._state)] if afresh else steps
            beats = lessons.beats(self._config, self._course, shown, self._name)
            if afresh:
                beats[-1]["afresh"] = True
            if said:
                frame |= {"text": gettext(said.text), "picture": said.picture}
        if isinstance(said, Lesson):
            frame |= {"move": said.move, "look": said.look}
        elif said:
            frame["drag"] = {"on": said.on, "way": said.way}
        await self.reply("page", beats=beats, **frame)
