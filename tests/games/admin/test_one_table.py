import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from games.tables.services import presence
from tests.harness.admin import words
from tests.harness.api import ApiTable, error_of, ok, open_socket
from tests.harness.server import eventually


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


def announced(device):
    return [line["text"] for line in device.caught_up().lines if line.get("announced")]


def in_database(server, statement, *values):
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3")) as database, database:
        return database.execute(statement, values).fetchall()


def test_a_rewind_brings_back_the_position_and_is_announced(admin, table, device):
    anna = device(table, [0])
    table.play(1)
    then = table.snapshot(1)
    undone = table.play(2)
    listed = admin.get(f"games/table/{table.code}/rewind/")
    assert re.search(r"3 Anna takes \d\. 2 Ben takes \d\. 1 Anna takes", words(listed))
    admin.at(table, "rewind", position=re.findall(r'"position" value="(\d+)"', listed.text)[1])
    now = table.snapshot(1)
    assert (now["view"], now["legal"]) == (then["view"], then["legal"])
    assert error_of(table.move(1, now["legal"][0], version=undone["version"])) == (409, "stale")
    assert announced(anna) == ["mum, an admin, winds the game back."]
    assert "Rewound the game to before move 2" in admin.record(q=table.code)
    assert table.play()["status"] == "finished"


@pytest.mark.parametrize("position", ["", "1", "999", "-4", "9" * 30, "٤"])
def test_a_rewind_to_no_earlier_move_changes_nothing(admin, table, position):
    before = table.play(2)
    assert 'class="error"' in admin.at(table, "rewind", position=position).text
    assert table.snapshot() == before


def test_a_new_link_ends_the_old_ones_and_is_announced(admin, table, device):
    anna = device(table, [0])
    with table.socket(1) as old:
        old.receive("table")
        (new,) = admin.tables_on(admin.at(table, "link", player=admin.player(table, 1)))
        assert old.receive("error")["error"]["code"] == "unknown_token"
    assert new.snapshot(0)["seat"] == 1
    assert announced(anna) == ["mum, an admin, makes a new link for Ben."]
    assert new.tokens[0] not in admin.get("games/staffaction/").text


def test_a_bot_plays_the_seat_that_it_is_put_in(admin, table):
    admin.at(table, "bot", player=admin.player(table, 0), level="gentle")
    assert table.next_turn()["view"]["taken"] == [1, 0]


@pytest.mark.parametrize("what", ["unseat", "bot"])
def test_taking_a_kept_seat_away_asks_first(admin, server, what):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    table.post("prepare_seat", 0, {"name": "Carol"})
    assert admin.page_of(table).text.count('name="ask"') == 3
    form = {"player": admin.player(table, 1), "level": "gentle"}
    assert "Carol loses the seat." in words(admin.at(table, what, ask="", **form))
    assert table.snapshot()["seats"][1]["name"] == "Carol"
    admin.at(table, what, **form)
    assert "Carol" not in [seat["name"] for seat in table.snapshot()["seats"]]


def test_renaming_reaches_the_seats_and_the_chat(admin, table, device):
    anna, ben = device(table, [0]), device(table, [1])
    ben.do("say", text="hello")
    assert "at this table already" in words(
        admin.at(table, "rename", player=admin.player(table, 1), name="anna")
    )
    admin.at(table, "rename", player=admin.player(table, 1), name="<b>Zoë</b>")
    anna.shows("seats", "&lt;b&gt;Zoë").shows("chat", "&lt;b&gt;Zoë")
    assert "<b>Zoë" not in admin.page_of(table).text + admin.get("games/staffaction/").text


def test_a_chat_line_is_removed_from_open_pages(admin, table, device):
    anna = device(table, [0])
    anna.do("say", text="well played")
    anna.do("say", text="you rotten egg")
    anna.shows("chat", "rotten")
    latest = re.search(r'name="line" value="(\d+)"', admin.page_of(table).text)[1]
    admin.at(table, "chat", line=latest)
    anna.until(lambda: "rotten" not in anna.regions["chat"])
    assert "well played" in anna.regions["chat"]
    assert "gone already" in words(admin.at(table, "chat", line=latest))


def test_deleting_asks_first_ends_open_pages_and_stays_on_record(admin, table):
    with table.socket(0) as socket:
        socket.receive("table")
        assert "gone for good" in words(admin.at(table, "delete"))
        assert table.snapshot()["status"] == "playing"
        admin.at(table, "delete", sure=table.code)
        assert socket.receive("error")["error"]["code"] == "not_found"
    assert admin.page_of(table).status_code == table.get().status_code == 404
    assert f"mum {table.code} Deleted the table" in admin.record()


