"""A finished game, step by step, with every secret shown."""

import asyncio
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from games import models
from games.engine import N_, Event
from games.tables.errors import WrongStatus
from games.tables.sitting import Sitting
from games.tables.storage import database, formats, log


class Moment(Struct, frozen=True):
    version: int
    seat: int | None
    action: msgspec.Raw
    events: Sequence[Event]
    to_act: tuple[int, ...]
    view: Any


def versions(sitting: Sitting) -> list[int]:
    """The deal and each step that was not taken back."""
    if sitting.table.status != "finished":
        raise WrongStatus(N_("The replay opens once the game is over."))
    return [link.version for link in log.steps_back(sitting)][::-1]


def stored(sitting: Sitting, wanted: Sequence[int]) -> list[models.Entry]:
    rows = models.Entry.objects.filter(table_id=sitting.id, version__range=(wanted[0], wanted[-1]))
    kept = set(wanted)
    return [row for row in rows.order_by("version") if row.version in kept]


def moment(sitting: Sitting, row: models.Entry) -> Moment:
    rules = sitting.rules
    state = formats.unpack_state(rules, row.state, row.format)
    return Moment(
        row.version,
        row.seat,
        msgspec.Raw(row.action or "null"),
        formats.read_events(rules, row.events, row.format),
        rules.to_act(state),
        rules.open_view(state),
    )


async def events(sitting: Sitting, wanted: Sequence[int]) -> list[list[Event]]:
    """Those of each of these versions, without the cost of reading its state."""
    rows = models.Entry.objects.filter(table_id=sitting.id, version__range=(wanted[0], wanted[-1]))
    texts = await database.read(lambda: list(rows.values_list("version", "events", "format")))
    by_version = {version: (text, format) for version, text, format in texts}
    return [formats.read_events(sitting.rules, *by_version[version]) for version in wanted]


async def whole(sitting: Sitting) -> list[Moment]:
    rows = await database.read(lambda: stored(sitting, versions(sitting)))
    # Decoding a long game takes a while, and must hold up neither the database nor the sockets.
    return await asyncio.to_thread(lambda: [moment(sitting, row) for row in rows])
