"""Tables played by calling the services directly."""

from msgspec.json import encode

from games.tables.services import lobby, moves, seating
from games.tables.storage import store
from tests.harness.api import NAMES


def begin(slug="acorns", seats=2):
    sitting, host = lobby.open_table(slug, NAMES[0], {})
    code = sitting.table.code
    players = [host, *(seating.join(code, name)[1] for name in NAMES[1:seats])]
    lobby.start(code, host)
    return code, players


def table_at(code):
    return store.load(code).table


def move(code, seat=None, choice=0):
    sitting = store.load(code)
    table = sitting.table
    seat = table.to_act[0] if seat is None else seat
    action = encode(sitting.legal(seat)[choice])
    moves.play(code, table.seats[seat].id, str(table.version), table.version, action, "program")
    return table.seats[seat].id
