"""Reasons to arrive, to march, to fight and to besiege."""

from games.engine import N_, Because, Reason
from insania.actions import Arrive, Attack, Besiege, Go, Hurry, Strike
from insania.components import FAITHFUL, FOE, MOST_HURRY, Kind
from insania.france import CITIES, DISTANCE, NEIGHBOURS, Point, name_of, within_a_step
from insania.reasons.standpoint import Standpoint, nearest
from insania.rules import hits, recruits, routes, siege, victory
from insania.rules.figures import actions_for_sale, actions_left
from insania.state import Figure, Stage
from insania.words.names import SUBJECTS


class Why(Because):
    FIELD = N_("%(place)s has no Cultivator yet, and its fields would yield %(food)d Food.")
    TAKES = N_(
        "In %(place)s you then have Value %(own)d against Resistance %(other)d, enough to take it."
    )
    GATHERS = N_("In %(place)s you then have Value %(own)d against Resistance %(other)d.")
    MEETS = N_("At %(place)s you then face the enemy, and the dice are %(own)d to %(other)d.")
    GUARDS = N_("This raises the Resistance of your city %(place)s from %(old)d to %(new)d.")
    BARS = N_("This bars a road to your city %(place)s, since enemies must stop where you stand.")
    PROWLS = N_("From there, this pack adds %(count)d to a siege of %(place)s.")
    IN_REACH = N_("%(who)s is then near enough to change the Population of %(place)s.")
    HUNTS = N_("This shortens the way to the Father at %(place)s from %(old)d to %(new)d.")
    NEARS = N_("This shortens the way to %(place)s, not yet yours, from %(old)d to %(new)d.")
    HOMEWARD = N_("From there, your nearest city, %(place)s, lies at a distance of %(steps)d.")
    ESCAPES = N_("This lengthens the way to the nearest enemy from %(old)d to %(new)d.")
    FRONT = N_(
        "This puts you at a distance of %(steps)d from %(place)s, the nearest city still to be won."
    )
    ALL_HELD = N_("Every city is yours, so %(place)s is as good a post as any.")
    REACHES = N_("One more Action, for 1 Support, brings %(place)s within reach.")
    REACHES_LATER = N_("This is the first of two extra Actions that bring %(place)s within reach.")
    HURRIES = N_("%(who)s gets an extra Action for 1 Support, and then has %(count)d to spend.")
    STRONGER = N_("At %(place)s you roll more dice than the enemy: %(own)d to %(other)d.")
    FIGHTS = N_("This starts a fight at %(place)s, where the dice are %(own)d to %(other)d.")
    FELLS = N_("%(who)s falls to these hits, and is out of the fight for good.")
    WOUNDS = N_("%(who)s is left with Health %(new)d of %(health)d after this.")
    CONQUERS = N_("Taking %(place)s raises the Population that you hold from %(old)d to %(new)d.")


def arrive(own: Standpoint, action: Arrive) -> Reason:
    recruit = recruits.next_recruit(own.world, own.seat)
    assert recruit is not None
    return _field(own, [recruit.kind], action.to) or _front(own, action.to)


def go(own: Standpoint, action: Go) -> Reason:
    group, to = [own.world.figures[number] for number in action.who], action.to
    home = nearest(to, own.world.cities_of(own.side))
    if own.world.task.stage is Stage.RETREAT and home is not None:
        return Why.HOMEWARD.openly(place=name_of(home), steps=DISTANCE[to][home])
    there = own._replace(world=own.world.copy())
    for number in action.who:
        there.world.figures[number].at = to
    return (
        _clash(there, group, to)
        or _field(own, [figure.kind for figure in group], to)
        or _post(own, there, group, to)
        or _roadblock(own, to)
        or _on_the_road(own, group[0], to)
        or _front(own, to)
    )


def _clash(there: Standpoint, group: list[Figure], to: Point) -> Reason | None:
    world, is_met = there.world, to in there.world.held_against(there.side)
    if to in there.wanted() and any(siege.weight(world, figure) for figure in group):
        it = siege.siege_of(world, to, there.side)
        is_enough = it.led and not it.shortfall
        if is_enough or not is_met:
            why = Why.TAKES if is_enough else Why.GATHERS
            return why.openly(place=name_of(to), own=it.strength, other=it.resistance)
    return Why.MEETS.openly(**there.dice_at(to)) if is_met else None


def _field(own: Standpoint, kinds: list[Kind], to: Point) -> Reason | None:
    if kinds == [Kind.PEASANT] and to in own.fallow():
        return Why.FIELD.openly(place=name_of(to), food=own.world.population(to))
    return None


