from collections import Counter
from pathlib import Path

from games.testing import Audit, Recording
from insania.components import FAITHFUL, HERETICS, SIDE_OF_SEAT, Ally, Influence, Side
from insania.france import CITIES, POINTS


def components(state):
    world = state.world
    assert min(world.supply.values()) >= 0
    assert (world.cards_held, world.traps_set) == (len(state.influence), len(state.traps))
    return (
        Counter(world.supply)
        + Counter(figure.kind for figure in world.figures.values())
        + Counter(recruit.kind for recruit in world.recruits)
        + Counter(world.moon_deck + world.moons)
    )


def redeal(state, viewer, rng):
    known = None if viewer is None else SIDE_OF_SEAT[viewer]
    twin, world = state.copy(), state.world
    shown = FAITHFUL if world.ally is Ally.TALE_TELLER and world.dominant is HERETICS else None
    for side in Side:
        if side not in (known, shown):
            twin.support[side] = rng.randrange(20)
            if side in state.bids:
                twin.bids = twin.bids | {side: rng.randint(0, twin.support[side])}
    if known is not FAITHFUL:
        twin.traps = frozenset(rng.sample(POINTS, len(state.traps)))
    if known is not HERETICS:
        twin.influence = tuple(sorted(rng.choice(list(Influence)) for _ in state.influence))
        if state.lair is not None:
            ruled_out = {*world.searched, *world.cleared, *world.ruins, *world.cities_of(FAITHFUL)}
            twin.lair = rng.choice(sorted(set(range(len(CITIES))) - ruled_out))
    return twin


AUDIT = Audit(
    components=components,
    redeal=redeal,
    secrets={
        "Support": lambda state: state.support,
        "an unrevealed bid": lambda state: state.bids,
        "Influence cards": lambda state: state.influence,
        "where traps lie": lambda state: state.traps,
        "the Father's city": lambda state: state.lair,
    },
    recording=Recording(Path(__file__).with_name("playthrough.txt"), seed=12),
)
