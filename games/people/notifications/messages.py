"""What a notification says. It is made from the table's record, which holds no secret."""

from typing import Literal

from msgspec import Struct

from games.engine import N_
from games.i18n import gettext, isolated, listed, speaking
from games.people.models import Person
from games.tables.sitting import Sitting

Kind = Literal["turn", "nudge", "question", "invitation", "end"]

_TITLES: dict[str, str] = {
    "turn": N_("Your turn, %(name)s!"),
    "nudge": N_("The others are looking forward to your move, %(name)s."),
    "question": N_("A question for you, %(name)s"),
    "invitation": N_("Come and play, %(name)s!"),
    "end": N_("The game is over. Come and look, %(name)s!"),
}


class Message(Struct):
    title: str
    body: str
    url: str
    tag: str
    """A later message with the same one takes its place on the screen."""
    waiting: int
    """The turns that wait on that device, for the app's badge."""


def word(kind: str, person: Person, sitting: Sitting, url: str, waiting: int) -> Message:
    table = sitting.table
    others = [isolated(player.name) for player in table.seats if player.person != person.id]
    with speaking(person.language):
        title = gettext(_TITLES[kind]) % {"name": isolated(person.name)}
        body = gettext(sitting.config.title)
        if others:
            body = gettext("%(game)s with %(names)s") % {"game": body, "names": listed(others)}
    return Message(title, body, url, f"{table.code}-{person.id}", waiting)
