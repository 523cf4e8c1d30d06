"""What a release has stored opens whole, from its database and from its backup, and plays on."""

import json
import lzma
import re
import sqlite3
from contextlib import closing

import pytest

from tests.harness.api import ApiTable, http, ok
from tests.harness.people import Visitor
from tests.harness.server import Server
from tests.stored.keep import HERE, MOVES_TO_MID_PLAY

RELEASES = sorted(file.parent for file in HERE.glob("*/tables.json.xz"))


def unpacked(file):
    return lzma.decompress(file.read_bytes()).decode()


def from_the_database(release, server):
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3")) as database:
        database.executescript(unpacked(release / "database.sql.xz"))


def from_the_backup(release, server):
    server.manage("restore", release / "games.backup").check_returncode()


def cut_to(now, then):
    """Without the keys that later versions have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


def test_the_first_release_kept_every_game_in_mid_play_and_finished():
    firsts = [table["snapshots"][0] for table in json.loads(unpacked(HERE / "1.0/tables.json.xz"))]
    assert {(first["game"], first["status"]) for first in firsts} == {
        (game, status) for game in MOVES_TO_MID_PLAY for status in ("playing", "finished")
    }


@pytest.mark.parametrize("bring_back", [from_the_database, from_the_backup])
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_stored_tables_open_and_play_on(release, bring_back, tmp_path):
    server = Server(tmp_path)
    bring_back(release, server)
    with server:
        for kept in json.loads(unpacked(release / "tables.json.xz")):
            then = kept["snapshots"][0]
            table = ApiTable(server.url, then["code"], dict(enumerate(kept["tokens"])))
            now = {"snapshots": list(map(table.snapshot, table.tokens)), "log": table.log(0)}
            assert cut_to(now, kept) == {key: kept[key] for key in now}

            cookie = {"Cookie": f"kitchentable={kept['cookie']}"}
            page = http.get(f"{server.url}/t/{table.code}", headers=cookie).text
            assert "Zoë, 李明 and &lt;b&gt;=1+1" in page
            assert "Move to another device" in page
            if then["status"] == "playing":
                assert table.play(6)["version"] >= then["version"] + 6
            else:
                assert ok(table.get("replay"))["outcome"] == then["outcome"]
        if release.name == "1.0":
            finished_games_reach_the_album(server, kept)
        else:
            people_are_as_they_were(server, json.loads(unpacked(release / "people.json.xz")))
    assert "Traceback" not in server.output


def finished_games_reach_the_album(server, kept):
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3")) as database:
        games = {game for (game,) in database.execute("SELECT game FROM games_result")}
    assert games == MOVES_TO_MID_PLAY.keys()
    with closing(Visitor(server)) as browser:
        browser.cookies.delete("kitchentable")
        browser.cookies.set("kitchentable", kept["cookie"], browser.base_url.host)
        assert "Yes, I am Anna" in browser.get("/").text
        browser.send_form("/me/adopt", name="Anna")
        (picture,) = re.findall(r'<iframe src="([^"]+)"', browser.get("/me").text)
        assert browser.get(picture).status_code == 200


def people_are_as_they_were(server, kept):
    for token, then in kept["people"].items():
        now = ok(http.get(f"{server.url}/api/v1/me", headers={"Authorization": f"Bearer {token}"}))
        assert cut_to(now, then) == then
    cookie = {"Cookie": f"kitchentable={kept['cookie']}"}
    assert "1 game with Anna" in http.get(f"{server.url}/me", headers=cookie).text
    oma = next(iter(kept["people"].values()))["id"]
    data = ok(http.get(f"{server.url}/me/{oma}/data", headers=cookie))
    assert data["push_services"] == ["127.0.0.1"]
