"""A game in progress: the `World`, which everybody sees, and the secrets beside it.

The rules change a `copy` of the state in place. A state that they have handed out never changes.
"""

from copy import copy
from enum import StrEnum, auto

from msgspec import Struct

from games import engine
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETIC_SEAT,
    SIDE_OF_SEAT,
    Ally,
    Character,
    Influence,
    Item,
    Kind,
    MoonCard,
    Side,
    Token,
)
from insania.france import CITIES, Point


class Options(engine.Options, frozen=True):
    plague: bool = True


class Stage(StrEnum):
    """The steps of a turn, and those that interrupt them."""

    SUPPORT = auto()
    BID = auto()
    MOON = auto()
    COURSE = auto()
    ALLY = auto()
    ARRIVE = auto()
    REST = auto()
    DISCARD = auto()
    SEARCH = auto()
    HIDE = auto()
    INFLUENCE = auto()
    LEAD = auto()
    RUN = auto()
    MARKET = auto()
    ACTIONS = auto()
    POUNCE = auto()
    COMBAT = auto()
    STRIKE = auto()
    FIGHT_OVER = auto()
    SIEGE = auto()
    RETREAT = auto()
    HARVEST = auto()
    ENROL = auto()
    LAST_STAND = auto()
    NIGHTFALL = auto()


class Ending(StrEnum):
    FATHER_SLAIN = auto()
    CONQUEST = auto()
    FAITHFUL_DESTROYED = auto()
    LAST_TURN = auto()


class Task(Struct, frozen=True, array_like=True):
    stage: Stage
    seat: int
    begun: bool = False
    """Whether anything has been decided in it."""


class Start(Struct, frozen=True, array_like=True):
    """How a figure stood before it marched."""

    at: Point
    came_from: Point | None
    spent: int


class Figure(Struct, omit_defaults=True, gc=False):
    """A character on the map."""

    id: int
    kind: Kind
    side: Side
    seat: int
    at: Point
    came_from: Point | None = None
    wounds: int = 0
    items: tuple[Item, ...] = ()
    settled: bool = False
    """A settled Peasant is a Cultivator."""
    hungry: bool = False
    charm: int = 0
    """1 while blessed, -1 while cursed."""
    charmed_until: int = 0
    spent: int = 0
    hurried: int = 0
    halted: bool = False
    """Whether its move is over for this turn."""
    hunting: bool = False
    set_out: Start | None = None
    """Kept from its march until it does something else, or the turn ends."""

    @property
    def character(self) -> Character:
        return CHARACTERS[self.kind]

    @property
    def weakness(self) -> int:
        """The Actions and the Combat that its wounds cost it."""
        return self.wounds // 2 if self.kind is Kind.FATHER else 0

    @property
    def value(self) -> int:
        printed = CHARACTERS[self.kind].value
        return max(1, printed - self.wounds) if self.kind is Kind.FATHER else printed

    @property
    def life(self) -> int:
        return CHARACTERS[self.kind].health - self.wounds


class Recruit(Struct, frozen=True, array_like=True):
    kind: Kind
    seat: int


class Hit(Struct, frozen=True, order=True, omit_defaults=True):
    holy: bool = False
    silver: bool = False


class Fight(Struct, frozen=True):
    """A fight whose dice are rolled, and whose hits are being placed."""

    at: Point
    hits: dict[Side, tuple[Hit, ...]]
    """Those that each side has yet to deal."""
    commanding: tuple[Side, ...]
    infectious: bool
    shields: frozenset[int]
    """The figures whose shields are still up."""
    guarded: Side | None
    """The side whose Mercenary has yet to spare it a wound."""


class Epidemic(Struct, frozen=True):
    road: tuple[Point, ...]
    """From the origin to the destination. It is the origin alone until the course is chosen."""
    pool: int
    infected: frozenset[Point]


