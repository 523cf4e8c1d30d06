"""Holding a player's clock while an introduction covers their board."""

from collections.abc import Collection

from games.tables import clocks
from games.tables.sitting import Note, Sitting
from games.tables.storage import store
from games.tables.table import Player, Table

LONGEST, MOST_OFTEN = 120, 3
"""So many seconds, so often in a game. Nobody can hold up a timed table for good."""


def set_reading(code: str, players: Collection[str], reading: bool) -> Sitting:
    sitting = store.load_to_change(code)
    for seat, player in enumerate(sitting.table.seats):
        table = sitting.table
        if player.id not in players or reading == is_reading(table, player):
            continue
        if not reading:
            table = table.with_player(seat, reads_until=clocks.now(table))
            sitting = store.append(sitting, table, Note("has_read", player.name))
        elif may_read(table, player):
            until = clocks.now(table) + LONGEST
            table = table.with_player(seat, reads_until=until, readings=player.readings + 1)
            sitting = store.append(sitting, table, Note("reads", player.name))
    return sitting


def is_reading(table: Table, player: Player) -> bool:
    return table.status == "playing" and player.reads_until > clocks.now(table)


def may_read(table: Table, player: Player) -> bool:
    is_timed = table.status == "playing" and table.house.counts_seconds and not player.bot
    return is_timed and player.readings < MOST_OFTEN
