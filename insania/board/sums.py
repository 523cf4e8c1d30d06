"""A siege's two sums, item by item."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.i18n import _
from insania.components import FOE, SIDE_OF_SEAT, Side
from insania.france import Point
from insania.rules import siege
from insania.state import View, World
from insania.words import names


class Term(NamedTuple):
    name: str
    each: int
    heads: int = 1

    def __str__(self) -> str:
        times = f"{self.heads}×" if self.heads > 1 else ""
        return f"{self.name}\xa0{times}{self.each}"


class Sum(NamedTuple):
    name: str
    terms: list[Term]

    @property
    def total(self) -> int:
        return sum(term.heads * term.each for term in self.terms)

    def __str__(self) -> str:
        return f"{self.name}\xa0{self.total} = " + " + ".join(map(str, self.terms))


class Reckoning(NamedTuple):
    side: Side
    city: Point
    value: Sum
    resistance: Sum
    verdict: str
    falls: bool
    """Whether the city can be taken as things stand, without an engine."""


def defences(world: World, city: Point, attacker: Side) -> list[int]:
    """A Resistance by `names.DEFENCES`."""
    defenders = sum(figure.value for figure in world.troop(city, FOE[attacker]))
    return [world.population(city), int(city in world.owners), defenders]


def resistance(world: World, city: Point, attacker: Side) -> Sum:
    terms = zip(map(_, names.DEFENCES), defences(world, city, attacker), strict=True)
    return Sum(_("Resistance"), [Term(name, number) for name, number in terms if number])


def value(world: World, city: Point, side: Side) -> Sum:
    troop = world.troop(city, side)
    alike = Counter((names.name_of_figure(figure), siege.weight(world, figure)) for figure in troop)
    terms = [Term(name, weight, heads) for (name, weight), heads in alike.items()]
    terms.sort(key=lambda term: -term.heads * term.each)
    if wolves := siege.wolves_near(world, city, side):
        terms.append(Term(_("Wolves next door"), wolves))
    return Sum(_("Value"), terms)


def reckonings(view: View) -> Iterator[Reckoning]:
    world = view.world
    for side in Side:
        for each in sorted(siege.sieges(world, side), key=lambda it: (not it.led, it.shortfall)):
            sums = value(world, each.city, side), resistance(world, each.city, side)
            falls = each.led and not each.shortfall
            yield Reckoning(side, each.city, *sums, _verdict(view, side, each), falls)


def _verdict(view: View, side: Side, sums: siege.Siege) -> str:
    if not sums.led:
        return _("Nobody there can lead the siege of so large a city.")
    if not sums.shortfall:
        return _("That is enough to take it.")
    missing = {"number": sums.shortfall}
    is_own = view.seat is not None and SIDE_OF_SEAT[view.seat] is side
    if is_own and sums.shortfall <= siege.engine_power(view.world, side):
        return _("The siege engine costs %(number)s Support.") % missing
    return _("That is %(number)s too little.") % missing
