"""Correcting a table that was prepared for others, until it starts."""

from msgspec.structs import replace

from games.engine import N_
from games.tables.errors import Forbidden, TableFull
from games.tables.services import lobby
from games.tables.sitting import Note, Sitting
from games.tables.storage import store
from games.tables.table import Actor


def set_size(code: str, actor: Actor, size: int) -> Sitting:
    sitting = lobby.load_as_host(code, actor)
    table = sitting.table
    lobby.require_seat_count(sitting.config, size)
    if size < len(table.seats):
        raise TableFull(N_("More than that are seated. Free a seat first."))
    note = Note("house_set", table.name_of(actor))
    return lobby.start_if_full(store.append(sitting, replace(table, size=size), note))


def set_host(code: str, actor: Actor, player: str) -> Sitting:
    sitting = lobby.load_as_host(code, actor)
    host = sitting.table.seats[sitting.table.find(player)]
    if not host.is_person:
        raise Forbidden(N_("A bot cannot be the host."))
    return store.append(sitting, replace(sitting.table, host=player), Note("new_host", host.name))
