"""Support: whom to enrol, and what to bid."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Bid, Done, Enrol
from insania.bots import council
from insania.bots.foresight import belief
from insania.bots.foresight.weights import WEIGHTS
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETICS,
    LAST_TURN,
    SUPPORT_KEPT,
    Kind,
    Side,
)
from insania.rules import food, recruits
from insania.state import World

RANKS = {
    Kind.LEADER: 3.0,
    Kind.WEREWOLF: 2.5,
    Kind.LYCANTHROPE: 2.2,
    Kind.WOLF: 2.1,
    Kind.WITCH: 1.5,
    Kind.MALOMBRE: 1.3,
}
"""How much the Heretics want their first of a kind. Each further one is wanted less."""
OPENING = 2
"""The turns in which Support is too scarce for a real bid."""


def wish_list(world: World, side: Side) -> list[Kind]:
    """Those worth enrolling, the most wanted first."""
    if side is FAITHFUL or world.turn == LAST_TURN:
        return council.wish_list(world, side)
    wishes = [
        (rank - number / 4, kind)
        for kind, rank in RANKS.items()
        for number in range(CHARACTERS[kind].count - world.supply[kind], CHARACTERS[kind].count)
    ]
    return [kind for _, kind in sorted(wishes, reverse=True)]


def spare(world: World, side: Side, purse: int) -> int:
    """The Support that enrolment will leave over."""
    return max(0, purse - sum(CHARACTERS[kind].value for kind in wish_list(world, side)))


def enrol(world: World, side: Side, purse: int, legal: Sequence[AnyAction]) -> AnyAction:
    """Those who are wanted, and then anybody, for Support that could not be kept."""
    wishes = wish_list(world, side)
    if purse > SUPPORT_KEPT and (side is HERETICS or food.meals_left(world) not in (0, 1, 2)):
        wishes += recruits.on_offer(world, side)
    return next((Enrol(kind) for kind in wishes if Enrol(kind) in legal), Done())


def father_is_at_stake(world: World) -> bool:
    """Whether the Faithful may well slay him by moving first."""
    shown = (figure for figure in world.figures.values() if figure.kind is Kind.FATHER)
    return any(belief.chance_to_slay(world, him) > 0.2 for him in shown)


def bid(world: World, side: Side, purse: int, rng: Random) -> Bid:
    """Chance has a say in it, so that the other side cannot just top it by one."""
    weights, ours, theirs = WEIGHTS[side], *(world.last_bids.get(s, 0) for s in (side, FOE[side]))
    if father_is_at_stake(world):
        return Bid(round(purse * rng.uniform(0.55, 0.85)))
    if world.turns_conquered:
        return Bid(0)
    if world.turn <= OPENING:
        return Bid(min(purse, int(weights.opening_bid + rng.random())))
    share = weights.bid_again if ours < theirs else weights.bid
    willing = share * max(3, spare(world, side, purse)) * rng.uniform(0.7, 1.3)
    return Bid(min(purse, round(willing), 2 * theirs + rng.randint(2, 4)))
