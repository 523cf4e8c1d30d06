"""What a player missed in a game over days, to be played on the board once more."""

from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from msgspec import Struct

from games import models
from games.engine import Event
from games.plugin import Scene
from games.tables.services import presence
from games.tables.sitting import Sitting
from games.tables.storage import formats, log, replay
from games.web.render import boards
from games.web.render.jinja import template

MOST_STEPS = 12


class Moment(Struct):
    position: int
    events: Sequence[Event]
    regions: dict[str, str]


def left_at(sitting: Sitting, players: Iterable[str]) -> dict[str, float]:
    """To be asked before their socket enters the room."""
    present = presence.attendance(sitting.id).present
    return {each: presence.last_looked(sitting.id, each) for each in players if each not in present}


def missed(sitting: Sitting, seat: int, since: int) -> list[models.Entry]:
    """The steps after that version and after the seat's own last move, and the one before them."""

    def is_missed(link: log.Link) -> bool:
        return link.version > since and link.seat != seat and link.follows > 0

    if not sitting.table.house.over_days or sitting.table.status != "playing":
        return []
    links = list(islice(takewhile(is_missed, log.steps_back(sitting)), MOST_STEPS))[::-1]
    versions = [links[0].follows, *(link.version for link in links)] if links else []
    return replay.stored(sitting, versions) if versions else []


def moments(
    sitting: Sitting, seat: int, viewer: int | None, rows: Sequence[models.Entry], left_at: float
) -> list[Moment]:
    """What is meant to be remembered, such as a sound, is played only to whoever was not there."""
    rules, names, drawn = sitting.rules, sitting.table.names_in_text, []
    for row in rows:
        state = formats.unpack_state(rules, row.state, row.format)
        happened = [] if row is rows[0] else formats.read_events(rules, row.events, row.format)
        was_away = row.at.timestamp() > left_at
        events = [
            each for each in happened if each.reaches(viewer) and (was_away or not each.fleeting)
        ]
        public = (each for each in events if each.audience is None and not each.fleeting)
        told = " ".join(filter(None, (sitting.config.tell(each, names) for each in public)))
        board = boards.draw(
            sitting.config,
            "board",
            Scene(rules.view(state, viewer), seat, names, rules.to_act(state)),
        )
        prompt = template("table/recap.html").render(told=told)
        drawn.append(Moment(row.version, events, {"board": str(board), "prompt": prompt}))
    return drawn
