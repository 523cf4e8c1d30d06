"""Loading a table, and appending to its log: the one door through which tables change.

Every move passes here, so the statements are plain SQL, and busy tables stay decoded in memory.
"""

import threading
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from django.db import connection, transaction
from django.utils import timezone
from msgspec.structs import replace

from games import catalog, models
from games.engine import N_, Step
from games.plugin import GameConfig
from games.tables import clocks
from games.tables.errors import Unavailable
from games.tables.sitting import Entry, Note, Sitting
from games.tables.storage import codes, formats, news, records, signals
from games.tables.table import Table

TABLES_IN_MEMORY = 2_000

_recent: OrderedDict[str, Sitting] = OrderedDict()
_recent_lock = threading.Lock()


@dataclass(frozen=True, slots=True)
class Played:
    """A step of the game, and who made it. The deal and a live phase's verdict have no seat."""

    step: Step[Any]
    action: object = None
    seat: int | None = None
    mover: str = ""
    client_id: str | None = None


def load(code: str) -> Sitting:
    return _load(code, "")


def load_to_change(code: str) -> Sitting:
    """Also keeps others from changing the table until the transaction ends."""
    return _load(code, " FOR UPDATE" if connection.features.has_select_for_update else "")


def create(config: GameConfig, table: Table, note: Note, *, made_by_staff: bool = False) -> Sitting:
    code = codes.unused()
    row = models.Table.objects.create(
        code=code,
        game=config.label,
        version=0,
        made_by_staff=made_by_staff,
        party=table.party or "",
    )
    table = replace(table, code=code, version=0)
    return append(Sitting(row.pk, table, config), table, note)


def append(
    before: Sitting, table: Table, note: Note | None = None, played: Played | None = None
) -> Sitting:
    """Store the changed table under the next version."""
    table = replace(table, version=before.table.version + 1, format=records.FORMAT)
    if played and (asked := before.table.question) and table.status == "playing":
        note = note or Note("take_back_lapsed", table.names[asked.seat])
    state = played.step.state if played else before.state
    after = Sitting(before.id, table, before.config, state)
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    step: tuple[Any, ...] = (None, "", None, "", "", False, None)
    if played:
        step = (
            played.seat,
            played.mover,
            played.client_id.encode() if played.client_id else None,
            formats.to_text(played.action),
            formats.to_text(played.step.events),
            played.step.revealed,
            before.table.position,
        )
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO games_entry (table_id, version, at, note, format, state,"
            " seat, mover, client_id, action, events, revealed, follows)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)",
            (
                after.id,
                table.version,
                now,
                formats.to_text(note),
                formats.current(after.rules),
                formats.pack_state(state),
                *step,
            ),
        )
        cursor.execute(
            "UPDATE games_table SET version = %s, status = %s, players = %s, record = %s,"
            " changed_at = %s, due_at = %s WHERE id = %s",
            (
                table.version,
                table.status,
                "\n".join(table.names),
                formats.to_text(table),
                now,
                clocks.due_at(table),
                after.id,
            ),
        )
    transaction.on_commit(lambda: _remember(after))
    made = (played.seat, played.step.events, before.table.position) if played else ()
    entry = Entry(table.version, note, *made)
    news.publish_on_commit(news.Committed(after, entry))
    signals.send_for(before.table, after)
    return after


def read_record(record: str) -> Table:
    return records.read(record)


def versions(table_codes: list[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(table_codes), 500):
        some = table_codes[start : start + 500]
        with connection.cursor() as cursor:
            marks = ", ".join(["%s"] * len(some))
            cursor.execute(f"SELECT code, version FROM games_table WHERE code IN ({marks})", some)
            found.update(cursor.fetchall())
    return found


def _load(code: str, locking: str) -> Sitting:
    with connection.cursor() as cursor:
        cursor.execute("SELECT id, version FROM games_table WHERE code = %s" + locking, (code,))
        row = cursor.fetchone()
    if row is None:
        raise codes.no_such_table()
    known = _recent.get(code)
    if known and (known.id, known.table.version) == row:
        return known
    sitting = _read(row[0])
    transaction.on_commit(lambda: _remember(sitting))
    return sitting


def _read(table_id: int) -> Sitting:
    record = models.Table.objects.filter(pk=table_id).values_list("record", flat=True).first()
    if record is None:
        raise codes.no_such_table()
    table = read_record(record)
    config = catalog.find(table.game)
    if config is None:
        raise Unavailable(N_("The game %(game)s is no longer installed here."), game=table.game)
    newest = models.Entry.objects.filter(table_id=table_id, version=table.version).first()
    if newest is None:
        raise formats.unreadable()
    state = formats.unpack_state(config.game.rules, newest.state, newest.format)
    return Sitting(table_id, table, config, state)


def _remember(sitting: Sitting) -> None:
    with _recent_lock:
        _recent[sitting.table.code] = sitting
        _recent.move_to_end(sitting.table.code)
        if len(_recent) > TABLES_IN_MEMORY:
            _recent.popitem(last=False)
