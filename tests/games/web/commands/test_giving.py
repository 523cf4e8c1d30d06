"""One table of commands, as pages and programs give them."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.web.commands.base import TableCommand, Who
from games.web.commands.table import BY_PATH
from tests.harness.api import ApiTable, error_of, http, ok

TAKE = {"type": "take", "count": 1}
FIELDS = {
    "name": "Zoe", "new_name": "Zoe", "level": "gentle", "player": "nobody", "playing": False,
    "values": {}, "agree": True, "text": "hi", "reaction": "wow", "action": TAKE, "game": "acorns",
    "position": 1, "line": 1, "about": None, "person": "nobody", "animal": "frog", "reading": True,
    "bots": None, "option": "small_paws", "on": True,
}  # fmt: skip
ALL = TableCommand.__subclasses__()


def fields_of(command):
    return {field: FIELDS[field] for field in command.__struct_fields__ if field != "id"}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


@pytest.fixture
def lobby(server):
    return ApiTable.open(server, "acorns", ["person"], start=False)


def test_pages_and_programs_are_refused_alike_by_who_they_are(table, device):
    before, guest, onlooker = table.snapshot(), device(table, [1]), device(table)
    paths = {command: path for path, command in BY_PATH.items()}
    for command in ALL:
        fields = fields_of(command)
        if command.who is Who.STAFF:
            assert command not in paths
            assert device(table, [0]).refused(command.tag(), **fields) == "malformed"
        elif command.who is not Who.ANYONE:
            page, seat = (guest, 1) if command.who is Who.HOST else (onlooker, None)
            assert page.refused(command.tag(), **fields) == "forbidden", command
            if command in paths:
                assert error_of(table.post(paths[command], seat, fields)) == (403, "forbidden")
    assert table.snapshot() == before


def test_a_program_takes_a_move_back_with_consent(table):
    for seat in (0, 1):
        ok(table.move(seat, TAKE))
    asked = ok(table.post("take_back", 0))
    assert asked["question"] == {"type": "take_back", "seat": 0, "agreed": []}
    agreed = ok(table.post("answer", 1, {"agree": True}))
    assert (agreed["question"], agreed["view"]["heap"], agreed["to_act"]) == (None, 14, [0])


def test_a_program_sets_the_house_rules(table):
    now = ok(table.post("house", 0, {"hints": False, "clock": 300, "id": "rules"}))
    usual = {"typed_chat": True, "locked": False, "one_room": False}
    assert now["host"] == 0
    assert now["house"].items() >= {"hints": False, "clock": 300, **usual}.items()
    assert error_of(table.post("house", 0, {"colour": "red"})) == (422, "bad_option")


def test_a_program_goes_on_to_the_next_game_with_its_token(table):
    ok(table.post("resign", 0))
    following = ok(table.post("next", 0, {"game": "acorns", "id": "again"}))
    assert following["code"] == table.snapshot()["next"] != table.code
    assert (following["status"], following["seat"]) == ("playing", 1)
    assert ok(table.post("next", 0, {"game": "acorns", "id": "again"})) == following


def test_a_program_names_a_player_by_their_seat(server):
    table = ApiTable.open(server, "acorns", start=False)
    assert ok(table.post("move_up", 0, {"player": 1}))["seat"] == 1
    for nobody in (2, -1):
        assert error_of(table.post("unseat", 0, {"player": nobody})) == (404, "not_found")


def test_a_take_back_that_is_sent_again_undoes_one_move(server, device):
    table = ApiTable.open(server, "acorns", ["person", "random"])
    ok(table.move(0, TAKE))
    heap = table.next_turn()["view"]["heap"]
    ok(table.move(0, TAKE))
    table.next_turn()
    anna = device(table, [0])
    assert anna.do("take_back", id="oops")["id"] == "oops"
    once = table.snapshot()
    anna.connect().do("take_back", id="oops")
    assert table.snapshot() == once
    assert once["view"]["heap"] == heap


def test_a_line_that_is_sent_again_is_said_once_even_after_a_restart(own_server, device):
    table = ApiTable.open(own_server, "acorns")
    anna = device(table, [0])
    anna.do("say", id="1", text="Hello!")
    own_server.kill()
    own_server.start()
    anna.connect().do("say", id="1", text="Hello!")
    device(table, [1]).do("say", id="1", text="Goodbye!")
    assert anna.shows("chat", "Goodbye!").regions["chat"].count("Hello!") == 1


def test_an_id_is_for_one_command_and_a_refusal_does_not_use_it_up(table):
    assert error_of(table.post("resume", 0, {"id": "a"})) == (409, "wrong_status")
    paused = ok(table.post("pause", 0, {"id": "a"}))
    assert ok(table.post("pause", 0, {"id": "a"})) == paused
    assert error_of(table.post("resume", 0, {"id": "a"})) == (409, "id_reused")
    ok(table.post("resume", 0, {"id": "b"}))
    assert ok(table.post("pause", 0, {"id": "a"}))["status"] == "playing"


def test_of_racing_copies_one_seats_a_bot(lobby):
    with ThreadPoolExecutor(6) as pool:
        sent = pool.map(lambda _: lobby.post("seats", 0, {"bot": "gentle", "id": "b"}), range(6))
        assert list(map(ok, sent)) == [{"seat": 1}] * 6
    assert len(lobby.snapshot()["seats"]) == 2


def test_a_resend_gets_its_seats_token_only_if_nobody_could_guess_its_id(lobby):
    ben = {"name": "Ben", "id": uuid.uuid4().hex}
    for _ in range(2):
        lobby.tokens[1] = ok(lobby.post("seats", None, ben))["token"]
        assert lobby.snapshot(1)["seat"] == 1
    assert "token" in ok(lobby.post("seats", None, {"name": "Cleo", "id": "1"}))
    again = ok(lobby.post("seats", None, {"name": "Cleo", "id": "1"}))
    assert again == {"code": lobby.code, "seat": 2}


def test_a_table_that_is_asked_for_twice_is_opened_once(server):
    wish = {"game": "acorns", "name": "Anna", "id": uuid.uuid4().hex}
    first, again = (ok(http.post(f"{server.url}/api/v1/tables", json=wish)) for _ in range(2))
    assert first["code"] == again["code"]
    assert ApiTable(server.url, first["code"], {0: again["token"]}).snapshot(0)["seat"] == 0
