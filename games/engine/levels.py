"""The levels of bot that can sit at a table. A new one is added here, and nowhere else."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from games.engine.marking import N_


class LevelWords(NamedTuple):
    title: str
    in_passing: str
    adjective: str


WORDS = {
    "random": LevelWords(N_("Silly bot"), N_("silly bot"), N_("random")),
    "gentle": LevelWords(N_("Gentle bot"), N_("gentle bot"), N_("gentle")),
    "steady": LevelWords(N_("Steady bot"), N_("steady bot"), N_("steady")),
    "sharp": LevelWords(N_("Sharp bot"), N_("sharp bot"), N_("sharp")),
}
"""From the weakest to the strongest. The log has room for names of eight letters."""

LEVELS = tuple(WORDS)
AS_OFFERED = (*LEVELS[1:], LEVELS[0])
"""For choosing from: the one that only plays at random comes last."""
REQUIRED = ("gentle", "sharp")
"""What every game brings, as in release 1.0. A level that comes later is never asked of a game."""

if TYPE_CHECKING:
    Level = str
    Mover = str
else:
    Level = Literal[LEVELS]
    Mover = Literal[("person", "program", *LEVELS)]
    """Who made a move: a person on the board, a program on the API, or a bot of that level."""

Change = Literal["stronger", "weaker"]


def changed(level: Level, change: Change) -> Level:
    """The next level that way, or the same if there is none."""
    place = LEVELS.index(level) + (1 if change == "stronger" else -1)
    return LEVELS[place] if 0 <= place < len(LEVELS) else level
