"""Bots in worker processes, and what survives a crash."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from random import Random

import psutil
import pytest

from games import catalog
from games.engine import Options
from games.tables.background.bots import Thinkers
from games.tables.sitting import Sitting
from games.tables.table import Player, Table, Turn
from tests.harness.api import ApiTable, ok
from tests.harness.server import Server, eventually


def think(level, patience):
    config = catalog.installed()["acorns"]
    table = Table("CODE", "acorns", "playing", seats=(Player("a", "A"),), turns=(Turn(0, 1, 0),))
    sitting = Sitting(1, table, config, config.game.rules.setup(2, Options(), Random(0)).state)
    thinkers = Thinkers(patience)
    with ThreadPoolExecutor(1) as own_loop:
        action = own_loop.submit(asyncio.run, thinkers.think(sitting, 0, level)).result()
    thinkers.stop()
    return action, sitting.legal(0)


@pytest.mark.parametrize(
    ("level", "patience"), [("no-such-bot", 60), ("sharp", 0)], ids=["fails", "overruns"]
)
def test_a_bot_that_breaks_down_plays_at_random_and_that_is_logged(level, patience, caplog):
    action, legal = think(level, patience)
    assert action in legal
    assert "plays at random" in caplog.text


def test_after_kill_9_every_acknowledged_move_is_there_and_what_was_due_happens(tmp_path, device):
    with Server(tmp_path, KITCHENTABLE_BOT_PACE="3600") as server:
        table = ApiTable.open(server, "lonewolves", ["person", "person"])
        table.play(9)
        before = [table.snapshot(seat) for seat in (0, 1)], table.log(0)
        with_bot = ApiTable.open(server, "acorns", ["person", "sharp"])
        ok(with_bot.move(0, {"type": "take", "count": 2}))
        ok(table.get("hint", table.next_turn()["seat"]))
        with_clock = ApiTable.open(server, "acorns")
        device(with_clock, [0]).do("set_house_rules", values={"clock": 2})
        workers = psutil.Process(server.process.pid).children()
        key = (server.folder / "secret-key").read_text()

        server.kill()
        assert workers
        eventually(lambda: not any(map(is_alive, workers)))
        server.environment["KITCHENTABLE_BOT_PACE"] = "0"
        server.start()

        assert ([table.snapshot(seat) for seat in (0, 1)], table.log(0)) == before
        assert with_bot.next_turn()["view"]["taken"] == [2, 3]
        eventually(lambda: with_clock.snapshot()["view"]["heap"] < 14)
        assert table.play()["status"] == "finished"
        assert (server.folder / "secret-key").read_text() == key


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
