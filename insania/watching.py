"""For how many seconds `scenes.js` shows each event."""

from insania import events
from insania.events import AnyEvent, News

SIGN = 0.75
SECONDS = {
    events.MoonDrawn: 1.9,
    events.AllyTaken: 1.7,
    events.CardPlayed: 1.3,
    events.InfectionRolled: 1.5,
    events.PlagueRolled: 1.5,
    events.BidsShown: 1.8,
    events.Fought: 3.5,
    events.CityTaken: 0.4,
}
NEWS = {News.WOUNDED: 0.35, News.DIED: 0.45, News.ARRIVED: 0.4, News.FATHER_REVEALED: 2.7}


def seconds(event: AnyEvent) -> float:
    match event:
        case events.Moved(path=path):
            return 0.15 + 0.19 * (len(path) - 1)
        case events.Happened(what=what, at=at):
            return NEWS.get(what, 0 if at is None else SIGN)
    return SECONDS.get(type(event), 0)
