"""Where the framework's live phase meets the pull and the race."""

from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from games.engine import Live, Step
from gulogulo import race
from gulogulo.nest.pile import Pile, Point
from gulogulo.nest.pouring import ready_poured
from gulogulo.nest.world import TICKS_PER_SECOND
from gulogulo.pull import LivePull
from gulogulo.state import Pull, State, Verdict


def practice_nest() -> Pile:
    """Always the same one, so that the rules page can draw it."""
    return ready_poured(Random(0))


class Wish(Struct):
    egg: int
    small_paws: bool = False


class EggPulls(Live[State, Point, Verdict]):
    ticks_per_second = TICKS_PER_SECOND
    input_type = Point

    def is_due(self, state: State) -> bool:
        return state.pull is not None

    def performer(self, state: State) -> int:
        return state.seat

    def begin(self, state: State, rng: Random) -> LivePull:
        assert state.pull is not None
        return LivePull(state.nest, state.pull, state.seat, rng)

    def conclude(self, state: State, verdict: Verdict, rng: Random) -> Step[State]:
        return race.judge(state, verdict)

    def rehearse(self, wish: Any, rng: Random) -> LivePull | None:
        try:
            wanted = msgspec.convert(wish, Wish)
        except msgspec.ValidationError:
            return None
        nest = practice_nest()
        if wanted.egg not in nest.poses():
            return None
        return LivePull(nest, Pull(wanted.egg, "person", wanted.small_paws), 0, rng)
