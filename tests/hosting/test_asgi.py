"""`config.asgi:application` under a server of somebody else's, with nothing of ours around it."""

import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.harness.api import ApiTable, ok
from tests.harness.server import ROOT, Server, eventually

TAKE_ONE = {"type": "take", "count": 1}
COMMANDS = {
    "daphne": "daphne --bind 127.0.0.1",
    "uvicorn": "uvicorn --host 127.0.0.1 --lifespan on",
    "uvicorn without lifespan": "uvicorn --host 127.0.0.1 --lifespan off",
}
WITH_A_CUE = ["daphne", "uvicorn"]


class Bare(Server):
    def __init__(self, folder, name, **environment):
        program, *options = COMMANDS[name].split()
        command = [sys.executable, "-m", program]
        super().__init__(folder, command=command, PYTHONPATH=str(ROOT), **environment)
        self.arguments = [*options, "--port", str(self.port), "config.asgi:application"]


class Unvisited(Bare):
    def _answers(self):
        return True


def stored_version(folder):
    with closing(sqlite3.connect(folder / "kitchentable.sqlite3")) as database:
        return database.execute("SELECT max(version) FROM games_entry").fetchone()[0]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("name", COMMANDS)
def test_it_pushes_moves_and_runs_bots_and_takes_its_workers_with_it(tmp_path, name):
    if name not in WITH_A_CUE:
        assert Server(tmp_path).manage("migrate").returncode == 0
    with Bare(tmp_path, name) as server:
        table = ApiTable.open(server, "acorns", ["person", "sharp"])
        version = table.next_turn()["version"]
        with table.socket() as spectator:
            spectator.receive("table")
            ok(table.move(0, TAKE_ONE))
            pushed = [spectator.receive("table")["version"] for _ in range(2)]
        assert pushed == [version + 1, version + 2]
        assert table.play()["status"] == "finished"
        workers = psutil.Process(server.process.pid).children(recursive=True)
        assert workers
    eventually(lambda: all(map(is_gone, workers)))
    assert "Traceback" not in server.output
    if name in WITH_A_CUE:
        assert not (tmp_path / "kitchentable.sqlite3-wal").exists()


@pytest.mark.parametrize("name", WITH_A_CUE)
def test_a_bot_that_was_due_before_a_restart_moves_without_a_visitor(tmp_path, name):
    with Server(tmp_path, KITCHENTABLE_BOT_PACE="3600") as before:
        table = ApiTable.open(before, "acorns", ["person", "random"])
        if table.snapshot()["to_act"] == [0]:
            ok(table.move(0, TAKE_ONE))
    version = stored_version(tmp_path)
    with Unvisited(tmp_path, name):
        eventually(lambda: stored_version(tmp_path) > version)


@pytest.mark.parametrize("name", WITH_A_CUE)
def test_a_database_that_cannot_be_used_ends_it_with_the_fix(tmp_path, name):
    (tmp_path / "kitchentable.sqlite3").write_text("Dear Oma, " * 100)
    with Unvisited(tmp_path, name) as server:
        eventually(lambda: server.process.poll() is not None)
    assert "kitchentable restore" in server.output
    assert "Traceback" not in server.output


BREAKING = """
import asyncio, sys
import django
django.setup()
from games.tables.background import purging
async def run():
    await asyncio.sleep(0.1)
    raise RuntimeError("out of order")
purging.run = run
from config.cli import main
main()
"""


def test_serve_ends_when_the_background_work_fails(tmp_path):
    server = Server(tmp_path, command=[sys.executable, "-c", BREAKING], PYTHONPATH=str(ROOT))
    done = server.manage(*server.arguments)
    assert done.returncode == 1
    assert "out of order" in done.stderr
    assert done.stderr.endswith("The server broke down: start it again; no move is lost.\n")


ONCE = """
import asyncio
from config.asgi import application
from games.tables.storage import news
from games.web import runtime

async def main():
    inbox, outbox = asyncio.Queue(), asyncio.Queue()
    inbox.put_nowait({"type": "lifespan.startup"})
    lifespan = asyncio.create_task(application({"type": "lifespan"}, inbox.get, outbox.put))
    await outbox.get()
    await asyncio.sleep(0.01)
    listeners = len(news._listeners)
    by_hand = asyncio.create_task(runtime.run())
    await asyncio.sleep(0.01)
    print(listeners > 0, len(news._listeners) == listeners, by_hand.done())
    inbox.put_nowait({"type": "lifespan.shutdown"})
    await lifespan
    print(len(news._listeners), (await outbox.get())["type"])

asyncio.run(main())
asyncio.run(main())
"""


def test_the_work_runs_once_even_if_a_program_also_starts_it_by_hand(tmp_path):
    done = Server(tmp_path, command=[sys.executable, "-c", ONCE], PYTHONPATH=str(ROOT)).manage()
    assert done.stdout.splitlines() == ["True True False", "0 lifespan.shutdown.complete"] * 2
    assert done.stderr == ""
