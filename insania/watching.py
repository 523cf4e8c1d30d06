"""For how many seconds `scenes.js` shows each event."""

from insania import events
from insania.events import AnyEvent, News

SIGN = 0.75
REPORT = 0.7
SECONDS = {
    events.MoonDrawn: 1.5,
    events.AllyTaken: 1.5,
    events.CardPlayed: 1.5,
    events.InfectionRolled: 1.7,
    events.PlagueRolled: 1.4,
    events.BidsShown: 1.8,
    events.Fought: 3.5,
    events.CityTaken: 1.5,
}
NEWS = {
    News.ARRIVED: 0.4,
    News.FATHER_SLIPPED: REPORT,
    News.PLAGUE_ENDED: REPORT,
    News.CONQUEST_LOOMS: REPORT,
    **dict.fromkeys(
        (
            News.INVESTIGATED,
            News.ACCUSED_WRONGLY,
            News.ACCUSED_RIGHTLY,
            News.FATHER_SEEN,
            News.FATHER_FLUSHED,
            News.FATHER_REVEALED,
            News.CITY_CURSED,
            News.CURSED,
            News.TRAP_SPRUNG,
            News.PLAGUE_CANCELLED,
            News.PLAGUE_BROKE_OUT,
            News.PLAGUE_HEADS_FOR,
            News.PLAGUE_SPREAD,
            News.CITY_DESTROYED,
        ),
        SIGN + REPORT,
    ),
    News.HUNGRY: 0,
}


def seconds(event: AnyEvent) -> float:
    match event:
        case events.Moved(path=path):
            return 0.15 + 0.19 * (len(path) - 1)
        case events.Happened(what=what, at=at):
            return NEWS.get(what, 0 if at is None else SIGN)
    return SECONDS.get(type(event), 0)
