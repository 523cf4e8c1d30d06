"""Everything that `board.html` and `result.html` get."""

from collections.abc import Sequence
from typing import Any

from django.utils import formats

from games.i18n import language, listed
from games.plugin import Scene
from games.remembering import remembered
from insania import actions, components
from insania.actions import AnyAction
from insania.board import chart, dock, facts, ledger, offers, race, risks, stacks, sums
from insania.board.geography import FLAGS, SPOTS, STANDS
from insania.components import FAITHFUL, SIDE_OF_SEAT, Side
from insania.france import CITIES
from insania.rules import food, moon, recruits, victory
from insania.state import Stage, View, World
from insania.words import log, names

_AT = {point: f"x={x} y={y}" for point, (x, y) in SPOTS.items()}
_COMMON_STEPS = (Stage.ACTIONS, Stage.COMBAT, Stage.SIEGE, Stage.ENROL)
_FAITHFUL_STEPS = (Stage.BID, Stage.ALLY, Stage.ARRIVE, Stage.SEARCH, Stage.MARKET)
_HERETIC_STEPS = (Stage.BID, Stage.ALLY, Stage.ARRIVE, Stage.HIDE, Stage.INFLUENCE)


def lay_out(scene: Scene[View, AnyAction]) -> dict[str, Any]:
    view, world, legal = scene.view, scene.view.world, scene.legal
    pieces, banners, crowds = _figures(world, legal)
    others = [action for action in legal if type(action) is not actions.Go]
    verb, targets = chart.targets(others)
    offered = _by_type(others)
    is_marching = bool(legal) and world.task.stage is Stage.ACTIONS
    return {
        "box": components,
        "called": names,
        "france": CITIES,
        "spots": SPOTS,
        "at": _AT,
        "flags": FLAGS,
        "places": chart.PLACE_NAMES,
        "world": world,
        "side": None if scene.seat is None else SIDE_OF_SEAT[scene.seat],
        "commanders": {
            side: listed([scene.names[seat] for seat in world.seats_of(side)]) for side in Side
        },
        "stage": world.task.stage if legal else None,
        "markers": list(chart.markers(view)),
        "stands": STANDS,
        "stacks": crowds,
        "facts": facts.facts(view, pieces, banners, legal),
        "reckonings": list(sums.reckonings(view)),
        "percent": risks.percent,
        "one_decimal": _one_decimal,
        "offers": list(offers.offers(view, legal)),
        "prospects": list(dock.prospects(world, legal)) if is_marching else [],
        "given_up": dock.given_up(others),
        "surplus": dock.surplus(view),
        "hideouts": ledger.hideouts(world) if "Investigate" in offered or verb == "accuse" else "",
        "verb": verb,
        "targets": targets,
        "chips": list(ledger.chips(view)),
        "clashes": list(dock.clashes(world, others)),
        "offered": offered,
        "only_done": dock.only_done(legal),
        "recruit": recruits.next_recruit(world, world.task.seat),
        **_in_the_open(world),
    }


@remembered
def _in_the_open(world: World) -> dict[str, Any]:
    return {
        "towns": list(chart.towns(world)),
        "farms": food.fields(world),
        "fronts": list(risks.fronts(world)),
        "ways": race.ways(world),
        "sieges": chart.siege_tags(world),
        **_strip(world),
    }


@remembered
def _figures(
    world: World, legal: Sequence[AnyAction]
) -> tuple[list[chart.Piece], list[chart.Banner], list[stacks.Stack]]:
    pieces, banners = chart.pieces(world, legal)
    return pieces, banners, list(stacks.stacks(world, pieces, banners, legal))


def _by_type(legal: list[AnyAction]) -> dict[str, list[AnyAction]]:
    offered: dict[str, list[AnyAction]] = {}
    for action in legal:
        offered.setdefault(type(action).__name__, []).append(action)
    return offered


def _strip(world: World) -> dict[str, Any]:
    step = names.PART_OF.get(world.task.stage, world.task.stage)
    # A defender may place hits or retreat in the attacker's turn, whose enrolment is still to come.
    enrolling = next((task.seat for task in world.agenda if task.stage is Stage.ENROL), None)
    on_turn = None if enrolling is None or step is Stage.COURSE else SIDE_OF_SEAT[enrolling]
    opening = _FAITHFUL_STEPS if on_turn in (FAITHFUL, None) else _HERETIC_STEPS
    return {
        "phase": moon.phase(world),
        "step": step,
        "steps": (*opening, *_COMMON_STEPS),
        "on_turn": on_turn,
        "realms": {side: victory.realm(world, side) for side in Side},
        "goal": victory.conquest_goal(world),
        "surviving": sum(CITIES[city].population for city in world.cities()),
        "ending": world.ending and world.winner and log.ending_of(world.ending, world.winner),
    }


def _one_decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", formats.get_format("DECIMAL_SEPARATOR", language()))
