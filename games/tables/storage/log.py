"""Reading a table's log."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from games import models
from games.tables.sitting import Entry, Note, Sitting
from games.tables.storage import formats

FIRST_PAGE, LARGEST_PAGE = 8, 512
"""Rows that are read at once. A take-back needs the last few, and a replay all."""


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
    wanted, page = sitting.table.position, FIRST_PAGE
    rows = models.Entry.objects.filter(table_id=sitting.id, follows__isnull=False)
    while wanted:
        recent = rows.filter(version__lte=wanted).order_by("-version").values_list(*Link._fields)
        links = {row[0]: Link(*row) for row in recent[:page]}
        if wanted not in links:
            raise formats.unreadable()
        while link := links.get(wanted):
            if link.follows >= link.version:
                raise formats.unreadable()
            yield link
            wanted = link.follows
        page = min(2 * page, LARGEST_PAGE)


def state_at(sitting: Sitting, version: int) -> Any:
    row = models.Entry.objects.filter(table_id=sitting.id, version=version).first()
    if row is None:
        raise formats.unreadable()
    return formats.unpack_state(sitting.rules, row.state, row.format)


def _read_note(text: str) -> Note:
    try:
        return msgspec.json.decode(text, type=Note)
    except msgspec.DecodeError as error:
        raise formats.unreadable() from error
