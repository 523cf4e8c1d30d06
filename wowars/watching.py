"""For how many seconds `board.js` shows each event."""

from itertools import pairwise

from wowars.components import Face
from wowars.state import Event, Heard, Revealed, Rolled, Slid, Went
from wowars.village import is_flight

SLIDE, LONGEST_SOUND = 0.4, 1.9
VERDICT = 3
"""It stays until somebody taps on, but a bot need not wait for that."""


def seconds(event: Event) -> float:
    match event:
        case Slid():
            return SLIDE
        case Heard():
            # Alike for all eight, so that the wait names no sound.
            return SLIDE + LONGEST_SOUND
        case Rolled():
            return 1.15
        case Went(face=face):
            return 0.4 if face is Face.ONE else 0.8
        case Revealed(route=route):
            return 2.4 + VERDICT + sum(0.9 if is_flight(*leg) else 0.34 for leg in pairwise(route))
    return 0
