"""A start that cannot work ends with one sentence that names the fix."""

import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.harness.server import ROOT, Server, free_port


def complaint(server, *arguments, **environment):
    done = server.manage(*server.arguments, *arguments, **environment)
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


def test_a_port_in_use(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"choose another with --port {server.port + 1}" in complaint(server)


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    said = complaint(Server(tmp_path), KITCHENTABLE_DATA=str(tmp_path / "file" / "data"))
    assert "set KITCHENTABLE_DATA to a folder that you may write to" in said


def test_a_database_that_cannot_be_reached(tmp_path):
    pytest.importorskip("psycopg")
    url = f"postgres://oma:secret@127.0.0.1:{free_port()}/games"
    said = complaint(Server(tmp_path), DATABASE_URL=url)
    assert "start PostgreSQL, or correct DATABASE_URL" in said
    assert "secret" not in said


def test_a_database_file_that_is_none(tmp_path):
    (tmp_path / "kitchentable.sqlite3").write_text("Dear Oma, " * 100)
    assert "kitchentable restore" in complaint(Server(tmp_path))


def test_a_host_name_that_cannot_be(tmp_path):
    assert "leave --host out" in complaint(Server(tmp_path), "--host", "no..name")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("KITCHENTABLE_URL", "games.example.org/play"),
        ("KITCHENTABLE_BOT_PACE", "slow"),
        ("KITCHENTABLE_TRUSTED_PROXIES", "nginx"),
        ("DATABASE_URL", "mysql://games"),
        ("KITCHENTABLE_BACKUPS_KEPT", "-1"),
        ("REDIS_URL", "localhost:6379"),
    ],
)
def test_a_setting_that_cannot_be_read(tmp_path, name, value):
    assert complaint(Server(tmp_path), **{name: value}).startswith(name)


def test_a_sqlite_file_is_copied_before_it_is_migrated(tmp_path):
    server = Server(tmp_path)
    assert server.manage("migrate", "games", "0005").returncode == 0
    with server:
        (copy,) = tmp_path.glob("kitchentable-before-*.sqlite3")
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute("SELECT DISTINCT app FROM django_migrations").fetchall() == [
            ("games",)
        ]


WITHOUT_POLICIES = """
import asyncio
for name in ("get_event_loop_policy", "set_event_loop_policy"):
    vars(asyncio).pop(name, None)
import django
django.setup()
from games.tables.background import purging
async def run():
    print("The loop is from", type(asyncio.get_running_loop()).__module__, flush=True)
purging.run = run
from config.cli import main
main()
"""


def test_it_runs_on_uvloop_without_the_policies_that_python_3_16_removes(tmp_path):
    command = [sys.executable, "-W", "error", "-c", WITHOUT_POLICIES]
    with Server(tmp_path, command=command, PYTHONPATH=str(ROOT)) as server:
        assert "The loop is from uvloop" in server.output
