"""A pull on the real server: it is never void, and nothing but the paw can be steered."""

import pytest

from tests.gulogulo.pulling import upwards
from tests.gulogulo.tables import (
    Ready,
    is_buried,
    is_easy,
    name_egg,
    next_frame,
    page_socket,
    steer,
)
from tests.harness.api import error_of, ok
from tests.harness.server import Server

WILD = ["null", '"up"', "[1]", '["1", 2]', "[NaN, 0]", "[1e999, 0]", "[1, 2, 3]", '{"alarm": null}']


def way_out(ready):
    return upwards(ready.egg, 2, ready.nest)


def test_a_program_gets_a_scripted_hand(server):
    ready = Ready.open(server, is_easy)
    named = ok(ready.table.move(0, ready.steal))
    assert (named["to_act"], named["view"]["pull"]["hand"]) == ([], "medium")
    assert len(ready.pictures()) > 3
    assert ready.table.snapshot()["to_act"] == [1]


def test_a_player_who_disconnects_goes_on_from_where_the_egg_is(server):
    ready = Ready.open(server, is_easy)
    with page_socket(ready.table, 0) as tab:
        name_egg(tab, ready.table, ready.steal)
        left = steer(tab, way_out(ready)[:6])
    with page_socket(ready.table, 0) as tab:
        found = next_frame(tab)
        assert (found["stage"], found["paw"]) == ("lift", left["paw"])
        assert found["tick"] > left["tick"]
        steer(tab, way_out(ready)[6:])
    assert ready.verdict()["alarm"] is None


def test_leaving_once_the_eggs_are_falling_does_not_stop_the_alarm(server):
    ready = Ready.open(server, is_buried)
    with page_socket(ready.table, 0) as tab:
        x, _ = name_egg(tab, ready.table, ready.steal)["paw"]
        steer(tab, [(x, 190)])
    assert ready.verdict()["alarm"]


def test_a_second_tab_shares_the_pull_and_cannot_name_another_egg(server):
    ready = Ready.open(server, is_easy)
    other = next(steal for steal in ready.table.snapshot(0)["legal"] if steal != ready.steal)
    with page_socket(ready.table, 0) as first, page_socket(ready.table, 0) as second:
        before = ready.table.snapshot()["version"]
        name_egg(first, ready.table, ready.steal)
        steer(first, way_out(ready)[:6])
        second.send("move", id="again", seat=0, version=before, action=other)
        assert second.receive("error")["id"] == "again"
        assert error_of(ready.table.move(0, other)) == (409, "not_your_turn")
        steer(second, way_out(ready)[6:])
    assert ready.verdict()["alarm"] is None


def test_nobody_else_can_steer_and_nobody_can_send_a_verdict(server):
    ready = Ready.open(server, is_easy)
    with page_socket(ready.table, 0) as mine:
        paw = name_egg(mine, ready.table, ready.steal)["paw"]
        for seat in (1, None):
            with page_socket(ready.table, seat) as other:
                other.send("steer", input=[0, 190])
                other.send("ping")
                other.receive("pong")
                next_frame(other)
                assert (next_frame(other)["stage"], next_frame(other)["paw"]) == ("reach", paw)
        claim = ready.table.move(0, {"type": "verdict", "alarm": None})
        assert claim.is_client_error
        assert ready.pulls() == []
        steer(mine, way_out(ready))
    assert ready.verdict()["alarm"] is None


def test_wild_input_is_refused_or_clamped_and_the_pull_goes_on(server):
    ready = Ready.open(server, is_easy)
    with page_socket(ready.table, 0) as tab:
        paw = name_egg(tab, ready.table, ready.steal)["paw"]
        for text in WILD:
            tab.raw.send(f'{{"type": "steer", "input": {text}}}')
            assert tab.receive("error")["error"]["code"] == "malformed"
        assert next_frame(tab)["stage"] == "reach"
        for _ in range(2000):
            tab.send("steer", input=paw)
        tab.send("steer", input=[-1e300, 1e300])
        assert next_frame(tab, lambda frame: frame["paw"] != paw)["paw"] == [-130, 190]
    ready.verdict()
    assert ready.table.snapshot()["to_act"] == [1]


def test_after_a_crash_the_same_egg_is_pulled_again_from_the_stored_nest(own_server):
    ready = Ready.open(own_server, is_easy)
    with page_socket(ready.table, 0) as tab:
        opening = name_egg(tab, ready.table, ready.steal)
        steer(tab, way_out(ready)[:6])
        own_server.kill()
    own_server.start()
    assert ready.table.snapshot(0)["legal"] == []
    with page_socket(ready.table, 0) as tab:
        again = next_frame(tab)
        assert (again["egg"], again["picture"]) == (ready.egg, opening["picture"])
        steer(tab, way_out(ready))
    assert ready.verdict()["alarm"] is None


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.long
def test_two_server_processes_commit_a_pull_once(tmp_path, crash):
    slow = {"KITCHENTABLE_BOT_PACE": "1"}
    with Server(tmp_path, **slow) as one, Server(tmp_path, **slow) as other:
        ready = Ready.open(one, is_buried)
        named = ok(ready.table.move(0, ready.steal))
        if crash:
            one.kill()
        ready.table.url = other.url
        ready.verdict()
        after = ready.table.snapshot()
        assert (after["to_act"], after["view"]["pull"]) == ([1], None)
        assert sum(after["view"]["stolen"] + after["view"]["alarms"]) == 1
        assert after["version"] > named["version"]
