from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from games.testing import Audit, Recording
from gulogulo import race
from gulogulo.game import GAME
from gulogulo.nest.pouring import ready_poured
from tests.gulogulo.positions import verdict_on


def components(state):
    """Stolen eggs are in the bag, but the nest never runs out of a colour."""
    colours = {colour for colour in (*state.path, *state.deck) if state.nest.of_colour(colour)}
    return Counter(state.path + state.deck), len(state.nest.eggs), len(colours), len(state.gulos)


def redeal(state, viewer, rng):
    shown = 1 if state.asked and state.gulos[state.seat] == len(state.path) else 0
    hidden = [*state.path[state.face_up :], *state.deck[shown:]]
    in_path = len(state.path) - state.face_up
    rng.shuffle(hidden)
    while "purple" in hidden[:in_path]:
        rng.shuffle(hidden)
    return replace(
        state,
        path=(*state.path[: state.face_up], *hidden[:in_path]),
        deck=(*state.deck[:shown], *hidden[in_path:]),
    )


def play_out(state, rng):
    """A race's first pulls go through the physics. To stay quick, the rest draw their verdicts."""
    if sum(state.stolen + state.alarms) < 10:
        return GAME.live.play_out(state, rng)
    return draw_verdict(state, rng)


def draw_verdict(state, rng):
    alarm = rng.choices([None, "egg", "pole"], [14, 5, 1])[0]
    return race.judge(state, verdict_on(state, alarm, ready_poured(rng)))


AUDIT = Audit(
    components=components,
    redeal=redeal,
    secrets={
        "the face-down tiles": lambda state: state.path[state.face_up :],
        "the deck's order": lambda state: state.deck,
    },
    play_out=play_out,
    recording=Recording(
        Path(__file__).with_name("playthrough.txt"), seed=10, play_out=draw_verdict
    ),
)
