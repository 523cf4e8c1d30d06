import sqlite3
import sys
from contextlib import closing

from tests.harness.api import ApiTable, ok
from tests.harness.server import Server, eventually
from tests.hosting import lagging


def test_with_the_clock_set_back_an_hour_nothing_waits_for_that_hour(tmp_path, device):
    with Server(tmp_path, KITCHENTABLE_BOT_PACE="3600", KITCHENTABLE_AWAY_AFTER="2") as server:
        with_bot = ApiTable.open(server, "acorns", ["person", "gentle"])
        ok(with_bot.move(0, {"type": "take", "count": 2}))
        with_absentee = ApiTable.open(server, "acorns")
        anna, pulling = device(with_absentee, [0]), ApiTable.open(server, "gulogulo")
        device(with_absentee, [1])
        with_clock = ApiTable.open(server, "acorns")
        with closing(sqlite3.connect(tmp_path / "kitchentable.sqlite3")) as database:
            leases = "SELECT 1 FROM games_table WHERE lease_until > 0"
            eventually(lambda: len(database.execute("SELECT 1 FROM games_presence").fetchall()) > 1)
            while not database.execute(leases).fetchall():
                if pulling.snapshot()["to_act"]:
                    pulling.play(1)
        ok(with_clock.post("house", 0, {"clock": 2}))
        server.kill()

        server.command = [sys.executable, lagging.__file__]
        server.environment["KITCHENTABLE_BOT_PACE"] = "0"
        server.start()

        eventually(lambda: with_bot.snapshot()["to_act"] == [0], 30)
        eventually(lambda: with_clock.snapshot()["view"]["heap"] < 14, 30)
        eventually(lambda: pulling.snapshot()["to_act"], 30)
        assert anna.connect().do("hand_to_bot", player=with_absentee.player(1, server))
