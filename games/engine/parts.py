"""The values that pass between a game's rules and everything else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from games.engine.levels import Mover as Mover
from games.engine.marking import N_ as N_


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


class Action(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True):
    """One decision. `PlayCard(card=3)` travels as `{"type": "play_card", "card": 3}`."""


class Event(Struct, frozen=True, tag=snake_case, kw_only=True):
    """Something that happened. It is put into words only when shown."""

    audience: tuple[int, ...] | None = None
    """The seats that may know of it. None is everybody, spectators included."""

    fleeting: ClassVar[bool] = False
    """Whether it is shown only as it happens, and left out of the log until the game is over."""

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Rule(Enum):
    """Names the rules that forbid things. Each value is a kind sentence, marked with `N_`."""


class Refusal(Exception):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule.value)
        self.rule = rule


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None
    """One per seat, higher being better, where the game ranks its players."""
    places: tuple[int, ...] = ()
    """One per seat. Rules leave them out, and `Rules.placed` fills them in."""


StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT", bound=Action)


@dataclass(slots=True)
class Move(Generic[ActionT]):
    seat: int
    action: ActionT
    by: Mover = "person"


@dataclass(slots=True)
class Step(Generic[StateT]):
    state: StateT
    events: Sequence[Event] = ()
    revealed: bool = False
    """Whether it used chance or showed its mover a secret. Taking it back then needs consent."""
