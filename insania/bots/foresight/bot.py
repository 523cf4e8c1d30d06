"""Each step of the turn goes to whoever knows about it. The small ones go by rules of thumb."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Attack, Besiege, Done, Reveal
from insania.bots.foresight import belief, hunt, marches, preparations, treasury
from insania.bots.foresight.outlook import Outlook
from insania.bots.foresight.reach import bits
from insania.bots.foresight.weights import WEIGHTS
from insania.bots.sharp import sharp as by_rule_of_thumb
from insania.components import HERETICS, SIDE_OF_SEAT, Side
from insania.rules import siege
from insania.state import Stage, View


def sharp(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    assert view.seat is not None
    world, side = view.world, SIDE_OF_SEAT[view.seat]
    purse = view.support[side]
    match world.task.stage:
        case Stage.BID:
            return treasury.bid(world, side, purse, rng)
        case Stage.ALLY if side is HERETICS or WEIGHTS[side].prepares > 0:
            return preparations.ally(view, side, legal, rng)
        case Stage.ARRIVE if side is HERETICS or WEIGHTS[side].prepares > 0:
            return preparations.arrive(view, side, legal, rng)
        case Stage.INFLUENCE:
            return preparations.influence(view, legal, rng)
        case Stage.LEAD:
            return preparations.lead(view, legal, rng)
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
        case Stage.ENROL if (first := by_rule_of_thumb(view, legal, rng)) and type(first).__name__ != "Protect":
            return treasury.enrol(world, side, purse, legal)
    return by_rule_of_thumb(view, legal, rng)


def _attack(view: View, side: Side, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    (state,) = belief.worlds(view, 1, rng)
    outlook = Outlook(state, side, {}, 0)
    for action in legal:
        if isinstance(action, Attack):
            crew = bits(p for p, f in enumerate(outlook.ours.figures) if f.at == action.to)
            help = siege.wolves_near(view.world, action.to, side) + min(outlook.engine, outlook.purse)
            if outlook.assault(action.to, crew, help).fights:
                return action
    return Done()
