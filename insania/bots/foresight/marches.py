"""The Actions step: errands first, and then the marches of the best plan, one order at a time.

A bot has no memory. So it takes back in its mind the marches of this turn, plans from where the
turn began, and gives the next order that is still missing. The same position gives the same plan.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import msgspec
from msgspec.structs import replace

from insania.actions import AnyAction, Done, Go, Hurry
from insania.bots import errands
from insania.bots.foresight import belief, treasury
from insania.bots.foresight.outlook import Outlook
from insania.bots.foresight.plans import Planner
from insania.components import FAITHFUL, LAST_TURN, SIDE_OF_SEAT, Kind, Token
from insania.france import Point
from insania.rules import movement, routes
from insania.rules.figures import actions_for_sale, actions_left, party
from insania.state import Figure, Stage, Task, View, World

ROUNDS = 2
WORLDS = 3
FINALISTS = 4


def act(view: View, seat: int, legal: Sequence[AnyAction]) -> AnyAction:
    world = view.world
    dawn = _taken_back(view, seat, {f.id for f in movement.commanded(world, seat)})
    busy = _errands(dawn.world, seat)
    marchers = [f for f in movement.commanded(world, seat) if f.id not in busy]
    if not any(f.set_out or f.hurried for f in marchers) and (
        errand := _run_errands(world, seat, busy, legal)
    ):
        return errand
    if not marchers:
        return Done()
    dawn = _taken_back(view, seat, {f.id for f in marchers})
    ends = _plan(msgspec.msgpack.encode(dawn), frozenset(busy), ROUNDS, WORLDS)
    if any(f.set_out and f.at != ends[f.id] for f in marchers):
        # A trap, the plague, or somebody who asks for a hint has spoilt that plan.
        ends = _plan(msgspec.msgpack.encode(view), frozenset(busy), 1, 1)
    return _next_order(world, marchers, ends, legal)


def _taken_back(view: View, seat: int, numbers: set[int]) -> View:
    world, side = view.world.copy(), SIDE_OF_SEAT[seat]
    purse = view.support[side]
    for figure in map(world.figures.__getitem__, numbers):
        if start := figure.set_out:
            figure.at, figure.came_from, figure.spent = start.at, start.came_from, start.spent
            figure.set_out, figure.halted = None, False
        if figure.spent <= actions_left(world, replace(figure, spent=0, hurried=0)):
            purse += figure.hurried
            figure.hurried = 0
    world.agenda[0] = Task(Stage.ACTIONS, seat)
    return replace(view, world=world, support=view.support | {side: purse})


def _errands(world: World, seat: int) -> dict[int, Point | None]:
    """Who has better things to do than to march, and for a Peasant the field to go to."""
    if world.turn == LAST_TURN:
        return {}
    able = [
        f for each in world.seats_of(SIDE_OF_SEAT[seat]) for f in movement.commanded(world, each)
    ]
    charms = {world.charms.get(city) for city in world.cities_of(FAITHFUL)}
    is_needed = {
        Kind.PRIEST: world.tokens[Token.PRAYER] and charms - {1},
        Kind.WITCH: world.tokens[Token.CURSE] and charms - {-1},
        Kind.DOCTOR: errands.threatens_the_faithful(world),
    }
    return {**{f.id: None for f in able if is_needed.get(f.kind)}, **errands.farmhands(world, able)}


def _run_errands(
    world: World, seat: int, busy: dict[int, Point | None], legal: Sequence[AnyAction]
) -> AnyAction | None:
    if ability := errands.ability(world, legal):
        return ability
    for number, field in busy.items():
        figure = world.figures[number]
        can_go = figure.seat == seat and not figure.set_out and not figure.halted
        if can_go and (errand := errands.errand(world, figure, field)):
            return errand
    return None


@lru_cache(maxsize=64)
def _plan(position: bytes, busy: frozenset[int], rounds: int, worlds: int) -> dict[int, Point]:
    """Searches in one guessed world, and then tries the best plans in others."""
    view = msgspec.msgpack.decode(position, type=View)
    assert view.seat is not None
    world, side = view.world, SIDE_OF_SEAT[view.seat]
    team = {task.seat for task in world.agenda if task.stage is Stage.ACTIONS}
    able = [f for f in world.army(side) if f.seat in team and _can_march(f)]
    free = {figure.id: {figure.at: figure.at} for figure in able if figure.id not in busy}
    spare = treasury.spare(world, side, view.support[side])
    guesses = belief.worlds(view, worlds, Random(f"{world.turn} {world.figures_made}"))
    first, *others = (Outlook(state, side, free, spare) for state in guesses)
    planner = Planner(first)
    planner.search(rounds)
    _, best = max(
        planner.found[-FINALISTS:],
        key=lambda it: it[0] + sum(each.worth(each.sprung(it[1])) for each in others),
    )
    return {figure.id: end for figure, end in zip(first.ours.figures, best, strict=True)}


def _can_march(figure: Figure) -> bool:
    return figure.kind is not Kind.WOLF and not (figure.halted or figure.settled)


def _lacking(world: World, figure: Figure, end: Point) -> int:
    """The Actions that it must buy to get there."""
    left = actions_left(world, figure)
    land = routes.terrain(world, figure.side)
    way = routes.routes(land, figure, left + actions_for_sale(world, figure)).get(end)
    return max(0, way.cost - left) if way else 0


def _next_order(
    world: World, marchers: list[Figure], ends: dict[int, Point], legal: Sequence[AnyAction]
) -> AnyAction:
    waiting = [f for f in marchers if _can_march(f) and ends[f.id] != f.at]
    for figure in waiting:
        end = ends[figure.id]
        mates = [f for f in waiting if f.at == figure.at and ends[f.id] == end]
        orders: list[AnyAction] = [Hurry((f.id,)) for f in mates if _lacking(world, f, end)]
        orders += [Go(party(mates), end), Go((figure.id,), end)]
        for order in orders:
            if order in legal:
                return order
    return Done()
