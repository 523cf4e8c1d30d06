"""A game in which everybody moves when they have time."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import models
from games.people.models import Person
from games.tables import clocks
from games.tables.background import purging
from games.tables.errors import BadOption, Forbidden, TooFast, WrongStatus
from games.tables.services import (
    host_controls,
    lobby,
    next_game,
    nudging,
    presence,
    seating,
    standins,
    succession,
)
from games.tables.storage import store
from games.tables.table import DAY
from tests.games.tables.playing import begin, html_for, move, shown_to, table_at

pytestmark = pytest.mark.django_db


def house(code, **changes):
    return host_controls.set_house_rules(code, table_at(code).host, changes).table.house


def test_nobody_is_away_and_the_host_stays_host(settings):
    settings.AWAY_AFTER = 0
    code, (anna, ben) = begin()
    house(code, over_days=True)
    for here in ({anna, ben}, {ben}):
        presence.record(code, store.load(code).id, here)
    succession.replace_absent_host(code)
    assert table_at(code).host == anna
    with pytest.raises(Forbidden):
        standins.hand_to_bot(code, ben, anna)


def test_the_clock_counts_in_whole_days():
    code, _ = begin()
    house(code, clock=30)
    assert house(code, over_days=True).clock == DAY
    assert house(code, clock=3 * DAY).clock == 3 * DAY
    assert clocks.seconds_left(table_at(code), 0) > 2 * DAY
    assert house(code, over_days=False).clock == 0
    with pytest.raises(BadOption):
        house(code, clock=DAY + 1)


def test_even_its_lobby_is_never_purged():
    kept, purged = (lobby.open_table("acorns", "Anna", {})[0].table.code for _ in range(2))
    house(kept, over_days=True)
    models.Table.objects.update(changed_at=timezone.now() - timedelta(days=99))
    assert [row.code for row in purging.expired(models.Site())] == [purged]


def test_a_player_is_nudged_rarely_whoever_asks(monkeypatch):
    code, (anna, ben, cleo) = begin("gulogulo", 3)
    house(code, over_days=True)
    with pytest.raises(WrongStatus):
        nudging.nudge(code, anna)
    nudging.nudge(code, ben)
    with pytest.raises(TooFast):
        nudging.nudge(code, cleo)
    monkeypatch.setattr(nudging, "PEACE_OVER_DAYS", 0)
    nudging.nudge(code, cleo)
    assert move(code) == anna


def test_a_rematch_that_waits_for_somebody_shows_one_banner():
    code, (anna, ben) = begin()
    house(code, over_days=True)
    standins.resign(code, ben)
    rematch = next_game.go_on(code, anna, "acorns")
    assert html_for(rematch, {anna}, "banner").count('class="banner') == 1
    assert shown_to(rematch, {anna}, "banner").startswith("Ben can move later.")


def test_a_reminder_is_in_the_language_of_whoever_gets_it():
    mamie = Person.objects.create(name="Mamie", animal="fox", language="fr")
    sitting, host = lobby.open_table("acorns", mamie.name, {}, mamie.face)
    code = sitting.table.code
    tom = seating.join(code, "Tom")[1]
    house(code, over_days=True)
    lobby.start(code, host)
    assert shown_to(code, {tom}, "banner").endswith("Copy a reminder")
    assert 'data-message="Mamie, un coup attend' in html_for(code, {tom}, "banner")


def test_confetti_falls_for_all_but_who_has_lost():
    code, (anna, ben) = begin()
    standins.resign(code, ben)
    devices = ({anna}, {anna, ben}, set(), {ben})
    shown = ["confetti" in html_for(code, players, "ending") for players in devices]
    assert shown == [True, True, True, False]
