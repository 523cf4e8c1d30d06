"""The commands that a program gives differently from a page."""

import uuid

import pytest

from tests.harness.api import ApiTable, error_of, http, ok

TAKE = {"type": "take", "count": 1}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


def test_a_seat_gets_its_own_link_and_the_host_that_of_a_kept_seat(server):
    lobby = ApiTable.open(server, "acorns", ["person"], start=False)
    ok(lobby.post("prepare_seat", 0, {"name": "Oma"}))
    for seat, body in (0, {}), (1, {"player": 1}):
        link = ok(lobby.post("show_link", 0, body))
        assert link["url"].endswith(f"/t/{lobby.code}#seat={link['token']}")
        lobby.tokens["new"] = link["token"]
        assert lobby.snapshot("new")["seat"] == seat
    for asker, seat in (0, 1), ("new", 0), (None, 0):
        assert error_of(lobby.post("show_link", asker, {"player": seat})) == (403, "forbidden")


def test_a_program_sits_down_by_an_animal(server):
    lobby = ApiTable.open(server, "acorns", ["person"], start=False)
    seats = f"{server.url}/api/v1/tables/{lobby.code}/seats"
    assert error_of(http.post(seats, json={"animal": "unicorn"})) == (422, "bad_option")
    seated = ok(http.post(seats, json={"animal": "owl"}, headers={"Accept-Language": "de"}))
    assert lobby.snapshot()["seats"][seated["seat"]]["name"] == "Eule"


def test_a_program_holds_its_clock_while_somebody_reads(table):
    ok(table.post("house", 0, {"clock": 600}))
    ok(table.post("set_reading", 0, {"reading": True}))
    assert table.log()[-1]["events"] == [{"type": "reads", "name": "Anna"}]


def claim(table, **more):
    asked = table.post("claim_seat", None, {"player": 0, **more})
    assert asked.status_code == 202, asked.text
    table.tokens["new"] = asked.json().get("token")
    return asked.json()


def test_a_program_that_has_lost_its_token_gets_its_seat_once_the_table_agrees(table):
    question = claim(table)["question"]
    assert (table.snapshot("new")["seat"], table.snapshot("new")["legal"]) == (None, [])
    assert error_of(table.move("new", TAKE)) == (403, "forbidden")
    assert error_of(table.post("answer", "new", {"agree": True})) == (403, "forbidden")
    assert error_of(table.post("show_link", "new", {"player": 0})) == (403, "forbidden")
    with table.socket("new") as socket:
        assert socket.receive("table")["seat"] is None
        ok(table.post("answer", 1, {"agree": True, "about": question}))
        socket.receive("table", lambda now: now["seat"] == 0)
    ok(table.move("new", TAKE))
    assert error_of(table.get("", 0)) == (401, "unknown_token")


@pytest.mark.parametrize("who", [1, "new"], ids=["declined", "withdrawn"])
def test_a_claim_that_comes_to_nothing_ends_its_token(table, who):
    id = uuid.uuid4().hex
    assert claim(table, id=id)["question"] == claim(table, id=id)["question"]
    ok(table.post("answer", who, {"agree": False}))
    assert error_of(table.get("", "new")) == (401, "unknown_token")
    assert "token" not in claim(table, id=id)


def test_a_guessable_id_gets_nobody_elses_claim(table):
    assert "token" in claim(table, id="1")
    assert "token" not in claim(table, id="1")
