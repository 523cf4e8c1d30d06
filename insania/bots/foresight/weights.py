"""What things are worth to each side, counted in Support, and how each likes to bid."""

from dataclasses import dataclass

from insania.components import FAITHFUL, HERETICS

THE_GAME = 120.0
FREE_CITY = 4.0
"""For each point of Population."""
DEATH = 0.8
"""One of our own figures, against one of the enemy's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Weights:
    enemy_city: float
    """For each point of Population."""
    reply: float
    """How much of what the enemy could take in reply counts as lost, if he moves in this turn."""
    late_reply: float
    """The same, if there is a bid before he moves."""
    exposure: float
    """The same for each threat by itself, since he may choose others than we expect."""
    opening_bid: float
    """What it bids in the first turns, on average."""
    bid: float
    """The share of spare Support that goes into a later bid."""
    bid_again: float
    """The same, after it was outbid: winning then means two turns running."""


WEIGHTS = {
    FAITHFUL: Weights(
        enemy_city=6.5,
        reply=0.55,
        late_reply=0.6,
        exposure=0.08,
        opening_bid=0.7,
        bid=0.7,
        bid_again=0.55,
    ),
    HERETICS: Weights(
        enemy_city=5.5,
        reply=0.55,
        late_reply=0.4,
        exposure=0.1,
        opening_bid=0.4,
        bid=0.7,
        bid_again=0.9,
    ),
}
