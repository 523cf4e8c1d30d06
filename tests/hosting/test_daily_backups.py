"""The backups that a server makes unasked."""

import os
from datetime import date, timedelta

import pytest

from games.people import persons
from games.tables.background.daily_backups import is_worth_it
from tests.harness.api import ApiTable
from tests.harness.server import Server, eventually
from tests.hosting.cluster import through


def day(ago):
    return f"daily-{date.today() - timedelta(days=ago)}.backup"


def names_in(folder):
    return {file.name for file in folder.glob("*")}


@pytest.fixture
def played_on(tmp_path):
    """A server that is stopped, with one table and the default settings for backups."""
    with Server(tmp_path / "data") as server:
        table = ApiTable.open(server, "lonewolves")
        now = table.play(3)
    del server.environment["KITCHENTABLE_BACKUPS_KEPT"]
    return server, table, now


def test_they_are_on_by_default_restore_and_the_newest_seven_stay(played_on, tmp_path):
    server, table, then = played_on
    folder = server.folder / "backups"
    folder.mkdir()
    earlier = [day(ago) for ago in (2, 3, 9, 10, 30, 31, 90, 400)]
    for name in [*earlier, "mine.backup", f".{day(2)}-half"]:
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    with server:
        eventually(lambda: not {*earlier[6:]} & names_in(folder))
    (todays,) = names_in(folder) - {*earlier[:6], "mine.backup"}
    assert len(names_in(folder)) == 8

    elsewhere = Server(tmp_path / "elsewhere")
    elsewhere.manage("restore", folder / todays).check_returncode()
    with elsewhere:
        assert through(elsewhere, table).snapshot() == then


def test_backups_from_a_clock_that_was_ahead_do_not_push_out_todays(played_on, tmp_path):
    server, *_ = played_on
    folder = tmp_path / "other disk"
    folder.mkdir()
    ahead = {day(-100), day(-101)}
    for name in ahead:
        (folder / name).touch()
    server.environment |= {"KITCHENTABLE_BACKUP_FOLDER": folder, "KITCHENTABLE_BACKUPS_KEPT": "1"}
    with server:
        eventually(lambda: not ahead & names_in(folder))
    (todays,) = folder.iterdir()
    assert todays.stat().st_size > 0


def test_one_that_fails_is_told_and_costs_neither_an_older_one_nor_play(played_on, disk):
    server, table, _ = played_on
    (disk.folder / day(5)).touch()
    server.environment |= {
        "KITCHENTABLE_BACKUP_FOLDER": disk.folder,
        "KITCHENTABLE_BACKUPS_KEPT": "1",
    }
    with disk.full(), server:
        eventually(lambda: "Today's backup failed" in server.output)
        assert "make room there" in server.output
        table.play(1)
    assert names_in(disk.folder) == {day(5)}


def test_an_empty_installation_is_not_worth_a_backup(db):
    assert not is_worth_it()
    persons.create("Oma")
    assert is_worth_it()
