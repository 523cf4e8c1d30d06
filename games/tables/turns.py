"""Bringing a table in line with its game's new state."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Any

from msgspec.structs import replace

from games.engine import Event, Game, Outcome
from games.tables import clocks
from games.tables.table import Table, Turn

CHANCE = SystemRandom()


def after_step(
    table: Table, game: Game, state: Any, mover: int | None = None, events: Sequence[Event] = ()
) -> Table:
    """A seat that still owes the same move keeps its turn, so that secret bids can cross.

    A take-back that was asked for lapses, since it would now undo more than it said.
    """
    version = table.version + 1
    if table.question:
        table = replace(table, question=None)
    if outcome := game.rules.placed(state, len(table.seats), table.resigned):
        return finished(replace(table, position=version), outcome)
    waiting = {turn.seat: turn for turn in table.turns if turn.seat != mover}
    turns = tuple(
        waiting.get(seat) or Turn(seat, version, clocks.now(table), game.seconds_to_watch(events))
        for seat in game.rules.to_act(state)
    )
    return replace(table, position=version, turns=turns, live=game.is_live(state))


def finished(table: Table, outcome: Outcome) -> Table:
    return replace(ended(table), status="finished", outcome=outcome)


def ended(table: Table) -> Table:
    return replace(table, turns=(), live=False, question=None, paused_at=None)
