"""Making a move, whether a person, a program or a bot makes it."""

import time
from typing import Any

import msgspec
from django.db import connection

from games.engine import N_, Mover, Refusal
from games.tables import clocks, shared_deals, turns
from games.tables.clocks import Duty
from games.tables.errors import Forbidden, IdReused, Illegal, Malformed, NotYourTurn, Stale
from games.tables.sitting import Note, Sitting
from games.tables.storage import formats, store
from games.tables.table import Actor, Table, Turn


def play(
    code: str, actor: Actor, client_id: str, version: int, action_json: bytes, by: Mover
) -> tuple[Sitting, int]:
    """Apply a move once, however often it is sent. Returns the table, and the move's version."""
    sitting = store.load_to_change(code)
    table = sitting.table
    seat = table.require_seat(actor)
    if earlier := _sent_before(sitting, seat, client_id):
        if earlier[1] != formats.to_text(read_action(sitting, action_json)):
            raise IdReused(N_("That id was already used for another move."))
        return sitting, earlier[0]
    table.require_status("playing")
    action = read_action(sitting, action_json)
    _require_in_charge(table, seat, version)
    after = _apply(sitting, table, seat, action, by, client_id=client_id)
    return after, after.table.version


def play_for(code: str, duty: Duty, version: int, action: Any) -> Sitting:
    """A bot's move. It is dropped if the table has moved on while the bot was thinking."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("playing")
    still = clocks.duty_for(table, _require_turn(table, duty.seat, version))
    if still is None or (still.out_of_time and still.at > time.time()):
        raise _stale()
    note = Note("out_of_time", table.names[duty.seat]) if still.out_of_time else None
    level = sitting.config.game.playing(duty.level)
    return _apply(sitting, table, duty.seat, action, level, note=note)


def check(sitting: Sitting, actor: Actor, action_json: bytes) -> None:
    """Raise what making this move would raise, without making it."""
    table = sitting.table
    seat = table.require_seat(actor)
    table.require_status("playing")
    _require_in_charge(table, seat, table.version)
    action = read_action(sitting, action_json)
    if action not in sitting.legal(seat):
        raise Illegal(sitting.rules.why_not(sitting.state, seat, action).value)


def read_action(sitting: Sitting, action_json: bytes) -> Any:
    try:
        return formats.decoder(sitting.rules.action_type).decode(action_json)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(N_("That is no move in this game: %(why)s"), why=error) from None


def _apply(
    sitting: Sitting,
    table: Table,
    seat: int,
    action: Any,
    by: Mover,
    *,
    client_id: str | None = None,
    note: Note | None = None,
) -> Sitting:
    chance = shared_deals.chance_at(table)
    try:
        step = sitting.rules.apply(sitting.state, seat, action, chance, by)
    except Refusal as refusal:
        raise Illegal(refusal.rule.value) from None
    table = shared_deals.after_drawing(table, chance)
    table = turns.after_step(table, sitting.config.game, step.state, seat, step.events)
    return store.append(sitting, table, note, store.Played(step, action, seat, by, client_id))


def _require_in_charge(table: Table, seat: int, version: int) -> None:
    if table.seats[seat].stand_in:
        raise Forbidden(N_("A bot is playing for you. Take your seat back first."))
    if table.seats[seat].bot:
        raise Forbidden(N_("A bot is playing for you."))
    _require_turn(table, seat, version)


def _require_turn(table: Table, seat: int, version: int) -> Turn:
    turn = next((turn for turn in table.turns if turn.seat == seat), None)
    if not (turn.since if turn else table.version) <= version <= table.version:
        raise _stale()
    if turn is None:
        raise NotYourTurn(N_("It is not your turn yet."))
    return turn


def _stale() -> Stale:
    return Stale(N_("The table has moved on. Have another look."))


def _sent_before(sitting: Sitting, seat: int, client_id: str) -> tuple[int, str] | None:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT version, action FROM games_entry"
            " WHERE table_id = %s AND seat = %s AND client_id = %s",
            (sitting.id, seat, client_id.encode()),
        )
        row: tuple[int, str] | None = cursor.fetchone()
    return row
