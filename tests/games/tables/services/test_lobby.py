"""What the host does before the start."""

import pytest

from tests.harness.api import ApiTable, error_of, ok


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns", ["person", "person", "gentle"], start=False)


def names(table):
    return [seat["name"] for seat in table.snapshot()["seats"]]


def test_reordering_picks_who_starts_and_tokens_follow_their_players(server, table, device):
    device(table, [0]).do("host_player", verb="move_up", player=table.player(1, server))
    ok(table.post("start", 0))
    assert names(table) == ["Ben", "Anna", "Pip"]
    assert (table.snapshot(1)["seat"], table.snapshot()["to_act"]) == (0, [0])


def test_the_host_removes_bots_and_players_and_a_guest_cannot(server, table, device):
    anna, ben = device(table, [0]), device(table, [1])
    assert ben.refused("seat", verb="unseat", player=table.player(2, server)) == "forbidden"
    anna.do("seat", verb="unseat", player=table.player(2, server))
    anna.do("seat", verb="unseat", player=table.player(1, server))
    assert names(table) == ["Anna"]
    assert error_of(table.get("", 1)) == (401, "unknown_token")


def test_a_prepared_seat_has_its_own_link(server, table, device):
    anna = device(table, [0])
    anna.do("prepare_seat", name="Oma")
    oma = table.player(3, server)
    assert device(table, [1]).refused("show_link", player=oma) == "forbidden"
    table.tokens[3] = anna.do("show_link", player=oma)["url"].partition("#seat=")[2]
    assert device(table, [3]).shown["seat"] == 3
    assert anna.refused("show_link", player=oma) == "forbidden"


def test_the_host_can_host_without_playing(table, device):
    device(table, [0]).do("set_playing", playing=False)
    started = ok(table.post("start", 0))
    assert (names(table), started["seat"], started["legal"]) == (["Ben", "Pip"], None, [])
    assert started["view"]["buried"] == [None, None]


def test_a_locked_table_seats_nobody(table, device):
    device(table, [0]).do("set_house_rules", values={"locked": True})
    assert error_of(table.post("seats", None, {"name": "Dario"})) == (403, "forbidden")


def test_options_reach_the_game(server, device):
    table = ApiTable.open(server, "lupos", ["person"], start=False)
    anna = device(table, [0])
    assert anna.refused("set_options", values={"difficulty": "hard"}) == "bad_option"
    anna.do("set_options", values={"difficulty": "pack"})
    ok(table.post("start", 0))
    ok(table.post("resign", 0))
    assert ok(table.get("replay"))["options"]["difficulty"] == "pack"


def test_an_option_for_one_seat_moves_with_its_player(server, device):
    table = ApiTable.open(server, "gulogulo", options={"small_paws": [1]}, start=False)
    device(table, [0]).do("host_player", verb="move_up", player=table.player(1, server))
    ok(table.post("start", 0))
    ok(table.post("resign", 0))
    assert ok(table.get("replay"))["options"]["small_paws"] == [0]


def test_one_seats_switch_leaves_the_others_as_they_are(server, device):
    table = ApiTable.open(server, "gulogulo", ["person"] * 3, {"small_paws": True}, start=False)
    anna, switch = device(table, [0]), {"player": table.player(1, server), "on": False}
    assert (
        device(table, [1]).refused("set_seat_option", option="small_paws", **switch) == "forbidden"
    )
    for option in ("faster", "wings"):
        assert anna.refused("set_seat_option", option=option, **switch) == "bad_option"
    anna.do("set_seat_option", option="small_paws", **switch)
    ok(table.post("start", 0))
    for seat in (0, 1):
        ok(table.post("resign", seat))
    assert ok(table.get("replay"))["options"]["small_paws"] == [0, 2]
