"""What a seat believes of the other side's secrets, and whole worlds that agree with it."""

from random import Random

from insania.bots.foresight.reach import bits, reach
from insania.bots.foresight.reply import father_in_person
from insania.bots.foresight.troops import Muster, toll
from insania.bots.foresight.weights import THE_GAME
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETICS,
    LIMPS_FROM,
    MOST_HURRY,
    SIDE_OF_SEAT,
    Kind,
)
from insania.france import DISTANCE, POINTS, Point
from insania.rules import father, routes, secrets
from insania.state import Figure, State, View, World


def chance_to_slay(world: World, him: Figure, lead: int = 0) -> float:
    """If the Faithful set upon the Father in their next march, with `lead` steps more."""
    stops = bits(routes.terrain(world, FAITHFUL).stops) if not lead else 0
    gates = world.cities_of(FAITHFUL)
    army = [(f, [f.at]) for f in world.army(FAITHFUL) if not f.settled]
    army += [
        (Figure(0, recruit.kind, FAITHFUL, recruit.seat, 0), gates)
        for recruit in world.recruits
        if CHARACTERS[recruit.kind].side is FAITHFUL
    ]
    hunters = [
        figure
        for figure, starts in army
        if any(
            reach(start, figure.character.action + MOST_HURRY + lead, stops) >> him.at & 1
            for start in starts
        )
    ]
    if not hunters:
        return 0.0
    guards = [f for f in world.troop(him.at, HERETICS) if f.kind is not Kind.FATHER]
    them = Muster(world, FAITHFUL, hunters, now=False).band((1 << len(hunters)) - 1)
    us = Muster(world, HERETICS, [him, *guards], now=False).band((2 << len(guards)) - 1)
    return toll(them, us).father / THE_GAME


def peril_in(world: World, city: Point) -> float:
    """The hidden Father's chance to die, if he is found there. One who limps cannot get away."""
    him = father_in_person(world, city)
    later = chance_to_slay(world, him, lead=3) * (0.5 if him.wounds > LIMPS_FROM else 0.2)
    return max(chance_to_slay(world, him), later)


def lairs(world: World) -> dict[Point, float]:
    """The chance of each suspect city.

    He is dealt any of them alike. But each turn that he has stayed speaks for a safe one, and
    hiding on when he has healed speaks for one in which he dares not show himself.
    """
    stayed = min(3, max(0, world.turn - 1 - world.last_slipped))
    likelihood = {}
    for city in father.suspects(world):
        peril = chance_to_slay(world, father_in_person(world, city))
        shy = 1 + 2 * peril if not world.hidden_wounds else 1
        likelihood[city] = (1 - 0.15 * peril) ** stayed * shy
    total = sum(likelihood.values())
    return {city: weight / total for city, weight in likelihood.items()}


def worlds(view: View, count: int, rng: Random) -> list[State]:
    """Whole states that agree with the view, the likelier ones more often."""
    assert view.seat is not None
    world, foe = view.world, FOE[SIDE_OF_SEAT[view.seat]]
    cities = lairs(world) if view.lair is None and world.father_hides else {}
    states = [secrets.guess(view, rng) for _ in range(count)]
    for state in states:
        if foe not in view.support and world.dominant is not None:
            state.support[foe] = max(0, state.support[foe] - world.last_bids.get(foe, 0) // 2)
        if cities:
            (state.lair,) = rng.choices(list(cities), list(cities.values()))
        if view.traps is None and world.traps_set:
            state.traps = _traps(world, rng)
    return states


def a_world(view: View, rng: Random) -> State:
    return worlds(view, 1, rng)[0]


def _traps(world: World, rng: Random) -> frozenset[Point]:
    """They lie where the Faithful have been, and not where a Heretic stands."""
    haunts = {*world.cities_of(FAITHFUL), *world.held_against(HERETICS)}
    sprung = world.held_against(FAITHFUL)

    def remoteness(point: Point) -> float:
        steps = min((DISTANCE[point][haunt] for haunt in haunts), default=0)
        return steps + 3 * rng.random() + len(POINTS) * (point in sprung)

    return frozenset(sorted(POINTS, key=remoteness)[: world.traps_set])
