"""A tournament through a crash, a race between processes, and a backup."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.admin import Admin, make_superuser, words
from tests.harness.api import ok
from tests.harness.club import Club, fresh_names
from tests.harness.people import Visitor
from tests.harness.server import Server

DIES_WHILE_DEALING = """
import os, signal, sys, django
django.setup()
from django.core.management import call_command
from games.tables.storage.signals import turn_passed

dealt = []
def die(**_):
    dealt.append(None)
    if len(dealt) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
turn_passed.connect(die)
call_command(*sys.argv[1:])
"""


@pytest.mark.parametrize("on_postgresql", [False, True])
def test_a_kill_while_a_round_is_dealt_leaves_none_of_it(tmp_path, postgres, on_postgresql):
    server = Server(tmp_path, DATABASE_URL=postgres.new_database() if on_postgresql else "")
    make_superuser(server)
    with server, Admin(server) as admin:
        admin.log_in()
        club = Club(admin, fresh_names(8))
        command, server.command = server.command, [sys.executable, "-c", DIES_WHILE_DEALING]
        killed = server.manage("tournament", "next", club.code, PYTHONPATH=str(Path.cwd()))
        server.command = command
        assert killed.returncode == -signal.SIGKILL, killed.stderr
        assert (club.snapshot()["round"], club.snapshot()["tables"]) == (0, [])
        assert "0 playing" in words(admin.get(""))
        tables = club.go_on()
        server.kill()
        server.start()
        assert [table.snapshot(0)["status"] for table in tables] == ["playing"] * 4


def test_organisers_at_two_processes_begin_one_round(pair):
    name = fresh_names(1)[0].replace(" ", "")
    make_superuser(pair[0], name)
    with Admin(pair[0]) as one, Admin(pair[1]) as other, ThreadPoolExecutor() as hands:
        one.log_in(name)
        other.log_in(name)
        club = Club(one, fresh_names(8))
        path = f"tournaments/{club.code}/next/"
        list(hands.map(lambda admin: admin.post(path, after=0).raise_for_status(), (one, other)))
        assert [each["round"] for each in club.snapshot()["tables"]] == [1] * 4


def test_a_tournament_in_mid_round_and_a_party_go_through_backups(postgres, tmp_path):
    backup, first = tmp_path / "games.backup", Server(tmp_path / "first")
    make_superuser(first)
    with first, Admin(first) as admin, Admin(first) as aide, closing(Visitor(first)) as oma:
        admin.log_in()
        aide.log_in(organiser := admin.add_admin("Organise"))
        party = oma.send_form("/party", name="Oma").headers["Location"]
        person = oma.get("/").text.partition("/me?as=")[2][:16]
        oma.send_form(f"{party}/say", person=person, text="Cake!")
        oma.send_form(f"{party}/open", person=person, game="lupos")
        club = Club(aide, fresh_names(5), rounds=3)
        finished, running = club.go_on()
        finished.play()
        running.play(moves=2)
        seen, cookie = club.snapshot(), oma.cookies["kitchentable"]
        first.manage("backup", backup).check_returncode()

    for name, database in ("second", postgres.new_database()), ("third", ""):
        with Server(tmp_path / name, DATABASE_URL=database) as server, Admin(server) as aide:
            for replace in ((), ("--replace",)):  # The second time, each table gets another id.
                server.manage("restore", backup, *replace).check_returncode()
            server.manage("backup", backup).check_returncode()
            aide.log_in(organiser)
            club.admin, club.server = aide, server
            assert club.snapshot() == seen
            assert club.tables()[1].play()["status"] == "finished"
            assert sum(club.points().values()) == 3
            for table in club.go_on():
                ok(table.post("resign", 0))
            assert sum(club.points().values()) == 6
            with closing(Visitor(server, Cookie=f"kitchentable={cookie}")) as oma:
                assert {"Cake!", "Room"} <= set(words(oma.get(party)).split())
