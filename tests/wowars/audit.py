from pathlib import Path

from msgspec.structs import replace

from games.testing import Audit, Recording
from wowars.components import STRIPS, VILLAGE
from wowars.routes import routes_from, sounds_of, trails
from wowars.state import Phase

ON_STRIPS = [way for strip in STRIPS for side in strip.sides for way in (side, side[::-1])]


def components(state):
    """A pawn in the village, and a round for each seat that is over, under way or to come."""
    under_way = state.phase is not Phase.OVER
    to_come = state.seats - 1 - state.dragon
    return {"pawn": state.pawn in VILLAGE, "rounds": len(state.chases) + under_way + to_come}


def redeal(state, viewer, rng):
    if viewer == state.dragon or state.phase is Phase.OVER:
        return state
    if state.phase is Phase.CHOOSE:
        return replace(state, offered=tuple(rng.sample(STRIPS, 3)))
    if not state.heard:
        return replace(state, route=rng.choice(ON_STRIPS))
    heard = sounds_of(state.route[: state.heard])
    alike = [route for trail in trails(heard) for route in routes_from(trail)]
    return replace(state, route=rng.choice(alike))


AUDIT = Audit(
    components=components,
    redeal=redeal,
    secrets={
        "the strips offered": lambda state: state.offered,
        "the strip chosen": lambda state: frozenset(state.route),
        "its direction": lambda state: state.route[:1] < state.route[-1:],
        "the later sounds": lambda state: sounds_of(state.route[state.heard :]),
    },
    max_moves=130,
    recording=Recording(Path(__file__).with_name("playthrough.txt"), seats=3),
)
