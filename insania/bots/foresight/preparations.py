"""What comes before the marches, judged by the marches that it allows: Ally, arrivals, Wolves."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Arrive, Done, Go, PlayCard, TakeAlly
from insania.bots import council
from insania.bots.foresight import belief, treasury
from insania.bots.foresight.outlook import Outlook
from insania.bots.foresight.plans import Planner
from insania.bots.foresight.weights import WEIGHTS
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    HERETICS,
    MOST_CARDS,
    Ally,
    Influence,
    Kind,
    Side,
)
from insania.france import NEIGHBOURS, Point
from insania.rules import recruits, wolves
from insania.rules.figures import can_act, place
from insania.state import Figure, State, View, World

Packs = dict[tuple[int, ...], list[Point]]
"""For some packs, the points that a card could lead them to."""


def _rehearse(guess: State, side: Side, packs: Packs | None = None) -> Planner:
    """A quick plan for the coming turn, in which recruits may arrive wherever suits it."""
    state = guess.copy()
    world = state.world
    starts = {f.id: {f.at: f.at} for f in world.army(side) if f.kind is not Kind.WOLF}
    for pack in wolves.restless_packs(world) if side is HERETICS else ():
        end = _runs_to(world, pack)
        for wolf in pack:
            wolf.at = end
    for who, points in (packs or {}).items():
        starts |= {number: {point: point for point in points} for number in who}
    for recruit in world.recruits:
        if CHARACTERS[recruit.kind].side is side:
            gates = recruits.arrival_points(world, recruit.kind)
            figure, ends = place(world, recruit.kind, recruit.seat, gates[0]), {}
            for figure.at in gates:
                ends[_runs_to(world, [figure]) if figure.kind is Kind.WOLF else figure.at] = figure.at
            figure.at, starts[figure.id] = next(iter(ends)), ends
    planner = Planner(Outlook(state, side, starts, treasury.spare(world, side, state.support[side])))
    planner.send_crews()
    return planner


def _runs_to(world: World, pack: list[Figure]) -> Point:
    return next(iter(wolves.chases(world, pack)))


def ally(view: View, side: Side, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    world, weights = view.world, WEIGHTS[side]
    (guess,) = belief.worlds(view, 1, rng)
    uses = council.uses_of_allies(world, side, view.support[side])
    if side is HERETICS:
        uses[Ally.INN_TENANT] *= weights.inn
        for each in (Ally.SAILOR, Ally.MERCHANT, Ally.INQUISITOR):
            uses[each] *= weights.hunger
    else:
        uses[Ally.MERCHANT] *= weights.merchant
    offers = [action for action in legal if isinstance(action, TakeAlly)]
    alone = _rehearse(guess, side).worth
    for each in (Ally.BUILDER, Ally.MERCENARY, *[Ally.SAILOR] * (side is FAITHFUL)):
        if TakeAlly(each) in offers:
            helped = guess.copy()
            helped.world.ally = each
            uses[each] = 0.3 * uses[each] + 0.5 * weights.builder * (_rehearse(helped, side).worth - alone)
    return max(offers, key=lambda offer: uses[offer.ally])


def arrive(view: View, side: Side, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    assert view.seat is not None
    world = view.world
    recruit = recruits.next_recruit(world, view.seat)
    assert recruit is not None
    if side is FAITHFUL and not CHARACTERS[recruit.kind].besieges:
        return council.arrive(world, view.seat, side, legal)
    planner = _rehearse(*belief.worlds(view, 1, rng), side)
    newcomers = [p for p, f in enumerate(planner.figures) if f.id > world.figures_made]
    place = next(p for p in newcomers if planner.figures[p].kind is recruit.kind)
    planner.shift([place])
    return Arrive(planner.options[place][planner.plan[place]].origin)


def _leads(view: View, packs: list[list[Figure]], rng: Random) -> dict[tuple[int, ...], dict[Point, float]]:
    """What each pack gains on each point in its range, over following its nose."""
    ranges = {
        tuple([wolf.id for wolf in pack]): [pack[0].at, *wolves.range_of(view.world, pack)]
        for pack in packs
    }
    planner = _rehearse(*belief.worlds(view, 1, rng), HERETICS, ranges)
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


def lead(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    world = view.world
    gains = _leads(view, [[world.figures[number] for number in world.in_hand]], rng)[world.in_hand]
    return Go(world.in_hand, max(gains, key=gains.__getitem__))
