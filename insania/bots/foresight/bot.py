"""Each step of the turn goes to whoever knows about it. The small ones go by rules of thumb."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Attack, Done, Protect, Reveal
from insania.bots.foresight import endgame, hunt, marches, preparations, treasury
from insania.bots.foresight.outlook import Outlook
from insania.bots.foresight.reach import bits
from insania.bots.sharp import sharp as by_rule_of_thumb
from insania.components import HERETICS, LAST_TURN, SIDE_OF_SEAT, Side
from insania.rules import secrets, siege
from insania.state import Stage, View


def sharp(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    assert view.seat is not None
    world, side = view.world, SIDE_OF_SEAT[view.seat]
    purse = view.support[side]
    match world.task.stage:
        case Stage.BID if world.turn == LAST_TURN and not treasury.father_is_at_stake(world):
            return endgame.last_bid(view, side, sharp, rng)
        case Stage.BID:
            return treasury.bid(world, side, purse, rng)
        case Stage.ALLY if side is HERETICS:
            return preparations.ally(view, legal, rng)
        case Stage.ARRIVE if side is HERETICS:
            return preparations.arrive(view, rng)
        case Stage.INFLUENCE:
            return preparations.influence(view, legal, rng)
        case Stage.LEAD:
            return preparations.lead(view, rng)
        case Stage.SEARCH:
            return hunt.search(world, legal)
        case Stage.HIDE if view.lair is not None:
            return hunt.hide(world, view.lair, rng)
        case Stage.ACTIONS:
            if view.lair is not None and hunt.time_to_reveal(world, view.lair):
                return Reveal()
            return marches.act(view, view.seat, legal)
        case Stage.COMBAT:
            return _attack(view, side, legal, rng)
    usual = by_rule_of_thumb(view, legal, rng)
    if world.task.stage is Stage.ENROL and not isinstance(usual, Protect):
        return treasury.enrol(world, side, purse, legal)
    return usual


def _attack(view: View, side: Side, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    outlook = Outlook(secrets.guess(view, rng), side, {}, 0)
    engine = min(outlook.engine, outlook.purse)
    for action in legal:
        if isinstance(action, Attack):
            crew = bits(p for p, f in enumerate(outlook.ours.figures) if f.at == action.to)
            aid = engine + siege.wolves_near(view.world, action.to, side)
            if outlook.assault(action.to, crew, aid).fights:
                return action
    return Done()
