"""The Heretics' Ally, arrivals and Wolves, each judged by the marches that it allows."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Arrive, Done, Go, PlayCard, TakeAlly
from insania.bots import council
from insania.bots.foresight import belief, treasury
from insania.bots.foresight.outlook import Outlook
from insania.bots.foresight.plans import Planner
from insania.components import (
    CHARACTERS,
    HERETICS,
    MOST_CARDS,
    Ally,
    Influence,
    Kind,
)
from insania.france import NEIGHBOURS, Point
from insania.rules import recruits, wolves
from insania.rules.figures import place
from insania.state import Figure, State, View, World

FAMINE = (Ally.SAILOR, Ally.MERCHANT, Ally.INQUISITOR)
"""The rules of thumb think too well of these."""
Packs = dict[tuple[int, ...], list[Point]]
"""For some packs, the points that a card could lead them to."""


def _rehearse(guess: State, packs: Packs | None = None) -> Planner:
    """A quick plan for the coming turn, in which recruits may arrive wherever suits it."""
    state = guess.copy()
    world, side = state.world, HERETICS
    starts = {f.id: {f.at: f.at} for f in world.army(side) if f.kind is not Kind.WOLF}
    for pack in wolves.restless_packs(world):
        end = _runs_to(world, pack)
        for wolf in pack:
            wolf.at = end
    for who, points in (packs or {}).items():
        starts |= {number: {point: point for point in points} for number in who}
    for recruit in world.recruits:
        if CHARACTERS[recruit.kind].side is side:
            gates = recruits.arrival_points(world, recruit.kind)
            figure, ends = place(world, recruit.kind, recruit.seat, gates[0]), {}
            for gate in gates:
                figure.at = gate
                ends[_runs_to(world, [figure]) if figure.kind is Kind.WOLF else gate] = gate
            figure.at, starts[figure.id] = next(iter(ends)), ends
    planner = Planner(
        Outlook(state, side, starts, treasury.spare(world, side, state.support[side]))
    )
    planner.send_crews()
    return planner


def _runs_to(world: World, pack: list[Figure]) -> Point:
    return next(iter(wolves.chases(world, pack)))


def ally(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    guess = belief.a_world(view, rng)
    uses = council.uses_of_allies(view.world, HERETICS, view.support[HERETICS])
    uses |= {each: uses[each] / 4 for each in FAMINE}
    offers = {action.ally: action for action in legal if isinstance(action, TakeAlly)}
    alone = _rehearse(guess).worth
    for each in offers.keys() & {Ally.BUILDER, Ally.MERCENARY}:
        helped = guess.copy()
        helped.world.ally = each
        uses[each] = 0.3 * uses[each] + 0.55 * (_rehearse(helped).worth - alone)
    return offers[max(offers, key=uses.__getitem__)]


def arrive(view: View, rng: Random) -> AnyAction:
    planner = _rehearse(belief.a_world(view, rng))
    newcomer = [figure.id for figure in planner.figures].index(view.world.figures_made + 1)
    planner.shift([newcomer])
    return Arrive(planner.options[newcomer][planner.plan[newcomer]].origin)


def _leads(
    view: View, packs: list[list[Figure]], rng: Random
) -> dict[tuple[int, ...], dict[Point, float]]:
    """What each pack gains on each point in its range, over following its nose."""
    ranges = {
        tuple([wolf.id for wolf in pack]): [pack[0].at, *wolves.range_of(view.world, pack)]
        for pack in packs
    }
    planner = _rehearse(belief.a_world(view, rng), ranges)
    outlook, gains = planner.outlook, {}
    for who, points in ranges.items():
        gains[who] = dict.fromkeys(points, 0.0)
        for point in points:
            pairs = zip(planner.figures, planner.plan, strict=True)
            led = [point if figure.id in who else end for figure, end in pairs]
            cities = [city for city in NEIGHBOURS[point] if city in outlook.needs]
            plans = [led, *(plan for city in cities for plan in planner.crews(city, led))]
            gains[who][point] = max(map(outlook.worth, plans)) - planner.worth
    return gains


def influence(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    world = view.world
    plays = [action for action in legal if isinstance(action, PlayCard)]
    if not plays:
        return Done()
    gains = _leads(view, wolves.restless_packs(world), rng)

    def gain(play: PlayCard) -> float:
        if play.card is Influence.HOWL:
            return 1 + gains[play.who][world.figures[play.who[0]].at]
        return max(gains[play.who].values())

    best = max(plays, key=gain)
    return best if gain(best) > (0.1 if world.cards_held == MOST_CARDS else 0.9) else Done()


def lead(view: View, rng: Random) -> AnyAction:
    world = view.world
    gains = _leads(view, [[world.figures[number] for number in world.in_hand]], rng)[world.in_hand]
    return Go(world.in_hand, max(gains, key=gains.__getitem__))
