"""Giving a hint, and counting it for the game's result."""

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