def _post(own: Standpoint, there: Standpoint, group: list[Figure], to: Point) -> Reason | None:
    world, kind = own.world, group[0].kind
    if kind is Kind.WOLF and (cities := [c for c in NEIGHBOURS[to] if c in own.wanted()]):
        return Why.PROWLS.openly(place=name_of(max(cities, key=world.population)), count=len(group))
    if shift := {Kind.PRIEST: 1, Kind.WITCH: -1}.get(kind):
        for city in world.cities_of(FAITHFUL):
            if city in within_a_step(to) and world.charms.get(city) != shift:
                return Why.IN_REACH.openly(who=SUBJECTS[kind], place=name_of(city))
    if world.owners.get(to) is own.side:
        old, new = (siege.resistance(it.world, to, FOE[own.side]) for it in (own, there))
        return Why.GUARDS.openly(place=name_of(to), old=old, new=new)
    return None


def _roadblock(own: Standpoint, to: Point) -> Reason | None:
    world = own.world
    besiegers = [enemy for enemy in world.army(FOE[own.side]) if enemy.character.besieges]
    for city in NEIGHBOURS[to]:
        if world.owners.get(city) is own.side and any(
            DISTANCE[it.at][to] < DISTANCE[it.at][city] <= it.character.action + MOST_HURRY
            for it in besiegers
        ):
            return Why.BARS.openly(place=name_of(city))
    return None


def _on_the_road(own: Standpoint, figure: Figure, to: Point) -> Reason | None:
    before, after, enemies = DISTANCE[figure.at], DISTANCE[to], own.world.army(FOE[own.side])
    if figure.character.combat > 1:
        for enemy in enemies:
            if enemy.kind is Kind.FATHER and after[enemy.at] < before[enemy.at]:
                old, new = before[enemy.at], after[enemy.at]
                return Why.HUNTS.openly(place=name_of(enemy.at), old=old, new=new)
    old, new = (min((steps[it.at] for it in enemies), default=0) for steps in (before, after))
    city = nearest(to, (city for city in own.wanted() if after[city] < before[city]))
    if new > old and (city is None or figure.character.combat == 1):
        return Why.ESCAPES.openly(old=old, new=new)
    if city is not None:
        return Why.NEARS.openly(place=name_of(city), old=before[city], new=after[city])
    return None


def _front(own: Standpoint, to: Point) -> Reason:
    if (city := nearest(to, own.wanted())) is None:
        return Why.ALL_HELD.openly(place=name_of(to))
    return Why.FRONT.openly(place=name_of(city), steps=DISTANCE[to][city])


def hurry(own: Standpoint, action: Hurry) -> Reason:
    world, figure = own.world, own.world.figures[action.who[0]]
    land, left = routes.terrain(world, own.side), actions_left(world, figure)
    goals = {*world.cities(), *world.held_against(own.side)} - set(
        routes.routes(land, figure, left)
    )
    hastened = world.copy().figures[figure.id]
    for_sale = 0 if figure.halted else actions_for_sale(world, figure)
    for why in (Why.REACHES, Why.REACHES_LATER)[:for_sale]:
        hastened.hurried += 1
        if gained := goals.intersection(routes.routes(land, figure, actions_left(world, hastened))):
            best = max(sorted(gained), key=lambda point: world.owners.get(point) is not own.side)
            return why.openly(place=name_of(best))
    hastened.hurried = figure.hurried + 1
    return Why.HURRIES.openly(who=SUBJECTS[figure.kind], count=actions_left(world, hastened))


def attack(own: Standpoint, action: Attack) -> Reason:
    dice = own.dice_at(action.to)
    return (Why.STRONGER if int(dice["own"]) > int(dice["other"]) else Why.FIGHTS).openly(**dice)


def strike(own: Standpoint, action: Strike) -> Reason:
    fight, target = own.world.fight, own.world.figures[action.target]
    assert fight is not None
    wounds = sorted((hits.wounds_from(hit, target) for hit in fight.hits[own.side]), reverse=True)
    landing = wounds[: 1 if action.once else None][target.id in fight.shields :]
    life = target.life - max(0, sum(landing) - (fight.guarded is target.side))
    if life <= 0:
        return Why.FELLS.openly(who=SUBJECTS[target.kind])
    return Why.WOUNDS.openly(who=SUBJECTS[target.kind], new=life, health=target.character.health)


def besiege(own: Standpoint, action: Besiege) -> Reason:
    old = victory.realm(own.world, own.side)
    new = old + CITIES[action.to].population
    return Why.CONQUERS.openly(place=name_of(action.to), old=old, new=new)
