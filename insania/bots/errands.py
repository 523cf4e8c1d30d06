"""What a bot's Peasants, Priests, Doctor, Foresters and Witch do with their Actions."""

from collections.abc import Iterable, Sequence

from insania.actions import (
    AnyAction,
    CharmCity,
    CharmFigure,
    Drink,
    Go,
    Heal,
    Settle,
    SetTrap,
    Ward,
)
from insania.bots.odds import Odds
from insania.components import FAITHFUL, HERETICS, Kind
from insania.france import DISTANCE, Point
from insania.rules import food, plague
from insania.rules.figures import actions_left
from insania.rules.routes import routes, terrain
from insania.state import Figure, World

SPECIALISTS = (Kind.PRIEST, Kind.WITCH, Kind.DOCTOR)


def wants_fields(world: World) -> bool:
    grown = sum(map(world.population, food.fields(world)))
    return grown < food.mouths(world) + 5


def fallow(world: World) -> list[Point]:
    return sorted(set(world.cities_of(FAITHFUL)) - set(food.fields(world)))


def ability(world: World, legal: Sequence[AnyAction]) -> AnyAction | None:
    useful = [(use, a) for a in legal if type(a) is not Go and (use := _use(world, a)) > 0]
    return max(useful, key=lambda entry: entry[0])[1] if useful else None


def _use(world: World, action: AnyAction) -> float:
    match action:
        case Settle():
            return 3 if wants_fields(world) else 0
        case CharmCity(to=city):
            return 5 if world.owners.get(city) is FAITHFUL else 0
        case CharmFigure(target=number):
            human = world.figures[number]
            near = _nearest(human.at, world.held_against(FAITHFUL)) <= human.character.action
            return human.character.combat - 1 if near else 0
        case Heal() | Drink():
            return 2
        case Ward():
            return 4 if threatens_the_faithful(world) else 0
        case SetTrap(to=point):
            steps = _nearest(point, world.held_against(FAITHFUL))
            return 1 / steps + world.is_city(point) / 4 if 0 < steps <= 4 else 0
    return 0


def threatens_the_faithful(world: World) -> bool:
    """Whether the epidemic would cost them more than it costs the Heretics."""
    if world.epidemic is None:
        return False
    stakes = {FAITHFUL: 1, HERETICS: -1, None: 0}
    ends = world.epidemic.road[0], world.epidemic.road[-1]
    return sum(stakes[world.owners.get(city)] * world.population(city) for city in ends) > 0


def _nearest(point: Point, others: Iterable[Point]) -> int:
    return min((DISTANCE[point][other] for other in others), default=len(DISTANCE))


def farmhands(world: World, figures: list[Figure]) -> dict[int, Point]:
    """The Peasants who are needed in the fields, each with a city to settle in."""
    peasants = [figure for figure in figures if figure.kind is Kind.PEASANT]
    posts: dict[int, Point] = {}
    for city in fallow(world) if peasants and wants_fields(world) else ():
        nearest = min(peasants, key=lambda f: (f.id in posts, DISTANCE[city][f.at]))
        if nearest.id not in posts and DISTANCE[city][nearest.at] <= 3:
            posts[nearest.id] = city
    return posts


def errand(world: World, figure: Figure, field: Point | None) -> Go | None:
    """Where a specialist or a farmhand goes, keeping out of harm's way."""
    goals = [field] if field is not None else _goals(world, figure)
    close_enough = 1 if figure.kind in SPECIALISTS else 0
    land = terrain(world, figure.side)
    ways = routes(land, figure, actions_left(world, figure))
    odds, enemies = Odds(world), [f for f in world.figures.values() if f.side is not figure.side]

    def badness(point: Point) -> float:
        cost, risk = ways[point][:2] if point in ways else (0, 0)
        away = max(close_enough, _nearest(point, goals))
        danger = odds.peril(figure, point, enemies) / 2 + 3 * (point in land.stops)
        return away + cost / 10 + risk + danger

    best = min([figure.at, *ways], key=badness)
    return Go((figure.id,), best) if best != figure.at else None


def _goals(world: World, figure: Figure) -> list[Point]:
    if figure.kind is Kind.DOCTOR:
        if world.epidemic and threatens_the_faithful(world):
            return [plague.next_point(world.epidemic)]
    else:
        done = 1 if figure.kind is Kind.PRIEST else -1
        if cities := [c for c in world.cities_of(FAITHFUL) if world.charms.get(c) != done]:
            return cities
    return [friend.at for friend in world.army(figure.side) if friend.character.combat > 2]
