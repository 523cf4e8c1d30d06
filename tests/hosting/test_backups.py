"""`backup` and `restore`, between SQLite and PostgreSQL."""

import gzip
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from threading import Event

import pytest

from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, error_of, ok
from tests.harness.server import PATIENCE, Server
from tests.hosting.cluster import through


def succeeds(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(done):
    assert done.returncode != 0
    (sentence,) = done.stderr.splitlines()
    return sentence


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A running server with one table, and a backup from four moves into its game."""
    with Server(tmp_path_factory.mktemp("saved")) as server:
        table = ApiTable.open(server, "lonewolves")
        table.play(4)
        succeeds(server.manage("backup", "games.backup"))
        yield server, table, server.folder / "games.backup"


def test_games_saved_on_sqlite_are_finished_on_postgresql_with_the_same_links(
    own_server, postgres, tmp_path, device
):
    make_superuser(own_server)
    tables = [ApiTable.open(own_server, game) for game in ("lonewolves", "wowars", "lupos")]
    for table in tables:
        table.play(9)
    seen = [[table.snapshot(seat) for seat in (0, 1)] + table.log(0) for table in tables]
    assert "Saved 3 tables" in succeeds(own_server.manage("backup", tmp_path / "games.backup"))

    moved = Server(tmp_path / "moved", DATABASE_URL=postgres.new_database())
    assert "Restored 3 tables" in succeeds(moved.manage("restore", tmp_path / "games.backup"))
    with moved, Admin(moved) as admin:
        tables = [through(moved, table) for table in tables]
        assert [
            [table.snapshot(seat) for seat in (0, 1)] + table.log(0) for table in tables
        ] == seen
        assert device(tables[0], [1]).shown["seat"] == 1
        assert [table.play()["status"] for table in tables] == ["finished"] * 3
        assert ApiTable.open(moved, "acorns").play()["status"] == "finished"
        admin.log_in()
        assert tables[0].code in admin.get("games/table/").text

        rematch = ok(tables[0].post("next", 0, {"game": "lonewolves"}))["code"]
        assert rematch in admin.at(tables[0], "delete", sure=tables[0].code).text
        admin.post(f"games/table/{rematch}/delete/", sure=rematch)
        assert tables[0].snapshot()["next"] is None

    said = succeeds(moved.manage("restore", tmp_path / "games.backup", "--replace"))
    assert b"Deleted the table" in gzip.decompress(safety_copy(said).read_bytes())


def test_a_backup_taken_during_play_is_of_one_moment(own_server, tmp_path):
    tables, saving = [], Event()

    def keep_playing():
        for seed in count():
            tables.append(ApiTable.open(own_server, "acorns"))
            tables[-1].play(rng=Random(seed))
            if saving.is_set():
                return

    tables.append(ApiTable.open(own_server, "acorns"))
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        done = own_server.manage("backup", tmp_path / "games.backup")
        saving.set()
        playing.result()
    kept = int(succeeds(done).split()[1])
    assert kept > 1

    copy = Server(tmp_path / "copy")
    succeeds(copy.manage("restore", tmp_path / "games.backup"))
    with copy:
        for table in tables[:kept]:
            version, log = through(copy, table).snapshot()["version"], through(copy, table).log()
            assert log == table.log()[:version]


def test_restore_overwrites_tables_only_when_asked_and_saves_them_first(saved):
    server, table, backup = saved
    at_the_backup = table.snapshot(0)
    later, newer = table.play(4), ApiTable.open(server, "acorns")
    assert "--replace" in refusal(server.manage("restore", backup))
    assert table.snapshot() == later

    assert "before-restore" in succeeds(server.manage("restore", backup, "--replace"))
    assert table.snapshot(0) == at_the_backup
    assert error_of(newer.get()) == (404, "not_found")

    (before,) = server.folder.glob("before-restore-*.backup")
    succeeds(server.manage("restore", before, "--replace"))
    assert (table.snapshot(), newer.snapshot()["status"]) == (later, "playing")


def one_bit_flipped(whole):
    middle = len(whole) // 2
    return whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :]


def rewritten(old, new):
    return lambda whole: gzip.compress(gzip.decompress(whole).replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda whole: whole[:-9], "is damaged"),
        (lambda whole: b"", "is damaged"),
        (one_bit_flipped, "is damaged"),
        (rewritten(b'"games.table"', b'"games.key"'), "nothing was changed"),
        (rewritten(b'backup":1', b'backup":2'), "from a newer Kitchen Table"),
    ],
    ids=["cut short", "empty", "one bit flipped", "without its tables", "from a newer version"],
)
def test_a_spoiled_backup_is_refused_and_changes_nothing(saved, tmp_path, spoil, told):
    server, table, backup = saved
    before = table.snapshot()
    (tmp_path / "spoiled").write_bytes(spoil(backup.read_bytes()))
    assert told in refusal(server.manage("restore", tmp_path / "spoiled", "--replace"))
    assert table.snapshot() == before


def test_a_backup_never_takes_the_place_of_another_kind_of_file(saved, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Oma")
    assert "choose another file name" in refusal(saved[0].manage("backup", letter))
    assert letter.read_text() == "Dear Oma"


def test_a_safety_copy_never_takes_the_place_of_an_earlier_one(saved):
    server, _, backup = saved
    now = datetime.now()
    moments = (now + timedelta(seconds=ahead) for ahead in range(PATIENCE))
    earlier = [server.folder / f"before-restore-{each:%Y%m%d-%H%M%S}.backup" for each in moments]
    for copy in earlier:
        copy.write_bytes(backup.read_bytes())
    ApiTable.open(server, "acorns")
    said = succeeds(server.manage("restore", backup, "--replace"))
    assert {copy.read_bytes() for copy in earlier} == {backup.read_bytes()}
    assert safety_copy(said).read_bytes() != backup.read_bytes()


def test_settings_and_the_admins_record_are_saved_first_though_there_is_no_table(saved, tmp_path):
    server = Server(tmp_path)
    make_superuser(server)
    with closing(sqlite3.connect(tmp_path / "kitchentable.sqlite3")) as stored, stored:
        stored.execute(
            "INSERT INTO games_staffaction (at, staff, code, what, sentence, details)"
            " VALUES ('2020-01-01 00:00:00', 'mum', '', 'Set the house password', '', '{}')"
        )
    said = succeeds(server.manage("restore", saved[2]))
    assert b"Set the house password" in gzip.decompress(safety_copy(said).read_bytes())


def safety_copy(said):
    return Path(re.search(r" in (.*\.backup)\.$", said)[1])
