"""Rules of thumb for both ends of the hunt: hiding the Father, seeking him, and leading wolves."""

from collections.abc import Sequence

from insania.actions import Accuse, AnyAction, Done, Go, Investigate, PlayCard, Slip, Stay
from insania.bots.odds import Odds
from insania.components import (
    ACCUSATION_COST,
    FAITHFUL,
    HERETIC_SEAT,
    HERETICS,
    LAST_TURN,
    Influence,
    Kind,
)
from insania.france import DISTANCE, NEIGHBOURS, Point
from insania.rules import father, wolves
from insania.state import Figure, World


def search(world: World, legal: Sequence[AnyAction]) -> AnyAction:
    """Accuse where a catch would be worth most. A Trace too few for that may as well be used."""
    accusations = [action for action in legal if isinstance(action, Accuse)]
    if not accusations:
        tiles = len(world.cities()) - len(world.searched)
        telling = len(father.suspects(world)) > 0.7 * tiles
        return Investigate() if telling and Investigate() in legal else Done()
    army = world.army(FAITHFUL)
    return max(
        accusations,
        key=lambda action: sum(
            f.character.combat / max(3, DISTANCE[action.to][f.at]) for f in army
        ),
    )


def _peril(world: World, lair: Point) -> float:
    wounds = world.hidden_wounds or 0
    in_person = Figure(0, Kind.FATHER, HERETICS, HERETIC_SEAT, lair, wounds=wounds)
    return Odds(world).peril(in_person, lair, world.army(FAITHFUL))


def hide(world: World, lair: Point) -> AnyAction:
    """Moving leaves Traces, so he moves only when the search is closing in."""
    accusations = (world.traces + father.has_tracker(world)) // ACCUSATION_COST
    found = accusations / len(father.suspects(world))
    cornered = found > 1 / 3 or (found > 0 and _peril(world, lair) > 25)
    return (
        Slip() if cornered and len(world.cities()) - len(world.cities_of(FAITHFUL)) > 1 else Stay()
    )


def time_to_reveal(world: World, lair: Point) -> bool:
    if world.turn == LAST_TURN and world.dominant is FAITHFUL:
        return True
    return (world.hidden_wounds or 0) <= 1 and _peril(world, lair) < 10


def _appeal(world: World, odds: Odds, pack: list[Figure], point: Point) -> float:
    """What a pack gains there, by a fight or by helping a siege."""
    humans = world.troop(point, FAITHFUL)
    if humans:
        return odds.gain(pack, humans)
    besiegers = [figure for figure in world.army(HERETICS) if figure.character.besieges]
    appeal = 0.0
    for city in NEIGHBOURS[point]:
        if world.is_city(city) and world.owners.get(city) is not HERETICS:
            near = any(DISTANCE[city][f.at] <= f.character.action for f in besiegers)
            appeal += len(pack) * world.population(city) * (0.3 if near else 0.1)
    return appeal


def influence(world: World, legal: Sequence[AnyAction]) -> AnyAction:
    odds = Odds(world)

    def gain(action: PlayCard) -> float:
        pack = [world.figures[number] for number in action.who]
        unled = max(_appeal(world, odds, pack, point) for point in wolves.chases(world, pack))
        if action.card is Influence.HOWL:
            return 1 + _appeal(world, odds, pack, pack[0].at) - unled
        points = (pack[0].at, *wolves.range_of(world, pack))
        return max(_appeal(world, odds, pack, point) for point in points) - unled - 0.2

    plays = [(gain(action), action) for action in legal if isinstance(action, PlayCard)]
    most, best = max(plays, key=lambda entry: entry[0], default=(0.0, None))
    return best if best and most > 0 else Done()


def lead(world: World, legal: Sequence[AnyAction]) -> AnyAction:
    odds = Odds(world)
    return max(
        (action for action in legal if isinstance(action, Go)),
        key=lambda go: _appeal(world, odds, [world.figures[n] for n in go.who], go.to),
    )
