"""A real table that goes on from a position of a test's choosing."""

import json
import time

from games.tables.storage.formats import pack_state
from tests.harness.api import ApiTable
from tests.harness.outage import query
from tests.insania.positions import RULES

_COLUMNS = "table_id, at, note, mover, action, events, revealed, format"


def table_at(server, state):
    table = ApiTable.open(server, "insania", ["person"] * state.world.seats)
    ((key, stored),) = query(
        server, "SELECT id, record FROM games_table WHERE code = ?", table.code
    )
    record = json.loads(stored)
    old, new = record["version"], record["version"] + 1
    turns = [[seat, new, time.time(), None] for seat in RULES.to_act(state)]
    record |= {"version": new, "position": new, "turns": turns}
    copy = f"""INSERT INTO games_entry (version, state, follows, {_COLUMNS})
        SELECT ?, ?, version, {_COLUMNS} FROM games_entry WHERE table_id = ? AND version = ?"""
    query(server, copy, new, pack_state(state), key, old)
    update = "UPDATE games_table SET version = ?, record = ? WHERE id = ?"
    query(server, update, new, json.dumps(record), key)
    return table
