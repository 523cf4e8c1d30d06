"""Stores a table of every game, in mid-play and finished, for all later versions to open.

Run it for each release that changes what is stored. Never remake a folder that was released.

python -m tests.stored.keep 1.1
"""

import json
import lzma
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.harness.api import ApiTable, ok
from tests.harness.device import Device
from tests.harness.people import ApiPerson, Visitor, table_of, won_by
from tests.harness.push import PushService
from tests.harness.server import Server

HERE = Path(__file__).parent
MOVES_TO_MID_PLAY = {"gulogulo": 9, "insania": 40, "lonewolves": 15, "lupos": 20, "wowars": 37}


def played(server, game, seats, moves):
    table = ApiTable.open(server, game, seats)
    browser = Device(table, [0])
    browser.do("say", text="Zoë, 李明 and <b>=1+1</b>")
    browser.close()
    while moves and (now := table.next_turn()):
        ok(table.move(now["seat"], ok(table.get("hint", now["seat"]))["action"]))
        moves -= 1
    table.next_turn()
    return {
        "tokens": list(table.tokens.values()),
        "cookie": browser.http.cookies["kitchentable"],
        "snapshots": [table.snapshot(seat) for seat in table.tokens],
        "log": table.log(0),
    }


def family(server, service):
    """Two people with a finished game, one over days, and a subscription."""
    oma, anna = ApiPerson.new(server, "Бабушка", language="de"), ApiPerson.new(server, "Anna")
    won_by(0, "lonewolves", oma, anna)
    table_of("lonewolves", anna, oma, over_days=True).play(3)
    service.subscribe(oma)
    with closing(Visitor(server, oma)) as browser:
        cookie = browser.cookies["kitchentable"]
    return {"cookie": cookie, "people": {each.token: each.me() for each in (oma, anna)}}


def main(release):
    folder = HERE / release
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as data,
        PushService() as service,
        Server(data, KITCHENTABLE_PUSH_ORIGINS=service.origin) as server,
    ):
        people = family(server, service)
        tables = [
            played(server, game, seats, moves)
            for game, some in MOVES_TO_MID_PLAY.items()
            for seats, moves in [(("person", "person"), some), (("person", "random"), 10_000)]
        ]
        server.manage("backup", folder / "games.backup").check_returncode()
        with closing(sqlite3.connect(Path(data) / "kitchentable.sqlite3")) as database:
            dump = "\n".join(database.iterdump())
    (folder / "database.sql.xz").write_bytes(lzma.compress(dump.encode()))
    (folder / "people.json.xz").write_bytes(lzma.compress(json.dumps(people).encode()))
    (folder / "tables.json.xz").write_bytes(lzma.compress(json.dumps(tables).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
