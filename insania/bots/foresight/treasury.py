"""Support: whom to enrol, what to bid, and which Ally to take."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Bid, Buy, Done, Enrol, TakeAlly
from insania.bots import council
from insania.bots.foresight import belief
from insania.bots.foresight.weights import WEIGHTS
from insania.components import CHARACTERS, FAITHFUL, FOE, HERETICS, LAST_TURN, SUPPORT_KEPT, Kind, Side
from insania.rules import bidding, food, recruits, victory
from insania.state import World


def wish_list(world: World, side: Side) -> list[Kind]:
    """Those worth enrolling, the most wanted first."""
    if side is FAITHFUL or world.turn == LAST_TURN:
        return council.wish_list(world, side)
    weights = WEIGHTS[side]
    ranks = {
        Kind.LEADER: 3.0,
        Kind.WEREWOLF: 2.5,
        Kind.LYCANTHROPE: 2.2 * weights.lycan,
        Kind.MALOMBRE: 1.7 * weights.ghost,
        Kind.WITCH: 1.3 * weights.witch,
        Kind.WOLF: 2.2 * weights.wolves,
    }
    wishes = [
        (rank - 0.25 * number, kind)
        for kind, rank in ranks.items()
        for number in range(CHARACTERS[kind].count - world.supply[kind], CHARACTERS[kind].count)
    ]
    return [kind for _, kind in sorted(wishes, reverse=True)]


def spare(world: World, side: Side, purse: int) -> int:
    """The Support that enrolment will leave over."""
    return max(0, purse - sum(CHARACTERS[kind].value for kind in wish_list(world, side)))


def enrol(world: World, side: Side, purse: int, legal: Sequence[AnyAction]) -> AnyAction:
    """Those who are wanted, and then whoever Support will pay for that could not be kept."""
    wishes = wish_list(world, side)
    if purse > SUPPORT_KEPT and (side is HERETICS or food.meals_left(world) not in (0, 1, 2)):
        wishes += recruits.on_offer(world, side)
    return next((Enrol(kind) for kind in wishes if Enrol(kind) in legal), Done())


def bid(world: World, side: Side, purse: int, rng: Random) -> Bid:
    weights = WEIGHTS[side]
    him = next((f for f in world.figures.values() if f.kind is Kind.FATHER), None)
    peril = belief.chance_to_slay(world, him) if him else 0.0
    if peril > 0.2:
        return Bid(round(purse * min(1, weights.peril_bid * rng.uniform(0.8, 1.2))))
    if world.turn == LAST_TURN or world.turns_conquered:
        return Bid(0)
    if world.turn <= 2:
        return Bid(min(purse, int(weights.early_bid + rng.random())))
    bids = world.last_bids
    share = weights.bid_again if bids.get(side, 0) < bids.get(FOE[side], 0) else weights.bid
    willing = share * (3 + max(0, spare(world, side, purse) - 3)) * rng.uniform(0.7, 1.3)
    enough = 2 * bids.get(FOE[side], 0) + rng.randint(2, 4)
    return Bid(min(purse, round(willing), enough))
