"""For how many seconds `board.js` shows each event."""

from lupos import events
from lupos.events import LuposEvent

STEP, TUNNEL, LEAP = 0.21, 0.85, 0.8
SECONDS = {
    events.Drew: 1.2,
    events.Wasted: 1.2,
    events.Swam: LEAP,
    events.Howled: 1.1 + LEAP,
    events.Shooed: 1.2,
    events.OwlLanded: 0.55,
    events.OwlFlew: 0.8,
    events.Turned: 1.5,
    events.SpiritFound: 2.5,
    events.RoundEnded: 0.7,
    events.RoundBegan: 1.5,
}


def seconds(event: LuposEvent) -> float:
    match event:
        case events.Walked(route=route, tunnel=tunnel):
            return STEP * (len(route) - 1) + TUNNEL * (tunnel is not None)
        case events.Turned(underside="spider"):
            return SECONDS[events.Turned] + LEAP
    return SECONDS.get(type(event), 0)
