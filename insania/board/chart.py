"""The map: cities with their flags, tokens, figures, and the points to tap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.i18n import _, ngettext
from insania import actions
from insania.actions import AnyAction, Party
from insania.board.geography import STANDS
from insania.components import FAITHFUL, FOE, SIDE_OF_SEAT, Side
from insania.france import CITIES, POINTS, Point, name_of
from insania.rules import father, siege
from insania.rules.figures import actions_left
from insania.state import Figure, Stage, View, World
from insania.words import names

PLACE_NAMES = tuple(name_of(point) for point in POINTS)
TAPPED_ON_THE_MAP = {
    actions.Arrive: "arrive",
    actions.Attack: "attack",
    actions.Besiege: "besiege",
    actions.Accuse: "accuse",
    actions.Steer: "steer",
}
PER_RANK = 3
"""How many of a troop show, one behind the other."""


class Town(NamedTuple):
    point: Point
    label: str
    owner: Side | None
    resistance: int | None
    """None for a ruin."""


class Piece(NamedTuple):
    id: int
    x: int
    y: int
    picture: str
    marks: list[str]
    label: str
    who: Party | None
    """What a tap picks, if anything."""
    weary: bool


class Banner(NamedTuple):
    x: int
    y: int
    who: Party
    label: str


def towns(world: World) -> Iterator[Town]:
    for point, city in enumerate(CITIES):
        if point in world.ruins:
            yield Town(point, _("The ruins of %(place)s") % {"place": city.name}, None, None)
            continue
        owner = world.owners.get(point)
        resistance = (
            siege.resistance(world, point, FOE[owner]) if owner else world.population(point)
        )
        holder = _(names.SIDES[owner]) if owner else _("free")
        label = f"{city.name} ({holder})"
        yield Town(point, label, owner, resistance)


def markers(view: View) -> Iterator[tuple[str, Point]]:
    """Each token on the map, as its picture and its point."""
    world = view.world
    for city, charm in world.charms.items():
        yield ("blessed" if charm > 0 else "cursed") + str(city), city
    if world.epidemic:
        yield from (("infected", point) for point in sorted(world.epidemic.infected))
        if len(world.epidemic.road) > 1:
            ahead = set(world.epidemic.road) - world.epidemic.infected
            yield from (("doomed", point) for point in sorted(ahead))
    yield from (("ward", point) for point in sorted(world.wards))
    yield from (("snare", point) for point in view.traps or ())
    if world.storm is not None:
        yield "tempest", world.storm
    if world.father_hides:
        yield from (("lair" if c == view.lair else "suspect", c) for c in father.suspects(world))


def pieces(world: World, legal: Sequence[AnyAction]) -> tuple[list[Piece], list[Banner]]:
    """Every figure, the strongest first, and every group that can be picked besides."""
    parties = {who for action in legal if (who := getattr(action, "who", None))}
    if len(parties) == 1 and world.task.stage is not Stage.ACTIONS:
        parties = set()
    picks = {n: who for who in sorted(parties, key=len, reverse=True) for n in who}
    figures = sorted(world.figures.values(), key=lambda f: (f.settled, -f.character.value, f.id))
    drawn = [_piece(world, figure, picks.get(figure.id)) for figure in figures]
    return drawn, [_banner(world, who) for who in sorted(parties) if len(who) > 1]


def _piece(world: World, figure: Figure, who: Party | None) -> Piece:
    marks: list[str] = [f"w{figure.wounds}"] if figure.wounds else []
    notes = [names.name_of_figure(figure), PLACE_NAMES[figure.at]]
    if figure.wounds:
        notes.append(ngettext("%(n)s wound", "%(n)s wounds", figure.wounds) % {"n": figure.wounds})
    for slot, item in enumerate(figure.items):
        marks.append(f"{item}{slot}")
        notes.append(_(names.ITEMS[item]))
    if figure.charm:
        marks.append("halo" if figure.charm > 0 else "hex")
        notes.append(_("blessed") if figure.charm > 0 else _("cursed"))
    if figure.hungry:
        notes.append(_("hungry"))
    if world.seats == 3 and figure.side is FAITHFUL:
        marks.append(f"s{figure.seat}")
    marching = world.task.stage is Stage.ACTIONS and world.task.seat == figure.seat
    left = actions_left(world, figure)
    if marching and who:
        notes.append(ngettext("%(n)s Action", "%(n)s Actions", left) % {"n": left})
    weary = marching and not figure.settled and (figure.halted or not left)
    picture = "cultivator" if figure.settled else figure.kind
    return Piece(figure.id, *STANDS[figure.at], picture, marks, ", ".join(notes), who, weary)


def _banner(world: World, who: Party) -> Banner:
    point = world.figures[who[0]].at
    label = _("All %(number)s at %(place)s") % {"number": len(who), "place": PLACE_NAMES[point]}
    return Banner(*STANDS[point], who, label)


def targets(legal: Sequence[AnyAction]) -> tuple[str, list[Point]]:
    """What a tap on the map does now, and where. The rings for marching come with the art."""
    tapped = [action for action in legal if type(action) in TAPPED_ON_THE_MAP]
    points = sorted({action.to for action in tapped if hasattr(action, "to")})
    return (TAPPED_ON_THE_MAP[type(tapped[0])] if tapped else ""), points


def siege_tags(world: World) -> list[siege.Siege]:
    """The sums of the sieges that the side on turn has under way."""
    if world.ending or world.task.stage not in (Stage.ACTIONS, Stage.COMBAT, Stage.SIEGE):
        return []
    return siege.sieges(world, SIDE_OF_SEAT[world.task.seat])
