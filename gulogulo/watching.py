"""For how many seconds `board.js` shows each event. A pull itself has been watched live."""

from gulogulo.state import GuloEvent, Laid, Moved, Pulled, Refilled, Returned, Turned

HOP, LONGEST_TRIP = 0.3, 1.5
SECONDS = {Turned: 0.7, Laid: 0.4, Returned: 0.9, Refilled: 1.1}


def seconds(event: GuloEvent) -> float:
    match event:
        case Pulled(alarm=alarm):
            return 2.8 if alarm else 0.8
        case Moved(origin=origin, place=place):
            return min(HOP * abs(place - origin), LONGEST_TRIP)
    return SECONDS.get(type(event), 0)
