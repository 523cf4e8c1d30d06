"""How long bots wait, and clocks that wait for an introduction."""

from dataclasses import replace

import pytest
from acorns.game import GAME

from games import catalog
from games.engine import Event
from games.tables import clocks
from games.tables.errors import BadOption
from games.tables.services import host_controls, next_game, reading, standins
from games.tables.table import STRETCH
from tests.games.tables.playing import begin, move, table_at

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def usual_pace(settings, later):
    settings.BOT_PACE = clocks.USUAL_WAIT


def bots_wait(code):
    """If a bot had the seat that is on turn."""
    table = table_at(code)
    turn = table.turns[0]
    return clocks.duty_for(table.with_player(turn.seat, bot="gentle"), turn).at - turn.began


@pytest.mark.parametrize("pace", STRETCH)
def test_in_a_game_that_does_not_time_its_events_bots_wait_as_ever_times_the_pace(pace):
    code, (anna, _ben) = begin("acorns")
    host_controls.set_house_rules(code, anna, {"pace": pace})
    move(code)
    assert bots_wait(code) == pytest.approx(1.5 * STRETCH[pace])


def test_a_bot_follows_a_trivial_move_sooner_than_ever_and_waits_for_a_verdict():
    code, _ = begin("wowars", 3)
    waits = []
    for _ in range(32):
        move(code)
        waits.append(bots_wait(code))
    chosen, heard, *_, verdict, next_chosen = waits
    assert chosen == next_chosen == pytest.approx(clocks.BREATH)
    assert 2 < heard < 3
    assert 8 < verdict == max(waits)


def test_at_a_bot_pace_of_zero_no_bot_waits(settings):
    code, _ = begin("wowars")
    move(code), move(code)
    settings.BOT_PACE = 0
    assert bots_wait(code) == 0


def test_an_event_that_not_everybody_may_know_adds_nothing_to_the_wait():
    game = replace(GAME, watching=lambda event: 2)
    assert game.seconds_to_watch([Event(), Event(audience=(0,)), Event()]) == 4


def test_each_of_our_games_times_its_events():
    untimed = [slug for slug, config in catalog.installed().items() if not config.game.watching]
    assert untimed == ["acorns"]


def test_an_unknown_pace_is_refused():
    code, (anna, _ben) = begin()
    with pytest.raises(BadOption):
        host_controls.set_house_rules(code, anna, {"pace": "fast"})


def timed():
    code, players = begin()
    host_controls.set_house_rules(code, players[0], {"clock": 15})
    return code, *players


def left(code):
    return clocks.seconds_left(table_at(code), 0)


def test_a_clock_starts_once_its_player_has_read_the_introduction(later):
    code, anna, _ben = timed()
    reading.set_reading(code, {anna}, True)
    later(60)
    assert left(code) > 15
    reading.set_reading(code, {anna}, False)
    assert left(code) == pytest.approx(15)


def test_no_clock_waits_for_another_players_reading():
    code, _anna, ben = timed()
    reading.set_reading(code, {ben}, True)
    assert left(code) == pytest.approx(15)


def test_nobody_holds_a_clock_for_good_and_a_rematch_begins_afresh(later):
    code, anna, ben = timed()
    for _ in range(reading.MOST_OFTEN):
        reading.set_reading(code, {anna}, True)
        later(reading.LONGEST + 5)
        assert left(code) == pytest.approx(10)
    reading.set_reading(code, {anna}, True)
    assert left(code) == pytest.approx(10)
    standins.resign(code, ben)
    rematch = table_at(next_game.go_on(code, anna, "acorns"))
    assert reading.may_read(rematch, rematch.member(anna))


def test_without_a_clock_reading_leaves_no_trace():
    code, (anna, _ben) = begin()
    assert table_at(code) == reading.set_reading(code, {anna}, True).table
