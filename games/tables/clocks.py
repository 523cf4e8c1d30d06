"""When the server has to move for a seat: because a bot sits there, or its time is up."""

import time
from dataclasses import dataclass

from django.conf import settings
from msgspec.structs import replace

from games.engine.game import Level
from games.tables.table import STRETCH, Table, Turn

OUT_OF_TIME_LEVEL: Level = "gentle"
USUAL_WAIT = 1.5
"""Seconds before a bot's move in a game that does not say how long its events take to watch."""
BREATH = 0.6
"""Seconds between the last event and a bot's move, in which the pieces slide into place."""
DRIFT = 5
"""Seconds by which the clocks of two servers may differ."""


@dataclass(frozen=True, slots=True)
class Duty:
    at: float
    seat: int
    level: Level
    out_of_time: bool


def duty_for(table: Table, turn: Turn) -> Duty | None:
    player = table.seats[turn.seat]
    if player.bot:
        return Duty(turn.began + _bots_wait(table, turn), turn.seat, player.bot, out_of_time=False)
    if table.house.clock and not player.on_the_way:
        ends = max(turn.began, player.reads_until) + table.house.clock
        return Duty(ends, turn.seat, OUT_OF_TIME_LEVEL, out_of_time=True)
    return None


def _bots_wait(table: Table, turn: Turn) -> float:
    """It never depends on the bot's choices, of which there may be few for a secret reason."""
    seconds = USUAL_WAIT if turn.watching is None else turn.watching + BREATH
    return float(seconds * STRETCH[table.house.pace] * settings.BOT_PACE / USUAL_WAIT)


def next_duty(table: Table) -> Duty | None:
    if table.status != "playing":
        return None
    duties = (duty for turn in table.turns if (duty := duty_for(table, turn)))
    return min(duties, key=lambda duty: duty.at, default=None)


def due_at(table: Table) -> float | None:
    """When the server has to start work. A bot starts to think at once, and then keeps its pace."""
    duty = next_duty(table)
    if (table.live and table.status == "playing") or (duty and not duty.out_of_time):
        return time.time()
    return duty.at if duty else None


def now(table: Table) -> float:
    """The time on the table's clocks, which stand still during a pause."""
    return table.paused_at or time.time()


def was_set_back(table: Table) -> bool:
    """Whether the computer's clock now shows a time before a running turn began."""
    latest = time.time() + DRIFT
    return table.status == "playing" and any(turn.began > latest for turn in table.turns)


def seconds_left(table: Table, seat: int) -> float | None:
    for turn in table.turns:
        if turn.seat == seat and (duty := duty_for(table, turn)) and duty.out_of_time:
            return max(0.0, duty.at - now(table))
    return None


def wound_up(table: Table, seat: int | None = None) -> Table:
    """The table with that seat's clock, or every clock, started afresh."""
    turns = (
        replace(turn, began=now(table)) if seat in (None, turn.seat) else turn
        for turn in table.turns
    )
    return replace(table, turns=tuple(turns))
