"""What the dock beside the map offers in the step at hand."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from games.i18n import _, listed, ngettext
from insania import actions
from insania.actions import AnyAction
from insania.components import FAITHFUL, HERETICS, SIDE_OF_SEAT, SUPPORT_KEPT, Kind, Side
from insania.france import Point, name_of
from insania.rules import combat, siege
from insania.rules.agenda import AT_ANY_TIME
from insania.rules.figures import actions_left
from insania.state import Stage, View, World
from insania.words import names


class Deed(NamedTuple):
    """A button for something that a character does besides moving."""

    picture: str
    label: str
    fields: dict[str, Any]


class Clash(NamedTuple):
    point: Point
    dice: dict[Side, combat.Dice]
    costs_support: bool


def only_done(legal: Sequence[AnyAction]) -> bool:
    """Whether the step has nothing left to offer, short of what is open at any time."""
    return {type(action) for action in legal} - set(AT_ANY_TIME) == {actions.Done}


def deeds(world: World, legal: Sequence[AnyAction]) -> list[Deed]:
    """One button serves every character that could do the same thing."""
    found = (_deed(world, action) for action in legal)
    return list({str(deed.fields): deed for deed in found if deed}.values())


def _deed(world: World, action: AnyAction) -> Deed | None:
    match action:
        case actions.Hurry():
            return Deed("support", _("+1 Action"), {"type": "hurry"})
        case actions.Settle():
            return Deed("food", _("Settle"), {"type": "settle"})
        case actions.Drink():
            return Deed("potion", _("Drink"), {"type": "drink"})
        case actions.CharmCity(who, city):
            return _charm(world, who[0], name_of(city), type="charm_city", to=city)
        case actions.CharmFigure(who, target):
            human = world.figures[target]
            name = names.name_of_figure(human)
            if world.figures[who[0]].at != human.at:
                name += f", {name_of(human.at)}"
            return _charm(world, who[0], name, type="charm_figure", target=target)
        case actions.Heal(target=target):
            label = _("Heal: %(name)s") % {"name": names.name_of_figure(world.figures[target])}
            return Deed("healing", label, {"type": "heal", "target": target})
        case actions.Ward(to=point):
            label = _("Protect: %(name)s") % {"name": name_of(point)}
            return Deed("healing", label, {"type": "ward", "to": point})
        case actions.SetTrap(to=point):
            label = _("Trap: %(name)s") % {"name": name_of(point)}
            return Deed("trap", label, {"type": "set_trap", "to": point})
    return None


def _charm(world: World, caster: int, name: str, **fields: Any) -> Deed:
    if world.figures[caster].kind is Kind.PRIEST:
        return Deed("prayer", _("Bless: %(name)s") % {"name": name}, fields)
    return Deed("curse", _("Curse: %(name)s") % {"name": name}, fields)


def clashes(world: World, legal: Sequence[AnyAction]) -> Iterator[Clash]:
    for action in legal:
        if isinstance(action, actions.Attack):
            dice = {s: combat.dice_of_troop(world, world.troop(action.to, s)) for s in Side}
            payer = combat.payer(world, world.task.seat, action.to)
            yield Clash(action.to, dice, not actions_left(world, payer))


def prospects(world: World, legal: Sequence[AnyAction]) -> Iterator[tuple[str, str]]:
    """What a player on the march can still do in this turn, each with a picture."""
    marchers = len({n for action in legal if type(action) is actions.Go for n in action.who})
    text = ngettext(
        "%(n)s character can still march.", "%(n)s characters can still march.", marchers
    )
    yield "boot", text % {"n": marchers} if marchers else _("Nobody can march any further.")
    if fights := sorted(world.held_against(FAITHFUL) & world.held_against(HERETICS)):
        places = listed([name_of(point) for point in fights])
        yield "swords", _("Enemies meet at: %(places)s.") % {"places": places}
    sieges = siege.sieges(world, SIDE_OF_SEAT[world.task.seat])
    if ripe := [name_of(each.city) for each in sieges if each.led and not each.shortfall]:
        yield "city", _("Strong enough to take: %(places)s.") % {"places": listed(ripe)}


def given_up(legal: Sequence[AnyAction]) -> str:
    """A warning, if ending the step would leave a city that can be taken."""
    cities = [name_of(action.to) for action in legal if type(action) is actions.Besiege]
    text = _("You could still take %(places)s. Tap Done again to leave it.")
    return text % {"places": listed(cities)} if cities else ""


def surplus(view: View) -> int:
    """The Support that will be lost unless it is spent on recruits now."""
    if view.seat is None or view.world.task.stage is not Stage.ENROL:
        return 0
    return max(0, view.support[SIDE_OF_SEAT[view.seat]] - SUPPORT_KEPT)
