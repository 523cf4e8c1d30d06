"""Reasons to settle, charm, heal, shop and set traps, and for what is done about the plague."""

from copy import copy

from games.engine import N_, Because, Reason
from insania import actions
from insania.components import FAITHFUL, POTION_HEALS, WEREWOLVES, Item
from insania.france import CITIES, DISTANCE, name_of
from insania.reasons.standpoint import Standpoint, about, nearest
from insania.rules import combat, food


class Why(Because):
    FEEDS = N_("A Cultivator in %(place)s grows %(food)d Food a turn, and you need %(need)d.")
    BLESSES = N_("The blessing raises the Population of %(place)s from %(old)d to %(new)d.")
    CURSES = N_("The curse lowers the Population of %(place)s from %(old)d to %(new)d.")
    MORE_DICE = N_("%(who)s at %(place)s then rolls more dice: %(new)d instead of %(old)d.")
    FEWER_DICE = N_("%(who)s at %(place)s then rolls fewer dice: %(new)d instead of %(old)d.")
    HEALS = N_("%(who)s at %(place)s goes from Health %(old)d back to %(new)d.")
    DELAYS = N_("A Healing token there holds up the plague on its way to %(place)s.")
    PROTECTS = N_("A Healing token in %(place)s cancels the next plague to appear there.")
    SILVER = N_(
        "%(who)s then deals double wounds to werewolves, and the map shows %(count)d of them."
    )
    SHIELD = N_("%(who)s has Health %(life)d left, and a Shield cancels one hit in each fight.")
    BIBLE = N_("%(who)s at %(place)s can then be neither cursed nor infected.")
    POTION = N_("%(who)s has Health %(life)d of %(health)d, and a Potion heals two wounds.")
    TRAP = N_("%(who)s at %(place)s can hide this trap, to stop the first Heretic who enters.")
    SNARES = N_("A trap at %(place)s lies at a distance of %(steps)d from the nearest Heretic.")
    LIES_IN_WAIT = N_("No Heretic is in sight, so a trap at %(place)s waits for the first to come.")
    RAVAGES = N_("If the plague reaches %(place)s, the Faithful lose its %(count)d Population.")
    DESTROYS = N_("If the plague reaches %(place)s, nobody can hold its %(count)d Population.")


def settle(own: Standpoint, action: actions.Settle) -> Reason:
    world, city = own.world, own.world.figures[action.who[0]].at
    return Why.FEEDS.openly(
        place=name_of(city), food=world.population(city), need=food.mouths(world)
    )


def charm_city(own: Standpoint, action: actions.CharmCity) -> Reason:
    why, shift = (Why.BLESSES, 1) if own.side is FAITHFUL else (Why.CURSES, -1)
    old = own.world.population(action.to)
    return why.openly(place=name_of(action.to), old=old, new=old + shift)


def charm_figure(own: Standpoint, action: actions.CharmFigure) -> Reason:
    target = own.world.figures[action.target]
    charmed = copy(target)
    charmed.charm += 1 if own.side is FAITHFUL else -1
    old, new = (sum(combat.dice_of(own.world, figure)) for figure in (target, charmed))
    return (Why.MORE_DICE if new > old else Why.FEWER_DICE).openly(
        **about(target), old=old, new=new
    )


def heal(own: Standpoint, action: actions.Heal | actions.Drink) -> Reason:
    if isinstance(action, actions.Heal):
        patient, most = own.world.figures[action.target], 1
    else:
        patient, most = own.world.figures[action.who[0]], POTION_HEALS
    new = patient.life + min(most, patient.wounds)
    return Why.HEALS.openly(**about(patient), old=patient.life, new=new)


def ward(own: Standpoint, action: actions.Ward | actions.Protect) -> Reason:
    point = action.to if isinstance(action, actions.Ward) else action.city
    if (epidemic := own.world.epidemic) and point in epidemic.road:
        return Why.DELAYS.openly(place=name_of(epidemic.road[-1]))
    return Why.PROTECTS.openly(place=name_of(point))


def buy(own: Standpoint, action: actions.Buy) -> Reason:
    world, figure = own.world, own.world.figures[action.who[0]]
    who = about(figure)["who"]
    match action.item:
        case Item.SWORD:
            old = sum(combat.dice_of(world, figure))
            return Why.MORE_DICE.openly(**about(figure), old=old, new=old + 1)
        case Item.SILVER:
            return Why.SILVER.openly(who=who, count=sum(map(world.count, WEREWOLVES)))
        case Item.SHIELD:
            return Why.SHIELD.openly(who=who, life=figure.life)
        case Item.POTION:
            return Why.POTION.openly(who=who, life=figure.life, health=figure.character.health)
    return (Why.BIBLE if action.item is Item.BIBLE else Why.TRAP).openly(**about(figure))


def set_trap(own: Standpoint, action: actions.SetTrap) -> Reason:
    place = name_of(action.to)
    if (heretic := nearest(action.to, own.world.held_against(FAITHFUL))) is None:
        return Why.LIES_IN_WAIT.secretly(place=place)
    return Why.SNARES.secretly(place=place, steps=DISTANCE[action.to][heretic])


def steer(own: Standpoint, action: actions.Steer) -> Reason:
    why = Why.RAVAGES if own.world.owners.get(action.to) is FAITHFUL else Why.DESTROYS
    return why.openly(place=name_of(action.to), count=CITIES[action.to].population)
