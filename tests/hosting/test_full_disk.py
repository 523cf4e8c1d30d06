"""With the data's disk full, the commands say so, and the tables can still be saved elsewhere."""

import gzip
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.harness.api import ApiTable
from tests.harness.server import Server
from tests.harness.services import query
from tests.hosting.cluster import through
from tests.hosting.test_backups import refusal, succeeds


@pytest.fixture
def cramped(tmp_path, disk):
    return Server(tmp_path, KITCHENTABLE_DATA=str(disk.folder))


def says_that_it_is_full(done):
    said = refusal(done)
    assert "disk is full" in said
    assert "KITCHENTABLE_DATA" not in said


def test_a_backup_to_another_disk_works_whether_the_server_runs_crashed_or_stopped(
    cramped, disk, tmp_path
):
    def backed_up(name):
        with disk.full():
            assert "Saved 1 table" in succeeds(cramped.manage("backup", tmp_path / name))
        return gzip.decompress((tmp_path / name).read_bytes())

    with cramped:
        table = ApiTable.open(cramped, "lonewolves")
        before = table.play(4)
        whole = backed_up("running")
        cramped.kill()
    (disk.folder / "kitchentable.sqlite3-shm").unlink()  # Its room would be enough for a new one.
    assert backed_up("crashed") == whole
    with cramped:
        assert table.snapshot() == before
    assert backed_up("stopped") == whole

    moved = Server(tmp_path / "moved")
    succeeds(moved.manage("restore", tmp_path / "stopped"))
    with moved:
        assert through(moved, table).snapshot() == before


def test_commands_say_that_it_is_full_and_leave_nothing_half_written(cramped, disk, tmp_path):
    with disk.full():
        says_that_it_is_full(cramped.manage(*cramped.arguments))
    assert list(disk.folder.iterdir()) == []

    with cramped:
        table = ApiTable.open(cramped, "acorns")
        succeeds(cramped.manage("backup", tmp_path / "games.backup"))
        before = table.play(2)
        with disk.full():
            says_that_it_is_full(cramped.manage("backup", disk.folder / "games.backup"))
            says_that_it_is_full(cramped.manage("restore", tmp_path / "games.backup", "--replace"))
        assert table.snapshot() == before
    assert list(disk.folder.glob("*backup*")) == []
    with disk.full():
        says_that_it_is_full(cramped.manage(*cramped.arguments))


def test_an_upgrade_without_room_for_its_copy_changes_nothing(cramped, disk):
    succeeds(cramped.manage("migrate", "games", "0004"))
    (disk.folder / "a little room").write_bytes(bytes(64 * 1024))
    with disk.full():
        (disk.folder / "a little room").unlink()
        says_that_it_is_full(cramped.manage(*cramped.arguments))
    assert list(disk.folder.glob("*before*")) == []
    with closing(sqlite3.connect(disk.folder / "kitchentable.sqlite3")) as stored:
        applied = stored.execute("SELECT app, count(*) FROM django_migrations GROUP BY app")
        assert list(applied) == [("games", 4)]


def test_postgresqls_full_disk_is_named_too(postgres, disk, tmp_path):
    shutil.chown(disk.folder, postgres.folder.owner())
    query(postgres.url(), f"CREATE TABLESPACE cramped LOCATION '{disk.folder}'")
    query(postgres.url(), "CREATE DATABASE cramped TABLESPACE cramped")
    server = Server(tmp_path, DATABASE_URL=postgres.url("cramped"))
    try:
        for _when in ("connecting for the first time", "migrating"):
            with disk.full():
                says_that_it_is_full(server.manage(*server.arguments))
            query(postgres.url("cramped"), "SELECT 1")
    finally:
        query(postgres.url(), "DROP DATABASE cramped WITH (FORCE)")
        query(postgres.url(), "DROP TABLESPACE cramped")
