"""A pull when something comes between: a reload, a crash, or a bot that takes the seat."""

import re

from tests.gulogulo.positions import FULL_NEST
from tests.gulogulo.pulling import begin, easiest, run, upwards
from tests.gulogulo.tables import (
    Ready,
    is_buried,
    is_easy,
    name_egg,
    next_frame,
    page_socket,
    steer,
)
from tests.harness.api import ApiTable, ok

CUT_SHORT = "The server was interrupted, so the move that was under way begins again."


def live_frame(screen, where=lambda frame: True):
    while not where(frame := screen.receive("live")["data"]):
        pass
    return frame


def test_a_shared_device_comes_back_to_the_seat_that_pulls_and_marks_it(server, device):
    table = ApiTable.open(server, "gulogulo")
    while table.next_turn()["seat"] == 0:
        table.play(1)
    steal = ok(table.move(1, {"type": "turn_tile"}))["legal"][0]
    sofa = device(table, [0, 1])
    sofa.move(steal)
    live_frame(sofa)

    sofa.connect()

    assert (sofa.shown["seat"], sofa.shown["onTurn"]) == (1, True)
    assert "data-mine" in sofa.regions["board"]
    for screen in (sofa, device(table, surface="tv")):
        assert re.findall(r"seat-(\d) on-turn", screen.regions["seats"]) == ["1"]
    sofa.do("hand_to_bot", player=table.player(1, server))


def test_an_alarm_that_was_shown_stands_after_a_crash(own_server):
    ready = Ready.open(own_server, is_buried)
    with page_socket(ready.table, 0) as tab:
        x, _ = name_egg(tab, ready.table, ready.steal)["paw"]
        tab.send("steer", input=[x, 190])
        next_frame(tab, lambda frame: frame["stage"] == "alarm")
        own_server.kill()
    own_server.start()
    after = ready.table.snapshot()
    assert (after["to_act"], after["view"]["alarms"]) == ([1], [1, 0])


def test_a_pull_that_a_crash_cuts_short_says_so_in_the_nest_and_in_the_log(own_server, device):
    ready = Ready.open(own_server, is_easy)
    anna = device(ready.table, [0])
    anna.move(ready.steal)
    assert "again" not in live_frame(anna)
    assert CUT_SHORT not in anna.log
    own_server.kill()
    own_server.start()
    assert live_frame(anna.connect())["again"]
    assert anna.caught_up().log.count(CUT_SHORT) == 1


def test_a_bot_that_takes_the_seat_in_mid_pull_finishes_it(server, device):
    ready = Ready.open(server, is_easy)
    anna = device(ready.table, [0])
    with page_socket(ready.table, 0) as tab:
        name_egg(tab, ready.table, ready.steal)
        steer(tab, upwards(ready.egg, 2, ready.nest)[:4])
    anna.do("hand_to_bot", player=ready.table.player(0, server))

    assert live_frame(anna, lambda frame: "steered" not in frame)["finisher"] == "bot"
    ready.verdict()


def test_the_bots_own_hand_goes_on_from_where_the_egg_is_and_nobody_steers_it():
    egg = easiest(FULL_NEST)
    pull = begin(egg)
    left = run(pull, upwards(egg, 1), ticks=12)[-1]
    pull.hand_over("sharp")
    frames = run(pull, [(130, 190)] * 300, ticks=450)
    assert abs(frames[0].paw[1] - left.paw[1]) < 10
    assert pull.verdict.alarm is None


def test_a_pull_that_the_careless_hand_finishes_says_so():
    frames = run(begin(easiest(FULL_NEST)))
    assert {frame.finisher for frame in frames if frame.steered} == {None}
    assert {frame.finisher for frame in frames if frame.stage == "lift"} == {"careless"}
