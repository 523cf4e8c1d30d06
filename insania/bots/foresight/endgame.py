"""The last turn's bid, decided by playing that turn out both ways in a few guessed worlds."""

from random import Random

from games.engine import Bot
from insania.actions import AnyAction, Bid
from insania.bots.foresight import belief
from insania.components import FOE, SIDE_OF_SEAT, Side
from insania.rules import agenda, secrets, victory
from insania.rules.play import Play
from insania.state import State, View

WORLDS = 2
OUT_OF_REACH = 13
"""A lead in Population that one turn does not make up."""
FOR_THE_MARCH = 10
"""The Support that is held back for Actions and the Builder."""


def last_bid(view: View, side: Side, bot: Bot[View, AnyAction], rng: Random) -> Bid:
    """Nothing, for the last word, or all that it can spare, for the first move and an Ally."""
    world, purse = view.world, view.support[side]
    plenty = Bid(max(purse - FOR_THE_MARCH, purse // 2))
    lead = victory.realm(world, side) - victory.realm(world, FOE[side])
    if abs(lead) > OUT_OF_REACH or not plenty.support:
        return Bid(0) if lead > 0 else plenty
    first = second = 0
    for state in belief.worlds(view, WORLDS, rng):
        luck = rng.getrandbits(32)
        first += _played_out(state, side, {side: plenty, FOE[side]: Bid(0)}, bot, Random(luck))
        second += _played_out(state, side, {side: Bid(0), FOE[side]: Bid(1)}, bot, Random(luck))
    return plenty if first > second or first == second < 0 else Bid(0)


def _played_out(
    state: State, side: Side, bids: dict[Side, Bid], bot: Bot[View, AnyAction], rng: Random
) -> int:
    """The side's lead at the end, and much more for winning."""
    play = Play(state, rng)
    world = play.world
    world.has_bid, play.state.bids = (), {}
    play.state.support[FOE[side]] = max(1, play.state.support[FOE[side]])
    for bidder, bid in bids.items():
        agenda.decide(play, world.captain(bidder), bid)
    agenda.advance(play)
    while not world.ending:
        seat = world.task.seat
        view = secrets.view(play.state, seat, (SIDE_OF_SEAT[seat],))
        agenda.decide(play, seat, bot(view, agenda.choices(play.state, seat), rng))
        agenda.advance(play)
    lead = victory.realm(world, side) - victory.realm(world, FOE[side])
    return lead + (OUT_OF_REACH if world.winner is side else -OUT_OF_REACH)
