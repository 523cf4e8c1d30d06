"""The live pull: from the naming of an egg to the verdict, one tick at a time."""

import math
from collections import deque
from collections.abc import Generator, Iterator
from functools import cached_property
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct

from games.engine import Phase
from games.engine.levels import Level
from gulogulo.components import LID_DEGREES
from gulogulo.nest import film
from gulogulo.nest.hands import Script, ScriptedHand
from gulogulo.nest.paw import Paw, within_reach
from gulogulo.nest.pile import Pile, Point
from gulogulo.nest.pouring import Work, pour, stands
from gulogulo.nest.world import TICKS_PER_SECOND, World
from gulogulo.rules import HANDS
from gulogulo.state import Alarm, Pull, Refill, Verdict

PERSON_SECONDS = 90
SCRIPT_SECONDS = 10
PATIENCE_SECONDS = 30
"""After this long without input, the careless hand finishes a person's pull."""
WATCH_SECONDS = 5
REACH_SECONDS = 1
"""A scripted hand waits this long, so that everybody sees which egg it has named."""
FALL_SECONDS = 1

QUEUED_SAMPLES = 15
"""Pointer positions are used one per tick, so that those held up by a stall cause no jerk."""
UNSEEN_TICKS = 8
"""How many ticks of pouring are done in one tick of the pull."""
REPEAT_TICKS = 6
"""A frame that has not changed is sent this often, for screens that have only just come."""

Stage = Literal["reach", "lift", "watch", "safe", "alarm"]
Finisher = Literal["bot", "careless"]
ResultT = TypeVar("ResultT")
Scene = Generator[Stage, None, ResultT]
"""Yields once per tick."""


class Frame(Struct, omit_defaults=True):
    """All that a screen needs to draw the pull."""

    tick: int
    stage: Stage
    egg: int
    picture: film.Picture
    paw: tuple[float, float]
    steered: bool = False
    """Whether a person's input counts."""
    patience: int | None = None
    """Seconds until the careless hand takes over."""
    time: int | None = None
    """Seconds until the time runs out."""
    finisher: Finisher | None = None
    """Who has taken over a pull that a person began."""
    again: bool = False
    """An earlier try at this egg was cut short."""


