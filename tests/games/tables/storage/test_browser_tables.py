import pytest

from games.tables.services import host_controls, lobby, seating
from games.tables.storage import keys, store
from tests.games.tables.playing import begin

pytestmark = pytest.mark.django_db


def hold(code, players):
    for player in players:
        keys.admit_browser(store.load(code), player, "the tablet")
    return code, set(players)


def hold_a_lobby():
    sitting, host = lobby.open_table("acorns", "Anna", {})
    return hold(sitting.table.code, [host, seating.join(sitting.table.code, "Ben")[1]])


def held(most):
    return [(table.code, players) for table, players in keys.browser_tables("the tablet", most)]


def test_games_under_way_come_first_however_many_newer_seats_a_browser_holds():
    code, players = begin()
    host_controls.pause(code, players[0])
    paused, running = hold(code, players), hold(*begin())
    lobbies = [hold_a_lobby() for _ in range(3)]
    assert held(1) == [running, paused, lobbies[2]]


def test_a_shared_device_gets_all_its_seats_at_each_table():
    lobbies = [hold_a_lobby() for _ in range(4)]
    assert held(3) == lobbies[:0:-1]
