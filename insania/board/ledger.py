"""The row of chips that shows what each side has, and what holds in this turn."""

from collections.abc import Iterator
from typing import NamedTuple

from games.i18n import _, listed, ngettext
from insania.board import larder, race
from insania.components import FAITHFUL, HERETICS, SIDE_OF_SEAT, Side, Token
from insania.france import name_of
from insania.rules import bidding, father
from insania.state import Figure, View, World
from insania.words import cards, names, prompts


class Chip(NamedTuple):
    card: str
    """The card that explains it. Its picture has the same name, up to any hyphen."""
    shown: int | str
    label: str
    tone: str
    aside: str = ""


def chips(view: View) -> Iterator[Chip]:
    world = view.world
    for side in Side:
        if side in view.support:
            text = _("%(side)s have %(number)s Support. Their cities bring %(income)s.")
            numbers = {"number": view.support[side], "income": bidding.income(world, side)}
            label = text % (numbers | {"side": _(names.SIDES[side])})
            yield Chip("support", view.support[side], label, side)
    yield _larder(world)
    if quarry := race.the_father(world):
        yield _father(view, quarry)
    if world.father_hides:
        yield _count("trace", world.traces, FAITHFUL)
    if world.moon:
        yield Chip(world.moon, "", _(names.MOONS[world.moon]), "night")
    if world.ally and world.dominant:
        text = _("%(side)s take an Ally: %(ally)s.")
        label = text % {"side": _(names.SIDES[world.dominant]), "ally": _(names.ALLIES[world.ally])}
        yield Chip(f"{world.ally}-{world.dominant}", "", label, world.dominant)
    if world.epidemic:
        label = _("Plague tokens left: %(number)s") % {"number": world.epidemic.pool}
        yield Chip("plague", world.epidemic.pool, label, "alarm")
    yield from _stocks(view)


def _count(card: str, number: int, side: Side) -> Chip:
    return Chip(card, number, f"{_(cards.TOKENS[card][0])}: {number}", side)


def _larder(world: World) -> Chip:
    harvest, eaten, meals = larder.forecast(world)
    stock = _("%(food)s Food. The next harvest brings %(grown)s, and each meal takes %(eaten)s.")
    if meals is None:
        outlook = _("It will last.")
    elif meals:
        outlook = ngettext("It lasts for %(n)s more meal.", "It lasts for %(n)s more meals.", meals)
    else:
        outlook = _("Somebody will go hungry!")
    numbers = {"food": world.food, "grown": harvest, "eaten": eaten, "n": meals}
    change = f"{harvest - eaten:+}".replace("-", "−")
    tone = "alarm" if meals is not None and meals < 2 else FAITHFUL
    return Chip("food", world.food, f"{stock} {outlook}" % numbers, tone, change)


def _father(view: View, figure: Figure) -> Chip:
    if not view.world.father_hides:
        where = _("The Father stands at %(place)s.") % {"place": name_of(figure.at)}
    elif view.lair is None:
        where = hideouts(view.world)
    else:
        where = prompts.lair(view.lair)
    label = where + " " + _("Wounds: %(number)s.") % {"number": figure.wounds}
    return Chip("father", figure.life, label, HERETICS, f"/{figure.character.health}")


def hideouts(world: World) -> str:
    cities = ", ".join(map(name_of, father.suspects(world)))
    return _("The Father could be in: %(cities)s.") % {"cities": cities}


def _stocks(view: View) -> Iterator[Chip]:
    world = view.world
    if view.influence:
        hand = listed([_(names.INFLUENCES[card]) for card in view.influence])
        yield Chip("influence", world.cards_held, hand, HERETICS)
    elif world.cards_held:
        yield _count("influence", world.cards_held, HERETICS)
    for token, number in world.tokens.items():
        if number:
            yield _count(token, number, HERETICS if token is Token.CURSE else FAITHFUL)
    if world.traps_set:
        label = _("Traps set: %(number)s") % {"number": world.traps_set}
        yield Chip("trap", world.traps_set, label, FAITHFUL)
    for side in Side:
        if kinds := [r.kind for r in world.recruits if SIDE_OF_SEAT[r.seat] is side]:
            yield Chip("recruits", len(kinds), names.roll_call(kinds), side)
