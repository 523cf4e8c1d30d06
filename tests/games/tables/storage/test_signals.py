import pytest
from django.db import transaction

from games.tables.services import consent, host_controls, standins
from games.tables.storage import signals
from tests.games.tables.playing import begin, move, table_at

pytestmark = pytest.mark.django_db


@pytest.fixture
def heard():
    told = []

    def turn_passed(seats, **_):
        told.append(seats)

    def game_ended(sitting, **_):
        told.append(sitting.table.outcome or sitting.table.status)

    signals.turn_passed.connect(turn_passed)
    signals.game_ended.connect(game_ended)
    yield told
    signals.turn_passed.disconnect(turn_passed)
    signals.game_ended.disconnect(game_ended)


def test_each_turn_is_heard_once_and_then_the_end(heard):
    code, (anna, _) = begin()
    while table_at(code).status == "playing":
        move(code)
        host_controls.set_house_rules(code, anna, {})
    assert heard == [*[(0,), (1,)] * 7, table_at(code).outcome]


def test_a_take_back_and_the_end_of_a_pause_pass_the_turn(heard):
    code, (anna, _) = begin()
    move(code)
    consent.ask_take_back(code, {anna})
    host_controls.pause(code, anna)
    host_controls.resume(code, anna)
    assert heard == [(0,), (1,), (0,), (0,)]


def test_seats_that_bid_together_are_heard_together_and_not_again(heard):
    code, _ = begin("insania")
    while len(table_at(code).to_act) < 2:
        move(code)
    assert {seat for seats in heard[-2:] for seat in seats} == {0, 1}
    heard.clear()
    move(code, 0)
    assert heard == []


def test_resigning_and_closing_end_a_game_too(heard):
    code, (anna, _) = begin()
    standins.resign(code, anna)
    assert heard[-1].places == (2, 1)
    code, (anna, _) = begin()
    host_controls.close(code, anna)
    assert heard[-1] == "closed"


def test_a_receiver_that_fails_takes_the_move_with_it():
    def refuse(**_):
        raise ZeroDivisionError

    code, _ = begin()
    before = table_at(code)
    signals.turn_passed.connect(refuse)
    try:
        with pytest.raises(ZeroDivisionError), transaction.atomic():
            move(code)
    finally:
        signals.turn_passed.disconnect(refuse)
    assert table_at(code) == before
