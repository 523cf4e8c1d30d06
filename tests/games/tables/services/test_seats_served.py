"""Seats, take-backs and rematches through the real server."""

from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.server import eventually


def test_a_program_that_keeps_calling_is_not_away_and_takes_its_seat_back(server):
    table = ApiTable.open(server, "acorns")
    table.snapshot(1)
    assert error_of(table.post("hand_to_bot", 0, {"player": 1})) == (403, "forbidden")
    eventually(lambda: table.post("hand_to_bot", 0, {"player": 1}).is_success)
    assert ok(table.post("come_back", 1))["seats"][1]["bot"] is None
    assert error_of(table.post("hand_to_bot", 0, {"player": 1})) == (403, "forbidden")


def test_a_take_back_names_its_versions_and_every_log_strikes_them_out(server, device):
    table = ApiTable.open(server, "acorns")
    version, ben = table.play(2)["version"], device(table, [1])
    (asked,) = ok(table.post("take_back", 0))["questions"]
    assert asked["undoes"] == [version - 1, version]
    ok(table.post("answer", 1, {"agree": True, "about": asked["id"]}))
    assert [entry["version"] for entry in table.log() if entry["undone"]] == asked["undoes"]
    lines = ben.caught_up().lines
    assert [line["version"] for line in lines if line.get("undone")] == asked["undoes"]
    assert lines == ben.connect().lines
    assert http.get(f"{server.url}/t/{table.code}/log").text.count("<del>") == 2


def test_a_request_goes_through_when_the_last_who_kept_silent_leaves(server, device):
    table = ApiTable.open(server, "acorns", ["person"] * 3)
    anna, cleo, new_phone = device(table, [0]), device(table, [2]), device(table)
    new_phone.do("claim_seat", player=table.player(1, server))
    anna.do("answer", agree=True)
    assert table.snapshot()["question"] == {"type": "claim", "seat": 1, "agreed": [0]}
    cleo.leave()
    new_phone.until(lambda: new_phone.shown["seat"] == 1)


def test_opening_the_rematch_is_coming_along(server, device):
    table = ApiTable.open(server, "acorns")
    anna, ben = device(table, [0]), device(table, [1])
    anna.do("set_house_rules", values={"clock": 300})
    ok(table.post("resign", 0))
    code = ok(table.post("next", 0, {"game": "acorns"}))["code"]
    assert 'role="timer"' not in anna.connect(code).regions["seats"]
    ben.connect(code)
    assert "Ben comes along." in anna.shows("seats", 'role="timer"').log


def test_a_resigned_seat_does_not_win_in_the_replay(server):
    table = ApiTable.open(server, "acorns", ["person"] * 3)
    ok(table.post("resign", 0))
    end = table.play()
    replay = ok(table.get("replay"))
    assert (replay["outcome"], replay["places"][0]) == (end["outcome"], 3)
    assert replay["outcome"]["winners"] in ([1], [2], [1, 2])


def test_a_pasted_seats_link_keeps_its_key(server):
    table = ApiTable.open(server, "acorns")
    path = f"/t/{table.code}#seat={table.tokens[1]}"
    for pasted in (f"Your seat: <http://old.example{path}>.", path.replace("#", "%23")):
        assert http.get(f"{server.url}/join", params={"code": pasted}).headers["Location"] == path
