"""Tables played by calling the services directly."""

import html
import re

from msgspec.json import encode

from games.tables.services import lobby, moves, presence, seating, unversioned
from games.tables.storage import keys, store
from games.web.addresses import Address
from games.web.render.devices import Device
from games.web.render.screens import Screen
from games.web.render.updates import Update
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


def here(code, *players):
    presence.record(code, store.load(code).id, set(players))


def held_by(code, cookie):
    return keys.browser_players(store.load(code), cookie)


def html_for(code, players, region, surface="page"):
    sitting, device = store.load(code), Device(frozenset(players))
    device.follow_turn(sitting)
    address = Address("http://kitchen.test", wifi_only=True)
    screen = Screen(sitting, unversioned.load(sitting.id), device, surface, address, Update())
    return str(screen.regions([region])[region])


def shown_to(code, players, region, surface="page"):
    """What a part of that device's page says, without its markup."""
    markup = html_for(code, players, region, surface)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
