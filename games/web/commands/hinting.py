"""Giving a hint, counting it for the game's result, and keeping its reason from others."""

from contextlib import suppress
from typing import Any

from games.engine import Choice
from games.people import results
from games.tables.background.bots import thinkers
from games.tables.errors import TableError
from games.tables.sitting import Sitting
from games.tables.storage import database
from games.tables.table import Actor


async def advise(sitting: Sitting, actor: Actor) -> Choice[Any]:
    choice = await thinkers.advise(sitting, actor)
    # On a full disk, a hint is still better than a count.
    with suppress(TableError):
        await database.write(results.count_hint, sitting, sitting.table.require_seat(actor))
    return choice


def could_be_overheard(sitting: Sitting, seat: int) -> bool:
    """By a person from whom the seat has secrets. Any may be in the room, on any device."""
    own = sitting.rules.confidence(sitting.state, seat)
    people = [other for other, player in enumerate(sitting.table.seats) if player.is_person]
    return own is not None and any(
        sitting.rules.confidence(sitting.state, other) != own for other in people
    )
