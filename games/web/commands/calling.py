"""A program that keeps no socket open is at the table for as long as it keeps calling."""

import time
from collections import OrderedDict
from contextlib import suppress

from games.tables.errors import Unavailable
from games.tables.services import lobby, presence
from games.tables.storage import database
from games.tables.table import Table
from games.web.guards.limits import REMEMBERED

_noted_at: OrderedDict[tuple[str, str], float] = OrderedDict()


async def note(table: Table, player: str | None) -> None:
    """Only now and then is it stored, so that looking at a table stays a read."""
    if player is None or not table.member(player) or table.status in ("finished", "closed"):
        return
    caller, now = (table.code, player), time.monotonic()
    if caller in _noted_at and now - _noted_at[caller] < presence.between_calls_noted():
        return
    _noted_at[caller] = now
    _noted_at.move_to_end(caller)
    if len(_noted_at) > REMEMBERED:
        _noted_at.popitem(last=False)
    # On a full disk, a table can still be looked at.
    with suppress(Unavailable):
        await database.write(presence.note_call, table.code, player)
        if table.awaits_only_presence:
            await database.write(lobby.start_if_all_are_there, table.code)
