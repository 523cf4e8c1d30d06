"""Reading a table's log."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from games import models
from games.tables.sitting import Entry, Note, Sitting
from games.tables.storage import formats


class Link(NamedTuple):
    """A step on the way to the present position."""

    version: int
    follows: int
    seat: int | None
    revealed: bool


def entries(sitting: Sitting, *, after: int = 0) -> list[Entry]:
    rows = models.Entry.objects.filter(
        table_id=sitting.id, version__gt=after, version__lte=sitting.table.version
    )
    return [
        Entry(
            version,
            _read_note(note) if note else None,
            seat,
            formats.read_events(sitting.rules, events, format),
            follows,
        )
        for version, note, seat, events, format, follows in rows.order_by("version").values_list(
            "version", "note", "seat", "events", "format", "follows"
        )
    ]


def steps_back(sitting: Sitting) -> Iterator[Link]:
    """From the present position back to the deal, past everything that was taken back."""
    wanted = sitting.table.position
    rows = models.Entry.objects.filter(table_id=sitting.id, version__lte=wanted)
    for row in rows.order_by("-version").values_list(*Link._fields):
        link = Link(*row)
        if link.version == wanted:
            yield link
            wanted = link.follows


def state_at(sitting: Sitting, version: int) -> Any:
    row = models.Entry.objects.get(table_id=sitting.id, version=version)
    return formats.unpack_state(sitting.rules, row.state, row.format)


def _read_note(text: str) -> Note:
    try:
        return msgspec.json.decode(text, type=Note)
    except msgspec.DecodeError as error:
        raise formats.unreadable() from error
