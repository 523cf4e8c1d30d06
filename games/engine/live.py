"""Live phases: stretches of a game that run in real time and end in the server's verdict."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from games.engine.levels import Level
from games.engine.parts import StateT, Step

InputT = TypeVar("InputT")
VerdictT = TypeVar("VerdictT")


class Phase(ABC, Generic[InputT, VerdictT]):
    """One run of a live phase. It lives in memory, and starts afresh if its process dies."""

    seat: int | None
    """The seat that steers it. With None it runs by itself, and may run faster than real time."""

    verdict: VerdictT | None = None
    """Set by the last tick. It is stored in the log, so msgspec must be able to encode it."""

    decided = False
    """Set by the first tick whose frame gives the verdict away.

    The ticks from there on run at once, and their frames are shown when the verdict is stored.
    """

    restarted = False
    """Set before the first tick, if an earlier run was cut short."""

    @abstractmethod
    def steer(self, given: InputT) -> None:
        """Take input from the steering seat. It has the right type, and any value at all."""

    @abstractmethod
    def tick(self) -> Any:
        """Advance by one tick, and return a small frame for everybody to see, or None."""

    def hand_over(self, level: Level) -> None:
        """A bot has taken the steering seat, and should finish. It may be called during a tick."""


class Live(ABC, Generic[StateT, InputT, VerdictT]):
    ticks_per_second: ClassVar[int]
    input_type: type[InputT]

    @abstractmethod
    def is_due(self, state: StateT) -> bool:
        """Whether the game waits for a live phase. No seat is to act meanwhile."""

    def performer(self, state: StateT) -> int | None:
        """The seat whose turn the phase is part of. Screens show it as on turn."""
        return None

    @abstractmethod
    def begin(self, state: StateT, rng: Random) -> Phase[InputT, VerdictT]: ...

    @abstractmethod
    def conclude(self, state: StateT, verdict: VerdictT, rng: Random) -> Step[StateT]:
        """The server's action. No client can send it."""

    def rehearse(self, wish: Any, rng: Random) -> Phase[InputT, VerdictT] | None:
        """A phase to practise on, with no table, or None. `wish` is JSON from anybody at all."""
        return None

    def play_out(self, state: StateT, rng: Random) -> Step[StateT]:
        """Run a whole phase at full speed, with nobody steering."""
        phase = self.begin(state, rng)
        while phase.verdict is None:
            phase.tick()
        return self.conclude(state, phase.verdict, rng)
