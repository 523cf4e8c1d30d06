from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from games.testing import Audit, Recording


def components(state):
    drawn = [state.drawn] if state.drawn else []
    out_of_play = [*state.yellow_outside, *state.removed]
    lying = [tile for tile in zip(state.tops, state.undersides, strict=True) if any(tile)]
    return {
        "movement tiles": Counter(
            [*state.bag, *state.discarded, *drawn, *["owl"] * state.owls, *out_of_play]
        ),
        "forest tiles": Counter([*lying, *state.turned]),
        "Lupos tiles": Counter(state.lupos_tiles + state.lupos_used + state.lupos_stack),
        "location tiles": Counter(
            [*state.tasks, *state.task_bag, *(past.task for past in state.spirits + state.missed)]
        ),
        "wolves": len(state.wolves),
    }


def redeal(state, viewer, rng):
    """The bags have no order to deal anew. Tiles with the same top swap places."""
    undersides = list(state.undersides)
    for top in ("stump", "mushrooms", "stone"):
        places = [index for index, shown in enumerate(state.tops) if shown == top]
        for place, source in zip(places, rng.sample(places, len(places)), strict=True):
            undersides[place] = state.undersides[source]
    stack = rng.sample(state.lupos_stack, len(state.lupos_stack))
    return replace(state, undersides=tuple(undersides), lupos_stack=tuple(stack))


AUDIT = Audit(
    components=components,
    redeal=redeal,
    secrets={
        "the undersides of the forest tiles": lambda state: state.undersides,
        "the Lupos stack": lambda state: state.lupos_stack,
    },
    max_moves=600,
    recording=Recording(Path(__file__).with_name("playthrough.txt"), seats=2),
)
