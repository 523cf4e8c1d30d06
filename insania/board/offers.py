"""The cards to choose from in a step, and why one of them cannot be had now."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from games.i18n import _, ngettext
from insania import actions
from insania.actions import AnyAction
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    PRICES,
    SIDE_OF_SEAT,
    Ally,
    Influence,
    Item,
    Kind,
    Side,
)
from insania.rules import items
from insania.state import Figure, Stage, View, World
from insania.words import names


class Offer(NamedTuple):
    picture: str
    name: str
    fields: dict[str, Any]
    price: int | None = None
    note: str = ""
    why_not: str = ""


def offers(view: View, legal: Sequence[AnyAction]) -> Iterator[Offer]:
    if view.seat is None or not legal:
        return
    world, side = view.world, SIDE_OF_SEAT[view.seat]
    match world.task.stage:
        case Stage.ALLY:
            for ally in Ally:
                why_not = _("You had this one last") if ally is world.last_allies.get(side) else ""
                yield Offer(ally, _(names.ALLIES[ally]), {"ally": ally}, why_not=why_not)
        case Stage.ENROL:
            yield from _recruits(world, side, view.support[side])
        case Stage.MARKET:
            yield from _wares(view)
        case Stage.INFLUENCE | Stage.DISCARD:
            yield from _hand(world, view.influence or ())
        case Stage.STRIKE:
            strikes = [a for a in legal if isinstance(a, actions.Strike) and not a.once]
            yield from (_victim(world, world.figures[strike.target]) for strike in strikes)


def _too_dear(price: int, purse: int) -> str:
    return _("%(number)s Support short") % {"number": price - purse} if price > purse else ""


def _recruits(world: World, side: Side, purse: int) -> Iterator[Offer]:
    for kind, character in CHARACTERS.items():
        if character.side is side and kind is not Kind.FATHER:
            left = world.supply[kind]
            note = ngettext("%(n)s is left", "%(n)s are left", left) % {"n": left}
            why_not = _too_dear(character.value, purse) if left else _("None is left")
            yield Offer(kind, _(names.KINDS[kind]), {"kind": kind}, character.value, note, why_not)


def shoppers(world: World) -> list[Figure]:
    own = (figure for figure in world.figures.values() if figure.seat == world.task.seat)
    return [figure for figure in own if items.wares(world, figure)]


def hindrances(view: View, shopper: Figure, item: Item) -> list[str]:
    """Each condition of a sale from the most lasting on, as a reason if it is not met."""
    price = PRICES[item]
    is_for_others = item is Item.TRAP and shopper.kind is not Kind.FORESTER
    has_one = item in shopper.items and item not in items.USED_UP
    is_too_small = price > view.world.population(shopper.at)
    return [
        _("Only for a Forester") if is_for_others else "",
        _("Has one already") if has_one else "",
        _("Needs a city of %(number)s") % {"number": price} if is_too_small else "",
        _too_dear(price, view.support[FAITHFUL]),
    ]


def why_not_for(view: View, shopper: Figure, item: Item) -> str:
    return next(filter(None, hindrances(view, shopper, item)), "")


def _wares(view: View) -> Iterator[Offer]:
    for item, price in PRICES.items():
        nearest = min(
            shoppers(view.world), key=lambda f: [bool(why) for why in hindrances(view, f, item)]
        )
        why_not = why_not_for(view, nearest, item)
        yield Offer(item, _(names.ITEMS[item]), {"item": item}, price, why_not=why_not)


def _hand(world: World, hand: Sequence[Influence]) -> Iterator[Offer]:
    no_howl = world.task.stage is Stage.INFLUENCE and not world.supply[Kind.WOLF]
    for card in sorted(set(hand)):
        why_not = _("No Wolf is left") if card is Influence.HOWL and no_howl else ""
        name, note = _(names.INFLUENCES[card]), f"×{hand.count(card)}"
        yield Offer(card, name, {"card": card}, note=note, why_not=why_not)


def _victim(world: World, figure: Figure) -> Offer:
    notes = [_("Health") + f" {figure.life}/{figure.character.health}"]
    if world.fight and figure.id in world.fight.shields:
        notes.append(_(names.ITEMS[Item.SHIELD]))
    picture = "cultivator" if figure.settled else figure.kind
    return Offer(
        picture, names.name_of_figure(figure), {"target": figure.id}, note=", ".join(notes)
    )
