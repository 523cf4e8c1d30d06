"""A whole game: its rules, with the bots and extras that go with them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import Any, Generic

from games.engine.levels import LEVELS as LEVELS
from games.engine.levels import Level as Level
from games.engine.live import Live
from games.engine.parts import ActionT, Event, Outcome, StateT, ViewT
from games.engine.rules import Rules

Bot = Callable[[ViewT, Sequence[ActionT], Random], ActionT]
"""Picks one of the legal actions from a `bot_view`. The same seed gives the same pick."""


@dataclass(frozen=True)
class Reason:
    """What speaks for a move. A hint shows it, in its reader's language."""

    text: str
    """Marked with `N_`, with a placeholder for each detail."""
    details: Mapping[str, str | int] = field(default_factory=dict)
    """Those that are text are translated too."""
    secret: bool = True
    """Whether it may give away what only its seat knows."""


class Because(Enum):
    """Names a game's kinds of reason. Each value is one sentence, marked with `N_`."""

    def openly(self, **details: str | int) -> Reason:
        return Reason(self.value, details, secret=False)

    def secretly(self, **details: str | int) -> Reason:
        return Reason(self.value, details, secret=True)


@dataclass(frozen=True)
class Choice(Generic[ActionT]):
    """What a bot may answer in place of a bare action."""

    action: ActionT
    reason: Reason | None = None


@dataclass(frozen=True)
class Judgement(Generic[ActionT]):
    """Of a move that was played, by what its seat could know then."""

    chance: float
    """Of winning after it, from 0 to 1."""
    best: ActionT
    best_chance: float

    @property
    def loss(self) -> float:
        return self.best_chance - self.chance


Judge = Callable[[ViewT, Sequence[ActionT], ActionT, Random], Judgement[ActionT]]
"""Gets a `bot_view`, the legal actions, and the one that was played."""


@dataclass(frozen=True)
class Record(Generic[StateT]):
    """A game that bots have played to its end."""

    state: StateT
    events: Sequence[Event]
    outcome: Outcome


@dataclass(frozen=True)
class Stats:
    """What self-play reports about this game in particular."""

    count: Callable[[Record[Any]], Counter[str]]
    report: Callable[[Counter[str], int], dict[str, Any]]
    """Gets the counts of all games added up, and the number of games."""


def at_random(view: object, legal: Sequence[ActionT], rng: Random) -> ActionT:
    return rng.choice(legal)


@dataclass(frozen=True, kw_only=True)
class Game:
    """Each game app has one, as `GAME` in its module `game`."""

    rules: Rules[Any, Any, Any, Any]
    bots: Mapping[str, Bot[Any, Any]]
    """By level: `gentle` and `sharp` at least. Other names are sparring partners for self-play."""
    live: Live[Any, Any, Any] | None = None
    stats: Stats | None = None
    watching: Callable[[Any], float] | None = None
    """For how many seconds the board shows an event, at the normal pace. Bots wait for that."""
    judge: Judge[Any, Any] | None = None
    """With one, players can review their moves after the end."""

    def bot(self, name: str) -> Bot[Any, Any]:
        return lambda view, legal, rng: self.ask(name, view, legal, rng).action

    def ask(self, name: str, view: object, legal: Sequence[Any], rng: Random) -> Choice[Any]:
        answer = {**self.bots, "random": at_random}[self.playing(name)](view, legal, rng)
        return answer if isinstance(answer, Choice) else Choice(answer)

    def playing(self, name: str) -> str:
        """A level that the game has no bot for is played by the next weaker one."""
        while name not in self.bots and name in LEVELS[1:]:
            name = LEVELS[LEVELS.index(name) - 1]
        return name

    def seconds_to_watch(self, events: Sequence[Event]) -> float | None:
        """Only public events count, since everybody can tell how long a bot waits."""
        if self.watching is None:
            return None
        return sum(self.watching(event) for event in events if event.audience is None)

    def is_live(self, state: Any) -> bool:
        return self.live is not None and self.live.is_due(state)
