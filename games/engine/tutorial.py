"""A tutorial as data: fixed deals, and lessons of one idea each. Mark the texts with `N_`."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from games.engine.parts import Action


@dataclass(frozen=True)
class Reply:
    """A move of another seat."""

    seat: int
    action: Action
    chance: Sequence[object] = ()


@dataclass(frozen=True)
class Drag:
    """How to steer the live phase that a lesson's move begins."""

    text: str
    picture: str
    on: str
    """A CSS selector for where the hand starts."""
    way: Literal["up", "down", "left", "right"]
    setback: str
    """Said if the phase ends otherwise than the lesson `leads_to`. The lesson is then repeated."""


@dataclass(frozen=True)
class Lesson:
    text: str
    """One short sentence, which is also spoken."""
    picture: str
    """The id of a symbol in the game's art."""
    move: Action | None = None
    """What the hand shows. Without one, it points at the arrow that goes on."""
    _: KW_ONLY
    also: Sequence[Action] = ()
    """Other moves that will do. The later lessons must work after each of them."""
    chance: Sequence[object] = ()
    """What the rules draw during the move, in order."""
    look: str = ""
    """A CSS selector for the things on the board that the sentence is about. They are ringed."""
    drag: Drag | None = None
    replies: Sequence[Reply] = ()
    leads_to: Callable[[Any], bool] = lambda state: True
    """What must be true of the state afterwards, for the next sentence to be true."""


@dataclass(frozen=True)
class Chapter:
    title: str
    picture: str
    lessons: Sequence[Lesson]
    deal: Callable[[], Any] | None = None
    """Makes its first state. Without one it goes on from the chapter before."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Tutorial:
    chapters: Sequence[Chapter]
    seat: int = 0
    """The learner's, also in the real game that follows."""
    seats: int = 2
    in_the_way: str = ""
    """A CSS selector for what closes a cover over the board. The hand points at that first."""

    key: str = ""
    """In a game with several tutorials: the end of its address, and what it is chosen by."""
    title: str = ""
    picture: str = ""
