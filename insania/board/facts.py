"""What the board's script makes its sheets and routes from. `facts.js` reads it.

Sent as markup, every figure's sheet would make each push several times as long.
"""

from collections.abc import Mapping, Sequence
from string import ascii_letters
from typing import NamedTuple

import msgspec
from msgspec import Struct

from games.remembering import remembered
from insania.actions import AnyAction, Bid, Go, Party
from insania.board import dock, offers, race, sums
from insania.board.chart import Banner, Piece
from insania.board.reach import reach
from insania.components import FOE, Item
from insania.france import CITIES, Point
from insania.rules import combat, father
from insania.rules.figures import actions_left, allowance
from insania.rules.routes import Route
from insania.state import Figure, Stage, View, World


class Standing(Struct, array_like=True):
    """A character's numbers as they are now, in the order of its card."""

    action: int
    combat: int
    health: int
    value: int


class Means(NamedTuple):
    """What a figure can do, which is the same on every screen."""

    standing: Standing
    reach: int
    ways: str


class Dossier(Struct, array_like=True):
    id: int
    at: Point
    seat: int
    pictures: str
    """Its own and its marks', with spaces between."""
    standing: Standing
    reach: int
    ways: int
    """A place in `Facts.ways`, which those of one troop often share."""
    actions_left: int
    """-1 unless its player is on the march."""


class Facts(Struct, omit_defaults=True):
    figures: list[Dossier]
    ways: list[str]
    """Routes with spaces between: the cost as a digit, then a letter for each point."""
    parties: list[Party]
    """Those that can be picked."""
    defences: list[list[int]]
    """Each city's Resistance by its items. Of a free city's, only the Population."""
    led: Party = ()
    """The one that has to move, so that nobody picks it."""
    father: Standing | None = None
    suspects: list[Point] = []
    unsold: dict[int, dict[Item, str]] = {}
    bids: int = 0
    """How many there are to choose from."""
    deeds: list[dock.Deed] = []


def standing(world: World, figure: Figure) -> Standing:
    dice = sum(combat.dice_of(world, figure))
    return Standing(allowance(world, figure), dice, figure.life, figure.value)


def facts(
    view: View, pieces: list[Piece], banners: list[Banner], legal: Sequence[AnyAction]
) -> str:
    world = view.world
    ways: dict[str, int] = {}
    means, defences = _means(world), _all_defences(world)
    figures = [_dossier(world, piece, means[piece.id], ways) for piece in pieces]
    parties = [banner.who for banner in banners]
    parties += [piece.who for piece in pieces if piece.who == (piece.id,)]
    quarry = race.the_father(world)
    known = Facts(figures, list(ways), parties, defences)
    known.father = standing(world, quarry) if quarry else None
    known.deeds = dock.deeds(world, [action for action in legal if type(action) is not Go])
    if world.task.stage is not Stage.ACTIONS:
        known.led = next((action.who for action in legal if type(action) is Go), ())
        known.bids = sum(type(action) is Bid for action in legal)
    if world.father_hides:
        known.suspects = father.suspects(world)
    if parties and world.task.stage is Stage.MARKET:
        known.unsold = {who[0]: _unsold(view, world.figures[who[0]]) for who in parties}
    return msgspec.json.encode(known).decode()


@remembered
def _means(world: World) -> dict[int, Means]:
    found = {}
    for figure in world.figures.values():
        actions, routes = reach(world, figure)
        found[figure.id] = Means(standing(world, figure), actions, _spelled(dict(routes)))
    return found


@remembered
def _all_defences(world: World) -> list[list[int]]:
    return [_defences(world, city) for city in range(len(CITIES))]


def _defences(world: World, city: Point) -> list[int]:
    if owner := world.owners.get(city):
        return sums.defences(world, city, FOE[owner])
    return [world.population(city)] if world.is_city(city) else []


def _dossier(world: World, piece: Piece, means: Means, ways: dict[str, int]) -> Dossier:
    figure = world.figures[piece.id]
    is_marching = world.task.stage is Stage.ACTIONS and world.task.seat == figure.seat
    return Dossier(
        figure.id,
        figure.at,
        figure.seat,
        " ".join([piece.picture, *piece.marks, *["hungry"] * figure.hungry]),
        means.standing,
        means.reach,
        ways.setdefault(means.ways, len(ways)),
        actions_left(world, figure) if is_marching and piece.who else -1,
    )


@remembered
def _spelled(routes: Mapping[Point, Route]) -> str:
    """Each way by its last stretch alone, where the rest of it is among the ways too."""
    words = []
    for cost, _risk, path in routes.values():
        before = routes.get(path[-2]) if len(path) > 1 else None
        stretch = path[-2:] if before and before.path == path[:-1] else path
        words.append(str(cost) + "".join(ascii_letters[point] for point in stretch))
    return " ".join(words)


def _unsold(view: View, shopper: Figure) -> dict[Item, str]:
    reasons = {item: offers.why_not_for(view, shopper, item) for item in Item}
    return {item: reason for item, reason in reasons.items() if reason}
