"""The rules of thumb, which were `sharp` in release 1.0: each step goes to its own counsel."""

from collections.abc import Sequence
from random import Random

from insania.actions import (
    AnyAction,
    Attack,
    Besiege,
    Bid,
    Discard,
    Done,
    Go,
    Protect,
    Reveal,
    Steer,
    Strike,
)
from insania.bots import council, errands, hunt
from insania.bots.campaign import Campaign
from insania.bots.odds import Odds, at_least, worth
from insania.components import FAITHFUL, FOE, SIDE_OF_SEAT, Kind, Side
from insania.france import DISTANCE
from insania.rules import hits, movement
from insania.state import Stage, View, World


def sharp(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    assert view.seat is not None
    world, side = view.world, SIDE_OF_SEAT[view.seat]
    purse = view.support[side]
    if protection := _protection(world, legal):
        return protection
    match world.task.stage:
        case Stage.BID:
            return council.bid(world, side, purse, rng)
        case Stage.ALLY:
            return council.ally(world, side, purse, legal)
        case Stage.ARRIVE:
            return council.arrive(world, view.seat, side, legal)
        case Stage.MARKET:
            return council.shop(world, purse, legal)
        case Stage.ENROL:
            return council.enrol(world, side, legal)
        case Stage.SEARCH:
            return hunt.search(world, legal)
        case Stage.HIDE if view.lair is not None:
            return hunt.hide(world, view.lair)
        case Stage.INFLUENCE:
            return hunt.influence(world, legal)
        case Stage.LEAD | Stage.RUN:
            return hunt.lead(world, legal)
        case Stage.DISCARD:
            hand = view.influence or ()
            return Discard(max(hand, key=hand.count))
        case Stage.ACTIONS:
            if view.lair is not None and hunt.time_to_reveal(world, view.lair):
                return Reveal()
            return _act(world, view.seat, purse, legal)
        case Stage.COMBAT:
            return _attack(world, side, legal)
        case Stage.STRIKE:
            return _strike(world, side, legal)
        case Stage.SIEGE:
            sieges = [action for action in legal if isinstance(action, Besiege)]
            return max(sieges, key=lambda action: world.population(action.to), default=Done())
        case Stage.RETREAT:
            return _retreat(world, side, legal)
    courses = [action for action in legal if isinstance(action, Steer)]
    return max(
        courses, key=lambda a: (world.owners.get(a.to) is FAITHFUL, a.to not in world.owners)
    )


def _protection(world: World, legal: Sequence[AnyAction]) -> AnyAction | None:
    if world.task.stage is not Stage.ENROL or not errands.threatens_the_faithful(world):
        return None
    assert world.epidemic is not None
    ends = Protect(world.epidemic.road[0]), Protect(world.epidemic.road[-1])
    return next((action for action in ends if action in legal), None)


def _act(world: World, seat: int, purse: int, legal: Sequence[AnyAction]) -> AnyAction:
    if ability := errands.ability(world, legal):
        return ability
    side = SIDE_OF_SEAT[seat]
    yet_to_act = {task.seat for task in world.agenda if task.stage is Stage.ACTIONS}
    team = [each for each in world.seats_of(side) if each in yet_to_act]
    able = [f for each in team for f in movement.commanded(world, each) if not f.halted]
    fields = errands.farmhands(world, able)
    others = [f for f in able if f.kind in errands.SPECIALISTS or f.id in fields]
    fighters = [
        figure
        for figure in able
        if figure not in others and figure.spent <= (figure.kind is Kind.FORESTER)
    ]
    if fighters:
        price = 0.2 if council.surplus(world, side, purse) else 1.0
        if order := Campaign(world, seat, fighters, purse, price).next_order(legal):
            return order
    for figure in others:
        if figure.seat == seat and (errand := errands.errand(world, figure, fields.get(figure.id))):
            return errand
    return Done()


def _attack(world: World, side: Side, legal: Sequence[AnyAction]) -> AnyAction:
    odds = Odds(world)
    for action in legal:
        if isinstance(action, Attack):
            mine, theirs = world.troop(action.to, side), world.troop(action.to, FOE[side])
            if odds.gain(mine, theirs) > 0:
                return action
    return Done()


def _strike(world: World, side: Side, legal: Sequence[AnyAction]) -> AnyAction:
    assert world.fight is not None
    in_hand = world.fight.hits[side]

    def gain(action: Strike) -> float:
        target = world.figures[action.target]
        wounds = sum(hits.wounds_from(hit, target) for hit in in_hand)
        if wounds >= target.life:
            return worth(target) / target.life
        return worth(target) * at_least(target.life, wounds) / 10

    return max((a for a in legal if isinstance(a, Strike) and not a.once), key=gain)


def _retreat(world: World, side: Side, legal: Sequence[AnyAction]) -> AnyAction:
    homes = world.cities_of(side)
    return min(
        (action for action in legal if isinstance(action, Go)),
        key=lambda go: min((DISTANCE[go.to][home] for home in homes), default=0),
    )


def reveals_at_once(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    """A sparring partner: the rules of thumb, but it reveals the Father on turn 1."""
    acting = view.world.task.stage is Stage.ACTIONS
    return Reveal() if acting and Reveal() in legal else sharp(view, legal, rng)


def bids_nothing(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    """A sparring partner: the rules of thumb, but it always bids zero."""
    return Bid(0) if Bid(0) in legal else sharp(view, legal, rng)
