"""From release 1.0 as it really runs to this one, and back. And this one before newer data."""

import shutil
import sqlite3
import sys
import tomllib
from contextlib import closing

import pytest

from tests.conftest import require
from tests.games.web.openapi.fuzzing import tournaments_at
from tests.games.web.views.test_tv import path_on, where_to
from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, http, ok
from tests.harness.club import Club, fresh_names
from tests.harness.people import Visitor
from tests.harness.release import old_server, unpack_release
from tests.harness.server import ROOT, Server
from tests.hosting.cluster import through
from tests.stored.test_stored import cut_to

GAMES = ("gulogulo", "insania", "lonewolves", "lupos", "wowars")


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The command of release 1.0."""
    require(shutil.which("git"), "This test needs git: apt install git")
    command = unpack_release(tmp_path_factory.mktemp("released"))
    return require(command, "This test needs the whole history: git fetch --unshallow")


def seen_at(table):
    return {"snapshots": list(map(table.snapshot, table.tokens)), "log": table.log(0)}


def upgrade(server):
    server.kill()  # So that SQLite's log is still beside its file.
    server.command = [sys.executable, str(ROOT / "manage.py")]
    server.start()


def uses_all_that_is_new(server, old_table):
    with closing(Visitor(server)) as tv, closing(Visitor(server)) as phone:
        phone.send_form(path_on(tv), table=old_table.code)
        assert where_to(tv) == f"/t/{old_table.code}/tv"
        assert phone.send_form("/party", name="Oma").is_redirect
    for code in tournaments_at(server):
        assert ok(http.get(f"{server.url}/api/v1/tournaments/{code}"))["round"] == 1
    server.manage("backup", "upgraded.backup").check_returncode()


def test_games_in_progress_on_a_running_1_0_go_on_after_the_upgrade(released, tmp_path, device):
    with old_server(tmp_path / "data", released, KITCHENTABLE_BOT_PACE="600") as server:
        assert http.get(f"{server.url}/api/v1/openapi.json").status_code == 404
        tables = [ApiTable.open(server, game) for game in GAMES]
        for table in tables[1:]:
            table.play(5)
        waiting = ApiTable.open(server, "lonewolves", ["person", "gentle"])
        while legal := (now := waiting.snapshot(0))["legal"]:
            ok(waiting.move(0, legal[0]))
        browser = device(tables[2], [1])
        before = list(map(seen_at, tables))

        server.environment["KITCHENTABLE_BOT_PACE"] = "0"
        upgrade(server)
        assert cut_to(list(map(seen_at, tables)), before) == before
        assert browser.connect().shown["seat"] == 1
        assert waiting.next_turn()["version"] > now["version"]
        for table, then in zip(tables, before, strict=True):
            assert table.play(2)["version"] >= then["snapshots"][0]["version"] + 2
        assert tables[2].play()["status"] == "finished"
        uses_all_that_is_new(server, tables[3])

    (copy,) = server.folder.glob("kitchentable-before-*.sqlite3")
    assert f"A copy from before is in {copy}" in server.output
    back = old_server(tmp_path / "back", released, KITCHENTABLE_BOT_PACE="600")
    shutil.copy(copy, back.folder / "kitchentable.sqlite3")
    with back:
        assert [seen_at(through(back, table)) for table in tables] == before


def test_postgresql_is_backed_up_first_in_a_file_that_1_0_restores(released, tmp_path, postgres):
    with old_server(tmp_path / "data", released, DATABASE_URL=postgres.new_database()) as server:
        make_superuser(server)
        table = ApiTable.open(server, "lonewolves")
        table.play(5)
        before = seen_at(table)
        upgrade(server)
        assert table.play()["status"] == "finished"
        uses_all_that_is_new(server, table)

    (copy,) = server.folder.glob("before-upgrade-*.backup")
    back = old_server(tmp_path / "back", released, DATABASE_URL=postgres.new_database())
    back.manage("restore", copy).check_returncode()
    with back, Admin(back) as admin:
        assert seen_at(through(back, table)) == before
        admin.log_in()
        assert table.code in admin.get("games/table/").text


@pytest.mark.parametrize("last", ["0004", "0005"])
def test_the_copy_of_a_half_migrated_postgresql_restores(tmp_path, postgres, last):
    with Server(tmp_path / "data", DATABASE_URL=postgres.new_database()) as server:
        table = ApiTable.open(server, "lonewolves")
        table.play(3)
        before = seen_at(table)
    server.manage("migrate", "games", last).check_returncode()
    copy = server.manage("migrate").stdout.partition("is in ")[2].partition(".\n")[0]
    back = Server(tmp_path / "back")
    back.manage("restore", copy).check_returncode()
    with back:
        assert seen_at(through(back, table)) == before


def test_a_backup_that_is_made_before_a_later_migration_keeps_a_tournaments_organiser(tmp_path):
    first, second = Server(tmp_path / "first"), Server(tmp_path / "second")
    make_superuser(first)
    with first, Admin(first) as admin, Admin(first) as aide:
        admin.log_in()
        aide.log_in(organiser := admin.add_admin("Organise"))
        club = Club(aide, fresh_names(2))
    with closing(sqlite3.connect(first.folder / "kitchentable.sqlite3")) as database, database:
        database.execute("DELETE FROM django_migrations WHERE name = '0005_tvs'")  # So one is due.
    first.manage("backup", backup := tmp_path / "games.backup").check_returncode()
    make_superuser(second, "somebody-with-the-first-id")
    second.manage("restore", backup).check_returncode()
    with second, Admin(second) as club.admin:
        club.admin.log_in(organiser)
        assert club.page().status_code == 200


def test_migrating_by_hand_makes_a_copy_too(tmp_path):
    server = Server(tmp_path)
    assert "A copy" not in server.manage("migrate", "games", "0001").stdout
    assert "A copy from before is in" in server.manage("migrate").stdout
    assert "A copy" not in server.manage("migrate").stdout
    assert len(list(tmp_path.glob("kitchentable-before-*"))) == 1


def test_newer_data_is_refused_with_one_sentence_and_left_as_it_is(tmp_path):
    server, file = Server(tmp_path), tmp_path / "kitchentable.sqlite3"
    server.manage("migrate").check_returncode()
    server.manage("backup", "games.backup").check_returncode()
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'games', '0999_later', '2099-01-01')"
        )
    stored = file.read_bytes()
    (tmp_path / "names.txt").write_text("Ada\nBo\n")
    for command in (
        " ".join(server.arguments),
        "backup b",
        "restore games.backup",
        "migrate",
        "link Ada",
        "housepassword --off",
        "tournament open lonewolves names.txt",
        "tournament next CCCCCC",
        "createsuperuser --noinput --username oma --email oma@example.org",
    ):
        done = server.manage(*command.split())
        (sentence,) = done.stderr.splitlines()
        assert (done.returncode, "from a newer Kitchen Table" in sentence) == (1, True)
    assert file.read_bytes() == stored


def test_the_version_is_the_packages_and_needs_no_data_folder(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    done = Server(tmp_path).manage("--version", KITCHENTABLE_DATA=str(tmp_path / "never"))
    assert done.stdout == f"kitchentable {version}\n"
    assert not (tmp_path / "never").exists()
