"""Taking cities, and the retreat of their defenders."""

from typing import NamedTuple

from insania.actions import AnyAction, Besiege, Done, Go
from insania.components import FAITHFUL, FOE, MOST_ENGINE, SIDE_OF_SEAT, Ally, Kind, Side, Size
from insania.events import CityTaken
from insania.france import NEIGHBOURS, Point
from insania.rules import father, movement
from insania.rules.figures import can_act, kill, party
from insania.rules.play import Play
from insania.state import Figure, Stage, State, World


class Siege(NamedTuple):
    city: Point
    strength: int
    resistance: int
    led: bool
    """Whether one of the attackers can besiege a city of this size."""

    @property
    def shortfall(self) -> int:
        return max(0, self.resistance - self.strength)


def size_of(world: World, city: Point) -> Size:
    population = world.population(city)
    return Size.SMALL if population <= 3 else Size.MEDIUM if population == 4 else Size.BIG


def resistance(world: World, city: Point, attacker: Side) -> int:
    defenders = sum(figure.value for figure in world.troop(city, FOE[attacker]))
    return world.population(city) + (city in world.owners) + defenders


def weight(world: World, figure: Figure) -> int:
    """What a figure in a city adds to its siege."""
    helps = figure.kind is Kind.PEASANT and can_act(world, figure)
    return figure.value if helps or figure.character.besieges else 0


def wolves_near(world: World, city: Point, side: Side) -> int:
    near = NEIGHBOURS[city]
    return sum(f.value for f in world.army(side) if f.at in near and f.kind is Kind.WOLF)


def siege_of(world: World, city: Point, side: Side) -> Siege:
    troop, size = world.troop(city, side), size_of(world, city)
    strength = sum(weight(world, figure) for figure in troop) + wolves_near(world, city, side)
    led = any(figure.character.besieges >= size for figure in troop)
    return Siege(city, strength, resistance(world, city, side), led)


def sieges(world: World, side: Side) -> list[Siege]:
    """One for each city that the side stands in and does not hold."""
    points = sorted({figure.at for figure in world.army(side)})
    cities = [p for p in points if world.is_city(p) and world.owners.get(p) is not side]
    return [siege_of(world, city, side) for city in cities]


def engine_power(world: World, side: Side) -> int:
    return MOST_ENGINE if world.helps(Ally.BUILDER, side) and not world.engine_used else 0


def _winnable(world: World, side: Side) -> list[Siege]:
    power = engine_power(world, side)
    return [siege for siege in sieges(world, side) if siege.led and siege.shortfall <= power]


def is_open(world: World, seat: int) -> bool:
    return bool(_winnable(world, SIDE_OF_SEAT[seat]))


def choices(state: State, seat: int) -> list[AnyAction]:
    side = SIDE_OF_SEAT[seat]
    winnable = _winnable(state.world, side)
    return [Done(), *(Besiege(s.city) for s in winnable if s.shortfall <= state.support[side])]


def besiege(play: Play, seat: int, action: Besiege) -> None:
    world, side, city = play.world, SIDE_OF_SEAT[seat], action.to
    siege = siege_of(world, city, side)
    play.state.support[side] -= siege.shortfall
    world.engine_used |= siege.shortfall > 0
    if world.owners.get(city) is FAITHFUL:
        father.clear(world, city)
    world.owners[city] = side
    play.tell(CityTaken(side, city, siege.strength, siege.resistance, siege.shortfall))
    cornered = not _ways_out(world, city, FOE[side])
    for defender in world.troop(city, FOE[side]):
        if defender.settled or cornered:
            kill(play, defender)
    beaten = world.troop(city, FOE[side])
    world.in_hand = party(beaten)
    for owner in sorted({figure.seat for figure in beaten}, reverse=True):
        play.interrupt(Stage.RETREAT, owner)
    if side is FAITHFUL:
        father.flush_out(play, city)


def _ways_out(world: World, city: Point, side: Side) -> list[Point]:
    enemies = world.held_against(side)
    return [point for point in NEIGHBOURS[city] if point not in enemies]


def retreats(world: World, seat: int) -> list[AnyAction]:
    beaten = [world.figures[n] for n in world.in_hand if world.figures[n].seat == seat]
    if not beaten:
        return []
    return [Go(party(beaten), point) for point in _ways_out(world, beaten[0].at, beaten[0].side)]


def retreat(play: Play, seat: int, action: Go) -> None:
    world = play.world
    beaten = [world.figures[number] for number in action.who]
    world.in_hand = tuple(number for number in world.in_hand if number not in action.who)
    movement.walk(play, beaten, (beaten[0].at, action.to), retreat=True)
