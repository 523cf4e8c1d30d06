"""The positions in which chapters begin."""

from collections.abc import Iterable, Mapping

from games.engine.chance import Scripted
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    HERETICS,
    SIDE_OF_SEAT,
    Kind,
    MoonCard,
    Side,
)
from insania.france import DIJON, Point, roads_from
from insania.rules.figures import summon
from insania.rules.protocol import Insania
from insania.rules.turn import FAITHFUL_TURN, HERETIC_TURN
from insania.state import Options, Stage, State, Task

LAIR = DIJON
FIRST_LATER = 8
"""The id of the first figure in a position that `later` makes."""


def opening() -> State:
    return Insania().setup(2, Options(), Scripted(LAIR, 5, 5)).state


def later(
    turn: int,
    side: Side,
    stage: Stage,
    figures: Iterable[tuple[Kind, Point]],
    cities: Mapping[Point, Side],
) -> State:
    """That side plays last in that turn, and has come to that step. Nobody else is on the map."""
    state = opening()
    world, seat = state.world, SIDE_OF_SEAT.index(side)
    for figure in world.figures.values():
        world.supply[figure.kind] += 1
    world.figures = {}
    for kind, at in figures:
        summon(world, kind, SIDE_OF_SEAT.index(CHARACTERS[kind].side), at)
    steps = FAITHFUL_TURN if side is FAITHFUL else HERETIC_TURN
    world.agenda = [Task(step, seat) for step in steps[steps.index(stage) :]]
    world.agenda.append(Task(Stage.NIGHTFALL, 0))
    world.turn, world.moon = turn, MoonCard.QUIET
    world.dominant = HERETICS if side is FAITHFUL else FAITHFUL
    world.owners.update(cities)
    return state


def road(start: Point, end: Point, steps: int) -> Point:
    return roads_from(start)[end][steps]


def chip(card: str) -> str:
    """The selector for one of the stores above the map."""
    return f'.in-ledger [data-card^="{card}"]'
