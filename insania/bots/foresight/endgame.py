"""The last turn's bid, decided by playing that turn out in a few guessed worlds."""

from functools import cache
from random import Random
from statistics import fmean

from games.engine import Bot
from insania.actions import AnyAction, Bid
from insania.bots.foresight import belief
from insania.components import FOE, SIDE_OF_SEAT, SUPPORT_KEPT, Side
from insania.rules import agenda, bidding, secrets, victory
from insania.rules.play import Play
from insania.state import State, View

WORLDS = 2
OUT_OF_REACH = 24
"""A lead in Population that one turn does not make up. Each city that falls counts twice."""
WINNING = 20
"""What it is worth, against each point of the final lead."""
FOR_THE_MARCH = 10
"""The Support that pays for a turn's Actions and the Builder."""
THEIR_SHARES = (0.0, 0.6, 1.0, 1.0)
"""How much of its Support the other side may bid, each as likely as the next."""


def last_bid(view: View, side: Side, bot: Bot[View, AnyAction], rng: Random) -> Bid:
    """Nothing, for the last word; or for the first move and an Ally, what it can spare, or all."""
    world, purse = view.world, view.support[side]
    income = bidding.income(world, FOE[side])
    purses = [income + die + kept for die in range(1, 7) for kept in (0, SUPPORT_KEPT)]
    theirs = [round(share * each) for share in THEIR_SHARES for each in purses]
    most = min(purse, max(theirs) + 1)
    lead = victory.realm(world, side) - victory.realm(world, FOE[side])
    if abs(lead) > OUT_OF_REACH:
        return Bid(0 if lead > 0 else most)
    guesses = [(state, rng.getrandbits(32)) for state in belief.worlds(view, WORLDS, rng)]

    @cache
    def outcome(ours: int, other: int) -> float:
        bids = {side: ours, FOE[side]: other}
        return fmean(_played_out(state, side, bids, bot, Random(luck)) for state, luck in guesses)

    def prospect(bid: int) -> float:
        first = fmean(bid > other for other in theirs)
        missed = bid if purse - bid < FOR_THE_MARCH / 2 and first < 1 else 0
        last = outcome(missed, missed + 1)
        return first * outcome(bid, 0) + (1 - first) * last if bid else last

    plenty = min(most, max(purse - FOR_THE_MARCH, purse // 2))
    return Bid(max((most, plenty, 0), key=prospect))


def _played_out(
    state: State, side: Side, bids: dict[Side, int], bot: Bot[View, AnyAction], rng: Random
) -> int:
    """The side's lead at the end, and much more for winning."""
    play = Play(state, rng)
    world, purses = play.world, play.state.support
    world.has_bid, play.state.bids = (), {}
    purses[FOE[side]] = max(bids[FOE[side]], purses[FOE[side]])
    for bidder, bid in bids.items():
        agenda.decide(play, world.captain(bidder), Bid(bid))
    agenda.advance(play)
    while not world.ending:
        seat = world.task.seat
        view = secrets.view(play.state, seat, (SIDE_OF_SEAT[seat],))
        agenda.decide(play, seat, bot(view, agenda.choices(play.state, seat), rng))
        agenda.advance(play)
    lead = victory.realm(world, side) - victory.realm(world, FOE[side])
    return lead + (WINNING if world.winner is side else -WINNING)
