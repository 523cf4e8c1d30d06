import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.utils import timezone

from games import models
from games.tables.background import purging
from games.tables.services import host_controls, lobby, presence, seating, site_settings, standins
from games.tables.table import Staff
from tests.harness.api import ApiTable
from tests.harness.server import eventually

MUM = Staff("mum")


@pytest.fixture
def tables(db):
    """One of each kind, all left alone for a month."""

    def opened(*services):
        sitting, host = lobby.open_table("acorns", "Anna", {})
        seating.join(sitting.table.code, "Ben")
        for service in services:
            service(sitting.table.code, host)
        return sitting.table.code

    kinds = {
        "lobby": opened(),
        "closed lobby": opened(host_controls.close),
        "playing": opened(lobby.start),
        "paused": opened(lobby.start, host_controls.pause),
        "closed game": opened(lobby.start, host_controls.close),
        "finished": opened(lobby.start, standins.resign),
        "staff lobby": lobby.open_for_others("acorns", MUM, {}, 2).table.code,
    }
    models.Table.objects.update(changed_at=timezone.now() - timedelta(days=30))
    return kinds


def purged(tables):
    purging.purge_some()
    kept = set(models.Table.objects.values_list("code", flat=True))
    return [kind for kind, code in tables.items() if code not in kept]


def test_by_default_only_players_tables_that_never_started_go(tables):
    assert purged(tables) == ["lobby", "closed lobby"]
    assert tables["lobby"] in models.StaffAction.objects.get().what


@pytest.mark.parametrize(
    ("settings", "gone"),
    [
        ({"keep_lobbies_days": None}, []),
        ({"keep_lobbies_days": 31, "keep_finished_days": 31}, []),
        ({"keep_lobbies_days": None, "keep_finished_days": 29}, ["closed game", "finished"]),
        ({"purge_staff_tables": True}, ["lobby", "closed lobby", "staff lobby"]),
    ],
)
def test_the_settings_say_what_goes(tables, settings, gone):
    site_settings.change(**settings)
    assert purged(tables) == gone


def test_a_lobby_that_somebody_visits_is_not_abandoned(tables):
    presence.record(tables["lobby"], models.Table.objects.get(code=tables["lobby"]).pk, {"anna"})
    assert purged(tables) == ["closed lobby"]


def test_serve_purges_by_itself_and_says_how_to_make_an_admin(own_server):
    old = [ApiTable.open(own_server, "acorns", start=False) for _ in range(purging.BATCH + 1)]
    started = ApiTable.open(own_server, "acorns")
    own_server.stop()
    with closing(sqlite3.connect(own_server.folder / "kitchentable.sqlite3")) as stored, stored:
        stored.execute("UPDATE games_table SET changed_at = '2020-01-01 00:00:00'")
    own_server.start()
    eventually(lambda: all(table.get().status_code == 404 for table in old))
    assert started.snapshot()["status"] == "playing"
    assert "There is no admin yet." in own_server.output
    assert "manage.py createsuperuser" in own_server.output
