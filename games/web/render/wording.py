"""A table's log, and a hint's reason, in plain sentences."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.engine import N_, Reason
from games.i18n import as_pattern, gettext, isolated, language, listed, speaking
from games.tables.services import takebacks
from games.tables.sitting import Entry, NoteType, Sitting
from games.tables.storage import formats
from games.tables.table import Player, TakeBack

NOTES: dict[NoteType, str] = {
    "opened": N_("%(name)s opens the table."),
    "joined": N_("%(name)s sits down."),
    "prepared": N_("A seat is kept for %(name)s."),
    "left": N_("%(name)s gets up."),
    "removed": N_("%(by)s removes %(name)s from the table."),
    "reordered": N_("%(name)s changes the order of the seats."),
    "options_set": N_("%(name)s changes the game's options."),
    "reads": N_("%(name)s reads the introduction. Their clock waits."),
    "has_read": N_("%(name)s has read the introduction."),
    "house_set": N_("%(name)s changes the table's settings."),
    "started": N_("The game begins."),
    "paused": N_("%(name)s pauses the game."),
    "resumed": N_("%(name)s lets the game go on."),
    "closed": N_("%(name)s closes the table."),
    "went_on": N_("%(name)s sets up the next game."),
    "renamed": N_("%(by)s renames a player to %(name)s."),
    "new_host": N_("%(name)s is the host now."),
    "handed_to_bot": N_("A bot plays for %(name)s for now."),
    "came_back": N_("%(name)s takes over from the bot again."),
    "resigned": N_("%(name)s resigns."),
    "out_of_time": N_("Time is up, so a bot moves for %(name)s."),
    "cut_short": N_("The server was interrupted, so the move that was under way begins again."),
    "take_back_asked": N_("%(name)s would like to take a move back."),
    "seat_asked": N_("Somebody on another device asks to play as %(name)s."),
    "agreed": N_("%(name)s agrees."),
    "declined": N_("Everything stays as it is."),
    "taken_back": N_("%(name)s takes a move back."),
    "seat_moved": N_("%(name)s now plays on another device."),
    "device_added": N_("%(name)s now plays on one more device."),
    "rewound": N_("%(by)s, an admin, winds the game back."),
    "new_link": N_("%(by)s, an admin, makes a new link for %(name)s."),
    "secrets_seen": N_("%(by)s, an admin, looks at the game's secrets."),
    "nudged": N_("%(by)s gives %(name)s a friendly nudge."),
    "signed_out": N_("%(name)s signs a device out."),
    "chat_removed": N_("%(by)s, an admin, removes a message."),
    "decided": N_("%(by)s, an organiser, decides the result."),
    "came_along": N_("%(name)s comes along."),
    "take_back_lapsed": N_("The game has moved on, so %(name)s takes nothing back."),
}


class Line(Struct, frozen=True, omit_defaults=True):
    version: int
    text: str
    seat: int | None = None
    secret: bool = False
    announced: bool = False
    """It is about the table, and matters enough to pop up."""
    undone: bool = False
    minor: bool = False
    """It is about the table, and not worth summing up after an absence."""


_ANNOUNCED: set[NoteType] = {
    "nudged",
    "removed", "new_host", "handed_to_bot", "came_back", "resigned", "out_of_time", "declined",
    "taken_back", "seat_moved", "rewound", "new_link", "secrets_seen", "take_back_lapsed",
    "cut_short", "decided", "device_added",
}  # fmt: skip


def lines(sitting: Sitting, entries: Iterable[Entry], seat: int | None) -> list[Line]:
    """What that seat, or a spectator, may read of those entries, which end the log so far."""
    told, entries = [], list(entries)
    undone = takebacks.undone_among(entries, sitting.table.position)
    names, over = sitting.table.names_in_text, sitting.table.status == "finished"
    for entry in entries:
        if (note := entry.note) and note.type != "rewritten":
            about = {"name": isolated(note.name), "by": isolated(note.by)}
            sentence = as_pattern(gettext(NOTES[note.type])) % about
            matters = note.type in _ANNOUNCED
            told.append(Line(entry.version, sentence, announced=matters, minor=not matters))
        for event in entry.events_for(seat, fleeting=over):
            if text := sitting.config.tell(event, names):
                secret = event.audience is not None
                struck = entry.version in undone
                told.append(Line(entry.version, text, entry.seat, secret, undone=struck))
    return told


def undone_by(sitting: Sitting, asked: TakeBack) -> list[str]:
    """All that the take-back would undo, as a spectator may know it."""
    told, names = [], sitting.table.names_in_text
    for step in asked.undoes:
        events = formats.read_events(sitting.rules, step.events, step.format)
        sentences = [text for event in events if (text := sitting.config.tell(event, names))]
        if not sentences and step.seat is not None:
            sentences = [gettext("%(name)s moves.") % {"name": names[step.seat]}]
        told += sentences
    return told


def reminder(title: str, players: Sequence[Player]) -> str:
    """For those on turn to read, so in their languages."""
    names: dict[str, list[str]] = {}
    for player in players:
        names.setdefault(player.language or language(), []).append(player.name)
    sentences = []
    for spoken, theirs in names.items():
        with speaking(spoken):
            about = {"game": title, "names": listed(theirs)}
            sentences.append(gettext("Your turn in %(game)s, %(names)s!") % about)
    return " ".join(sentences)


def why(reason: Reason | None) -> str | None:
    if reason is None:
        return None
    details = {
        key: gettext(detail) if isinstance(detail, str) else detail
        for key, detail in reason.details.items()
    }
    return as_pattern(gettext(reason.text)) % details if details else gettext(reason.text)