def test_a_finished_table_is_deleted_only_together_with_its_partys_running_game(admin, table):
    ok(table.post("resign", 0))
    rematch = replace(table, code=ok(table.post("next", 0, {"game": "acorns"}))["code"])
    said = words(admin.at(table, "delete", sure=table.code))
    assert f"Its links and cards lead on to table {rematch.code}" in said
    assert table.snapshot(1)["next"] == rematch.code

    both = [table, rematch]
    admin.ticking(both, "delete", sure=f"{table.code} {rematch.code}")
    assert [each.get().status_code for each in both] == [404, 404]


def test_a_superuser_reads_a_spectators_log_even_with_a_seat_at_the_table(admin, server, device):
    table = ApiTable.open(server, "insania")
    table.play(12)
    seated = [device(table, [seat]) for seat in (0, 1)]
    secret = [line["text"] for each in seated for line in each.lines if line.get("secret")]
    public = device(table).log
    assert set(secret) - set(public)
    for each in seated:
        admin.http.cookies.set("kitchentable", each.http.cookies["kitchentable"])
        read = words(admin.page_of(table)) + words(admin.get(f"games/table/{table.code}/rewind/"))
        assert all(line in read for line in public)
        assert not any(line in read for line in set(secret) - set(public))


def test_watching_shows_a_spectators_board_and_is_not_taken_for_the_tv(
    admin, server, table, device
):
    anna = device(table, [0])
    cookie = {"Cookie": f"kitchentable={anna.http.cookies['kitchentable']}"}
    assert f'href="/t/{table.code}/watch"' in admin.page_of(table).text
    path = f"/ws/page/{table.code}"
    with open_socket(server.url, path, origin=server.url, additional_headers=cookie) as watching:
        watching.send("hello", language="en", surface="tv", onlooker=True)
        assert watching.receive("page")["seat"] is None
        device(table, [1])
        eventually(lambda: "Ben here" in words(admin.page_of(table)))
        query = (
            "SELECT player FROM games_presence JOIN games_table t ON t.id = table_id AND code = ?"
        )
        assert (presence.TV,) not in in_database(server, query, table.code)


def test_secrets_take_a_click_and_each_look_is_announced(admin, server, device):
    table = ApiTable.open(server, "lonewolves")
    anna, version = device(table, [0]), table.snapshot()["version"]
    assert 'id="board"' not in admin.get(f"games/table/{table.code}/secrets/").text
    assert table.snapshot()["version"] == version
    for looks in (1, 2):
        shown = admin.at(table, "secrets")
        assert 'id="board"' in shown.text
        assert "no-store" in shown.headers["Cache-Control"]
        assert announced(anna) == ["mum, an admin, looks at the game's secrets."] * looks
    assert "Looked at the secrets" in admin.record(q=table.code)
    on_turn = table.next_turn()
    assert table.move(on_turn["seat"], on_turn["legal"][0], version=version).is_success


def test_nothing_stored_can_be_edited(admin, server, table):
    ((pk,),) = in_database(server, "SELECT id FROM games_table WHERE code = ?", table.code)
    before = table.snapshot()
    admin.post(f"games/table/{pk}/change/", status="closed", record="{}", _save="")
    for path in (f"table/{pk}/delete/", "entry/", "key/", "staffaction/1/change/"):
        assert admin.post(f"games/{path}", post="yes").status_code == 404
    assert table.snapshot() == before


def test_a_table_whose_game_is_gone_can_still_be_listed_and_deleted(admin, server, table):
    in_database(
        server,
        "UPDATE games_table SET game = 'ludo', record = replace(record, 'acorns', 'ludo'),"
        " version = version + 1 WHERE code = ?",
        table.code,
    )
    assert "ludo (not installed)" in words(admin.get("games/table/"))
    assert "no longer installed" in words(admin.page_of(table))
    assert f"Deleted table {table.code}" in words(admin.at(table, "delete", sure=table.code))


def test_a_form_that_is_sent_twice_counts_once(server, admin):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    ids = set(re.findall(r'name="command_id" value="(\w+)"', admin.page_of(table).text))
    assert len(ids) == 1
    for _ in range(2):
        admin.at(table, "bot", level="gentle", command_id=min(ids))
    assert len(table.snapshot()["seats"]) == 2
    assert admin.record(q=table.code).count("Put a bot in a free seat") == 1
    admin.at(table, "start", command_id=min(ids))
    assert table.snapshot()["status"] == "playing"
