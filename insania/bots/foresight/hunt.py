"""Both ends of the hunt, by the Father's chance to die in each city."""

from collections.abc import Sequence
from random import Random

from insania.actions import Accuse, AnyAction, Done, Slip, Stay
from insania.bots.foresight import belief
from insania.bots.foresight.reply import father_in_person
from insania.components import ACCUSATION_COST, FAITHFUL, LAST_TURN
from insania.france import Point
from insania.rules import father
from insania.state import World

BLUFF = 0.08
"""How often he does the opposite when little hangs on it, so that staying tells less."""
WORTH_ACCUSING = 0.18
"""The chance to slay him, if he is there."""
FIT_TO_FIGHT = 2
"""The wounds with which he may show himself."""


def search(world: World, legal: Sequence[AnyAction]) -> AnyAction:
    """Traces are saved until he is likely to die where they would find him."""
    chances = belief.lairs(world)
    perils = {city: belief.peril_in(world, city) for city in chances}
    city = max(chances, key=lambda city: chances[city] * perils[city])
    enough = WORTH_ACCUSING if world.turn < LAST_TURN else 0.01
    if Accuse(city) in legal and perils[city] > enough:
        return Accuse(city)
    return Done()


def hide(world: World, lair: Point, rng: Random) -> AnyAction:
    """He moves when another city is likely to be safer."""
    elsewhere = [city for city in world.cities() if world.owners.get(city) is not FAITHFUL]
    if len(elsewhere) < 2:
        return Stay()
    perils = {city: belief.peril_in(world, city) for city in {*elsewhere, lair}}
    traces = world.traces + father.has_tracker(world)
    seen = len(world.cities_of(FAITHFUL)) / (len(elsewhere) + 1)

    def risk(city: Point, suspects: list[Point], traces: float) -> float:
        """They accuse the cities first in which he would be easiest to slay."""
        rivals = sum(perils.get(other, 0) > perils[city] - 0.1 for other in suspects)
        return perils[city] * min(1.0, (traces + 0.5) / ACCUSATION_COST / max(1, rivals))

    staying = risk(lair, father.suspects(world), traces)
    moving = sum(risk(city, elsewhere, traces + seen) for city in elsewhere) / len(elsewhere)
    gain = staying - moving - 0.02
    bluffs = abs(gain) < 0.08 and rng.random() < BLUFF
    return Slip() if (gain > 0) != bluffs else Stay()


def time_to_reveal(world: World, lair: Point) -> bool:
    if world.turn == LAST_TURN and world.dominant is FAITHFUL:
        return True
    if (world.hidden_wounds or 0) > FIT_TO_FIGHT:
        return False
    return belief.chance_to_slay(world, father_in_person(world, lair)) < 0.6
