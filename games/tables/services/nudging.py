"""Reminding those whom the game waits for, politely and rarely."""

import time

from games.engine import N_
from games.tables.errors import TooFast, WrongStatus
from games.tables.sitting import Note, Sitting
from games.tables.storage import store
from games.tables.table import DAY, Actor, Table

PEACE_OVER_DAYS, PEACE_IN_ONE_SITTING = DAY // 2, 300
"""Seconds for which a player is left alone after a nudge, whoever gave it."""


def nudge(code: str, actor: Actor) -> Sitting:
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_seat(actor)
    table.require_status("playing")
    if not _waited_for(table, actor):
        raise WrongStatus(N_("The game is not waiting for anybody else."))
    if not (seats := to_nudge(table, actor)):
        raise TooFast(N_("They have been nudged already. Give them time."))
    for seat in seats:
        note = Note("nudged", table.names[seat], table.name_of(actor))
        sitting = store.append(
            sitting, sitting.table.with_player(seat, nudged_at=time.time()), note
        )
    return sitting


def to_nudge(table: Table, actor: Actor) -> list[int]:
    peace = PEACE_OVER_DAYS if table.house.over_days else PEACE_IN_ONE_SITTING
    waited_for = _waited_for(table, actor)
    return [seat for seat in waited_for if time.time() >= table.seats[seat].nudged_at + peace]


def _waited_for(table: Table, actor: Actor) -> list[int]:
    return [s for s in table.to_act if not table.seats[s].bot and table.seats[s].id != actor]