class LivePull(Phase[Point, Verdict]):
    def __init__(self, nest: Pile, pull: Pull, seat: int, rng: Random) -> None:
        self.seat = seat if pull.hand == "person" else None
        self._nest, self._pull, self._rng = nest, pull, rng
        self._target = Point(*nest.poses()[pull.egg][:2])
        self._samples: deque[Point] = deque(maxlen=QUEUED_SAMPLES)
        self._steered = pull.hand == "person"
        self._relief: Script | None = None
        self._finisher: Finisher | None = None
        self._ticks = 0
        self._deadline = _ticks(PERSON_SECONDS)
        self._last_input = 0
        self._picture = film.still(nest)
        self._film = [self._picture]
        self._unfilmed = 0
        self._shown: tuple[Stage, film.Picture, Point] | None = None
        self._stages = self._play()

    @cached_property
    def _world(self) -> World:
        """Nothing moves before the first touch, so naming an egg need not wait for this."""
        return World.of(self._nest)

    @cached_property
    def _paw(self) -> Paw:
        return Paw(self._world, self._pull.egg, small=self._pull.small_paws)

    def steer(self, given: Point) -> None:
        if self._steered and math.isfinite(given[0]) and math.isfinite(given[1]):
            self._samples.append(within_reach(*given))

    def hand_over(self, level: Level) -> None:
        self.seat = None
        hand = HANDS[level]
        assert hand != "person"
        self._relief = hand

    def tick(self) -> Frame | None:
        stage = next(self._stages, None)
        self._ticks += 1
        if stage is None:
            return None
        shown, self._shown = self._shown, (stage, self._picture, self._target)
        if shown == self._shown and self._ticks % REPEAT_TICKS:
            return None
        paw = round(self._target.x, 1), round(self._target.y, 1)
        frame = Frame(self._ticks, stage, self._pull.egg, self._picture, paw)
        frame.finisher, frame.again = self._finisher, self.restarted
        if self._steered:
            frame.steered = True
            frame.patience = _seconds(self._last_input + _ticks(PATIENCE_SECONDS) - self._ticks)
            frame.time = _seconds(self._deadline - self._ticks)
        return frame

    def _play(self) -> Iterator[Stage]:
        alarm = yield from self._lift()
        self._steered = False
        self._paw.let_go()
        if not alarm:
            self._world.remove_egg(self._pull.egg)
            alarm = yield from self._watch()
        self.decided = True
        stage: Stage = "alarm" if alarm else "safe"
        if alarm:
            yield from self._fall()
        nest = self._world.pile()
        refill = "alarm" if alarm else (yield from _unseen(self._needs_refill(nest), stage))
        if refill:
            nest = yield from _unseen(pour(self._rng), stage)
        self.verdict = Verdict(alarm, nest, refill, film.cut([*self._film, self._picture]))

    def _lift(self) -> Scene[Alarm | None]:
        hand = self._pull.hand
        for target in self._person() if hand == "person" else self._bot(hand):
            if target is None:
                yield "reach"
                continue
            self._target = target
            self._paw.head_for(target)
            self._world.tick()
            self._take_picture()
            if alarm := self._world.alarm(held=self._pull.egg):
                return alarm
            yield "lift"
            if self._paw.is_clear():
                return None
        return "time"

    def _person(self) -> Iterator[Point | None]:
        """Nothing moves before the first touch. After it, a lifted finger keeps the grip."""
        target = None
        while self._ticks < self._deadline:
            if self._relief:
                yield from self._finish("bot", self._relief)
                return
            if self._samples:
                target, self._last_input = self._samples.popleft(), self._ticks
            elif self._ticks - self._last_input >= _ticks(PATIENCE_SECONDS):
                yield from self._finish("careless", "careless")
                return
            yield target

    def _finish(self, finisher: Finisher, script: Script) -> Iterator[Point]:
        self._steered, self._finisher = False, finisher
        return self._script(script)

    def _bot(self, script: Script) -> Iterator[Point | None]:
        yield from [None] * _ticks(REACH_SECONDS)
        yield from self._script(script)

    def _script(self, script: Script) -> Iterator[Point]:
        hand = ScriptedHand(script, self._world, self._pull.egg, self._rng)
        self._deadline = min(self._deadline, self._ticks + _ticks(SCRIPT_SECONDS))
        while self._ticks < self._deadline:
            yield hand.move()

    def _watch(self) -> Scene[Alarm | None]:
        for _ in self._world.settle(WATCH_SECONDS):
            self._take_picture()
            yield "watch"
        return self._world.alarm()

    def _fall(self) -> Scene[None]:
        for _ in range(_ticks(FALL_SECONDS)):
            self._world.tick()
            self._take_picture()
            yield "alarm"

    def _needs_refill(self, nest: Pile) -> Work[Refill | None]:
        if self._nest.is_last(self._pull.egg):
            return "last_egg"
        if abs(nest.lean) > LID_DEGREES:
            return "lid"
        return None if (yield from stands(nest)) else "toppled"

    def _take_picture(self) -> None:
        self._picture = film.picture(self._world)
        self._unfilmed = (self._unfilmed + 1) % film.TICKS_PER_PICTURE
        if not self._unfilmed and self._picture != self._film[-1]:
            self._film.append(self._picture)


def _unseen(work: Work[ResultT], stage: Stage) -> Scene[ResultT]:
    """Do physics that nobody watches, a little in each tick."""
    while True:
        yield stage
        try:
            for _ in range(UNSEEN_TICKS):
                next(work)
        except StopIteration as done:
            result: ResultT = done.value
            return result


def _ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def _seconds(ticks: int) -> int:
    return max(0, math.ceil(ticks / TICKS_PER_SECOND))
