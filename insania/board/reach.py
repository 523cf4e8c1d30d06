"""How far a figure can get in its next march, and by which ways."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from insania.components import SIDE_OF_SEAT, Ally, Kind
from insania.france import NEIGHBOURS, Point
from insania.rules import wolves
from insania.rules.figures import actions_for_sale, actions_left
from insania.rules.routes import Route, routes, terrain
from insania.state import Figure, Stage, World


class Reach(NamedTuple):
    actions: int
    """A way that costs more takes bought Actions."""
    ways: Mapping[Point, Route]


def reach(world: World, figure: Figure) -> Reach:
    """As the map stands. A march in the next turn has fair weather and no Ally."""
    if figure.id in world.in_hand and world.task.stage is Stage.RETREAT:
        return Reach(0, {to: Route(0, 0, (figure.at, to)) for to in NEIGHBOURS[figure.at]})
    if world.task.stage is Stage.RUN and figure in (pack := wolves.restless_packs(world)[0]):
        chases = wolves.chases(world, pack).items()
        ways = {to: Route(len(path) - 1, 0, path) for to, path in chases}
        return Reach(actions_left(world, figure), ways)
    world, figure = _when_it_marches(world, figure)
    if figure.halted and figure.id not in world.in_hand:
        return Reach(0, {})
    actions = actions_left(world, figure)
    found = routes(terrain(world, figure.side), figure, actions + actions_for_sale(world, figure))
    if figure.kind is Kind.WOLF:
        found = {to: route for to, route in found.items() if not world.is_city(to)}
    return Reach(actions, found)


def _when_it_marches(world: World, figure: Figure) -> tuple[World, Figure]:
    march = Stage.RUN if figure.kind is Kind.WOLF else Stage.ACTIONS
    ahead = {
        task.stage
        for task in world.agenda
        if task.seat == figure.seat
        or (task.stage is Stage.REST and SIDE_OF_SEAT[task.seat] is figure.side)
    }
    if march not in ahead:
        world = replace(world, moon=None, storm=None, ally=None, in_hand=())
        figure = replace(figure, spent=0, hurried=0, halted=False)
    if figure.kind is Kind.FATHER and (march not in ahead or Stage.REST in ahead):
        healed = 1 + world.helps(Ally.INN_TENANT, figure.side)
        figure = replace(figure, wounds=max(0, figure.wounds - healed))
    return world, figure
