"""Spending Actions: marching, sailing, and buying more of them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from insania.actions import AnyAction, Go, Hurry
from insania.components import FAITHFUL, HERETICS, LANE_COST, SIDE_OF_SEAT, Ally, Kind
from insania.events import Happened, Moved, News
from insania.france import NEIGHBOURS, Point
from insania.rules import father, items, plague
from insania.rules.figures import actions_for_sale, actions_left, by_point, can_act, party
from insania.rules.play import Play
from insania.rules.routes import Terrain, routes, terrain
from insania.state import Figure, Start, State, World


def commanded(world: World, seat: int) -> list[Figure]:
    """The figures that take this seat's orders in this turn."""
    return [
        figure
        for figure in world.figures.values()
        if figure.seat == seat and figure.kind is not Kind.WOLF and can_act(world, figure)
    ]


def destinations(world: World, land: Terrain, group: Sequence[Figure]) -> tuple[Point, ...]:
    """Where all of them can get to."""
    first, *others = (routes(land, figure, actions_left(world, figure)) for figure in group)
    if not others:
        return tuple(first)
    return tuple([point for point in first if all(point in other for other in others)])


def marches(world: World, seat: int) -> list[AnyAction]:
    land = terrain(world, SIDE_OF_SEAT[seat])
    able = [f for f in commanded(world, seat) if not f.halted and actions_left(world, f)]
    groups = [[figure] for figure in able]
    groups += [group for group in by_point(able).values() if len(group) > 1]
    choices: list[AnyAction] = []
    for group in groups:
        choices += _orders(party(group), destinations(world, land, group))
    return choices


@lru_cache(maxsize=2048)
def _orders(who: tuple[int, ...], points: tuple[Point, ...]) -> tuple[Go, ...]:
    return tuple(Go(who, point) for point in points)


def hurries(state: State, seat: int) -> list[AnyAction]:
    if not state.support[SIDE_OF_SEAT[seat]]:
        return []
    return [
        Hurry((f.id,)) for f in commanded(state.world, seat) if actions_for_sale(state.world, f)
    ]


def hurry(play: Play, seat: int, action: Hurry) -> None:
    buy_action(play, play.world.figures[action.who[0]])


def buy_action(play: Play, figure: Figure) -> None:
    play.state.support[figure.side] -= 1
    figure.hurried += 1
    play.tell(Happened(News.HURRIED, kind=figure.kind, figure=figure.id))


def spend_action(play: Play, figure: Figure) -> None:
    figure.spent += 1
    figure.set_out = None
    if figure.kind is Kind.WITCH and play.world.helps(Ally.INQUISITOR, FAITHFUL):
        father.find_traces(play, 1)
    plague.expose(play, figure)


def march(play: Play, seat: int, action: Go) -> None:
    world = play.world
    group = [world.figures[number] for number in action.who]
    land = terrain(world, SIDE_OF_SEAT[seat])
    ways: dict[tuple[Point, ...], list[Figure]] = {}
    for figure in group:
        route = routes(land, figure, actions_left(world, figure))[action.to]
        ways.setdefault(route.path, []).append(figure)
    starts = [f.set_out or Start(f.at, f.came_from, f.spent) for f in group]
    for path, walkers in ways.items():
        walk(play, walkers, path)
    for figure, start in zip(group, starts, strict=True):
        figure.set_out = start
        figure.halted |= figure.at in land.stops


def walk(play: Play, group: list[Figure], path: tuple[Point, ...], retreat: bool = False) -> None:
    """Move figures along a path. Whoever is trapped or dies on the way is left behind."""
    world = play.world
    sailed = any(there not in NEIGHBOURS[here] for here, there in pairwise(path))
    kinds = tuple(figure.kind for figure in group)
    play.tell(Moved(party(group), kinds, path, sailed, retreat))
    if group[0].side is HERETICS and world.traps_set:
        play.touch_secret()
    for here, there in pairwise(path):
        by_sea = there not in NEIGHBOURS[here]
        for figure in group:
            figure.at, figure.came_from = there, None if by_sea else here
            if by_sea:
                figure.spent += LANE_COST - 1
            if not retreat:
                spend_action(play, figure)
        if group and group[0].side is HERETICS and there in play.state.traps:
            items.spring_trap(play, group[0])
            group = group[1:]
        group = [figure for figure in group if figure.id in world.figures]
