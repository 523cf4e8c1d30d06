"""What things are worth to each side, counted in Support."""

from dataclasses import dataclass

from insania.components import FAITHFUL, HERETICS

THE_GAME = 120.0


@dataclass(frozen=True, slots=True)
class Weights:
    free_city: float = 4.0
    """For each point of Population, as is the next."""
    enemy_city: float = 5.5
    kill: float = 1.0
    """For each point of Value, as is the next."""
    death: float = 0.8
    reply: float = 0.6
    """How much of what the enemy could take in reply counts as lost."""
    exposure: float = 0.1
    """The same for each threat by itself, since he may choose another than we expect."""
    ambush: float = 0.5
    """How likely he is to start a fight that favours him."""
    advance: float = 0.5
    """For each point of Value that stands before an enemy city."""
    pursuit: float = 0.5
    claim: float = 0.5
    """The share of a free city that is as good as won by standing next to it."""
    scarce: float = 1.0
    """A Support that a recruit is waiting for."""
    caution: float = 0.2
    """How likely the Faithful are to get two turns running at the Father."""
    bid: float = 0.6
    """The share of spare Support that goes into a bid."""
    bid_again: float = 0.6
    """The same, when winning it means two turns running."""
    steps_out: float = 2.0
    """The wounds with which the Father may show himself."""
    accuses: float = 0.15
    """The chance of slaying him that is worth an Accusation."""
    builder: float = 1.0
    merchant: float = 1.0
    sailor: float = 1.0
    wolves: float = 1.0
    priest: float = 1.0
    guard: float = 0.4
    late_reply: float = 0.6
    fear: float = 1.0
    rich: float = 10.0
    nerves: float = 1.0
    prepares: float = 0.0
    inn: float = 1.0
    hunger: float = 1.0
    witch: float = 1.0
    ghost: float = 1.0
    lycan: float = 1.0
    slip: float = 0.02
    early_bid: float = 0.3
    peril_bid: float = 0.7
    shows: float = 0.3


WEIGHTS = {FAITHFUL: Weights(), HERETICS: Weights()}