class World(Struct, kw_only=True):
    """All that lies open on the table."""

    seats: int
    plague: bool
    turn: int = 0
    agenda: list[Task] = []
    """What is left of this turn. The first task is the one at hand."""
    ending: Ending | None = None
    winner: Side | None = None
    turns_conquered: int = 0

    figures: dict[int, Figure] = {}
    figures_made: int = 0
    supply: dict[Kind, int]
    recruits: list[Recruit] = []
    owners: dict[Point, Side]
    charms: dict[Point, int] = {}
    """1 on a blessed city, -1 on a cursed one."""
    ruins: frozenset[Point] = frozenset()

    food: int
    traces: int = 0
    tokens: dict[Token, int]
    cards_held: int = 0
    traps_set: int = 0

    has_bid: tuple[Side, ...] = ()
    last_bids: dict[Side, int] = {}
    dominant: Side | None = None
    ally: Ally | None = None
    last_allies: dict[Side, Ally] = {}
    engine_used: bool = False

    moon_deck: tuple[MoonCard, ...]
    """The cards left, in no order: each is drawn at random."""
    moons: tuple[MoonCard, ...] = ()
    moon: MoonCard | None = None
    storm: Point | None = None

    hidden_wounds: int | None
    """The Father's wounds while he hides. Once he is revealed, he is a figure."""
    searched: frozenset[Point] = frozenset()
    """The tiles that are out of the bag."""
    cleared: frozenset[Point] = frozenset()
    """The cities that the Faithful have lost since he last moved. Their tiles stay in the bag."""
    last_slipped: int = 0
    """The turn in which he last changed his hiding place."""

    epidemic: Epidemic | None = None
    wards: frozenset[Point] = frozenset()
    """Where Healing tokens lie."""
    spared: frozenset[Point] = frozenset()
    """The cities whose cards have left the game."""

    fight: Fight | None = None
    fought: frozenset[Point] = frozenset()
    pounces: frozenset[Point] = frozenset()
    """Where running packs have caught up with a human."""
    in_hand: tuple[int, ...] = ()
    """The figures that are being led by a card, or have to retreat."""

    def copy(self) -> "World":
        twin = copy(self)
        twin.figures = {number: copy(figure) for number, figure in self.figures.items()}
        twin.agenda, twin.recruits = self.agenda.copy(), self.recruits.copy()
        twin.owners, twin.charms = self.owners.copy(), self.charms.copy()
        twin.supply, twin.tokens = self.supply.copy(), self.tokens.copy()
        return twin

    @property
    def task(self) -> Task:
        return self.agenda[0]

    @property
    def father_hides(self) -> bool:
        return self.hidden_wounds is not None

    def seats_of(self, side: Side) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if SIDE_OF_SEAT[seat] is side)

    def captain(self, side: Side) -> int:
        """The seat that takes the side's decisions in this turn."""
        if side is not FAITHFUL:
            return HERETIC_SEAT
        return 2 if self.seats == 3 and self.turn % 2 == 0 else 0

    def helps(self, ally: Ally, side: Side) -> bool:
        return self.ally is ally and self.dominant is side

    def army(self, side: Side) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side is side]

    def troop(self, point: Point, side: Side) -> list[Figure]:
        return [f for f in self.figures.values() if f.at == point and f.side is side]

    def held_against(self, side: Side) -> set[Point]:
        """The points on which the side's enemies stand."""
        foe = FOE[side]
        return {figure.at for figure in self.figures.values() if figure.side is foe}

    def count(self, kind: Kind) -> int:
        return sum(figure.kind is kind for figure in self.figures.values())

    def is_city(self, point: Point) -> bool:
        return 0 <= point < len(CITIES) and point not in self.ruins

    def cities(self) -> list[Point]:
        return [city for city in range(len(CITIES)) if city not in self.ruins]

    def cities_of(self, side: Side) -> list[Point]:
        return sorted(city for city, owner in self.owners.items() if owner is side)

    def population(self, city: Point) -> int:
        return CITIES[city].population + self.charms.get(city, 0)


class State(Struct, kw_only=True):
    world: World
    support: dict[Side, int]
    bids: dict[Side, int] = {}
    influence: tuple[Influence, ...] = ()
    traps: frozenset[Point] = frozenset()
    lair: Point | None

    def copy(self) -> "State":
        twin = copy(self)
        twin.world, twin.support = self.world.copy(), self.support.copy()
        return twin


class View(Struct, frozen=True, kw_only=True):
    """The world, and those secrets that the viewer knows. The others are missing or None."""

    seat: int | None
    world: World
    support: dict[Side, int]
    bids: dict[Side, int]
    influence: tuple[Influence, ...] | None
    traps: tuple[Point, ...] | None
    lair: Point | None
