"""Sparring partners: what a person might try in their first games, as either side.

Each has one idea, and leaves its other choices to the rules of thumb.
"""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from games.engine import Bot
from insania.actions import AnyAction, Attack, Bid, Done, Enrol, Go, Hurry, Reveal
from insania.bots.sharp import bids_nothing, reveals_at_once
from insania.bots.sharp import sharp as by_rule_of_thumb
from insania.components import CHARACTERS, FAITHFUL, FOE, SIDE_OF_SEAT, SUPPORT_KEPT, Kind, Side
from insania.france import DISTANCE, Point
from insania.rules import father
from insania.rules.figures import actions_left
from insania.state import Figure, Stage, View, World

Idea = Callable[[View, Side, Sequence[AnyAction]], AnyAction | None]
SETTLED_IN = 3
"""The turn by which the cities at the doorstep are taken."""


def _recipe(idea: Idea) -> Bot[View, AnyAction]:
    def bot(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
        assert view.seat is not None
        return idea(view, SIDE_OF_SEAT[view.seat], legal) or by_rule_of_thumb(view, legal, rng)

    return bot


def _fighters(world: World, side: Side) -> list[Figure]:
    return [f for f in world.army(side) if f.character.combat > 1 and f.kind is not Kind.FATHER]


def _march(
    world: World, side: Side, legal: Sequence[AnyAction], goals: Sequence[Point], hurry: bool
) -> AnyAction | None:
    """Sends each fighter toward the nearest goal. Whoever has arrived is given no other order."""
    for figure in _fighters(world, side) if goals else ():
        who, steps = (figure.id,), DISTANCE[min(goals, key=DISTANCE[figure.at].__getitem__)]
        if not figure.set_out and steps[figure.at]:
            if hurry and steps[figure.at] > actions_left(world, figure) and Hurry(who) in legal:
                return Hurry(who)
            if marches := [go for go in legal if isinstance(go, Go) and go.who == who]:
                return min(marches, key=lambda go: steps[go.to])
    return None


def _led(
    view: View, side: Side, legal: Sequence[AnyAction], goals: Sequence[Point], hurry: bool = False
) -> AnyAction | None:
    """The fighters go to these goals, and the others about their usual business."""
    if view.world.task.stage is not Stage.ACTIONS or not goals:
        return None
    if order := _march(view.world, side, legal, goals, hurry):
        return order
    rest = view.world.copy()
    for fighter in _fighters(rest, side):
        fighter.halted = True
    return by_rule_of_thumb(replace(view, world=rest), legal, Random(0))


def _any_fight(legal: Sequence[AnyAction]) -> AnyAction | None:
    return next((action for action in legal if isinstance(action, Attack)), None)


def _rushes(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """Hurries to the enemy's nearest city."""
    return _led(view, side, legal, view.world.cities_of(FOE[side]), hurry=True)


def _turtles(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """Takes what it can at first, and then stands in the two cities nearest to the enemy."""
    world = view.world
    theirs = world.cities_of(FOE[side])
    if world.turn <= SETTLED_IN or not theirs:
        return None
    ours = sorted(world.cities_of(side), key=lambda city: min(DISTANCE[city][c] for c in theirs))
    return _led(view, side, legal, ours[:2])


def _hoards(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """Bids nothing, and enrols only with Support that it could not keep."""
    if view.world.task.stage is Stage.ENROL and view.support[side] <= SUPPORT_KEPT:
        return Done()
    return Bid(0) if Bid(0) in legal else None


def _bids_half(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    return Bid(view.support[side] // 2) if Bid(0) in legal else None


def _hunts(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """Takes every fight. The Faithful go after the Father, and the Heretics after any human."""
    world = view.world
    if side is not FAITHFUL:
        prey = sorted(world.held_against(side))
    elif world.father_hides:
        prey = father.suspects(world)
    else:
        prey = [figure.at for figure in world.figures.values() if figure.kind is Kind.FATHER]
    return _any_fight(legal) or _led(view, side, legal, prey, hurry=not world.father_hides)


def _swarms(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """Enrols the cheapest who help in a siege."""
    helps = [
        action
        for action in legal
        if isinstance(action, Enrol)
        and (CHARACTERS[action.kind].besieges or action.kind in (Kind.PEASANT, Kind.WOLF))
    ]
    return min(helps, key=lambda action: CHARACTERS[action.kind].value, default=None)


def _masses(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """Sends one army against one city after another."""
    world, army = view.world, _fighters(view.world, side)
    starts = [figure.set_out.at if figure.set_out else figure.at for figure in army]
    wanted = [city for city in world.cities() if world.owners.get(city) is not side]
    wanted.sort(key=lambda city: sum(DISTANCE[city][start] for start in starts))
    return _led(view, side, legal, wanted[:1], hurry=True)


def _forgets_the_father(view: View, side: Side, legal: Sequence[AnyAction]) -> AnyAction | None:
    """The Faithful never search for him, and the Heretics never reveal him."""
    stage = view.world.task.stage
    if stage is Stage.ACTIONS and Reveal() in legal:
        return by_rule_of_thumb(replace(view, lair=None), legal, Random(0))
    return Done() if stage is Stage.SEARCH else None


RECIPES: dict[str, Bot[View, AnyAction]] = {
    "rushes": _recipe(_rushes),
    "turtles": _recipe(_turtles),
    "hoards": _recipe(_hoards),
    "bids_half": _recipe(_bids_half),
    "bids_nothing": bids_nothing,
    "hunts": _recipe(_hunts),
    "swarms": _recipe(_swarms),
    "masses": _recipe(_masses),
    "forgets_the_father": _recipe(_forgets_the_father),
    "reveals_at_once": reveals_at_once,
}
