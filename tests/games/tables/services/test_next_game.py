"""Who sits at the next table, who hosts it, and how it waits for them."""

import pytest

from games import catalog
from games.tables import clocks
from games.tables.errors import Forbidden
from games.tables.services import host_controls, lobby, next_game, seating, standins, succession
from games.tables.storage import store
from games.tables.table import Staff
from tests.games.tables.playing import begin, here, html_for, shown_to, table_at

pytestmark = pytest.mark.django_db


def finish(code):
    for player in table_at(code).seats[::-1]:
        if table_at(code).status == "playing" and not player.bot:
            standins.resign(code, player.id)


@pytest.mark.parametrize("slug", catalog.installed())
def test_no_clock_runs_for_somebody_who_still_reads_the_result(slug, later, settings):
    code, players = begin(slug)
    host_controls.set_house_rules(code, players[0], {"clock": 15})
    finish(code)
    rematch = next_game.go_on(code, Staff("mum"), slug)
    table = table_at(rematch)
    seat = table.to_act[0]
    asker, reader = (table.seats[each].id for each in (1 - seat, seat))
    seating.arrive(rematch, asker)

    later(2 * settings.AWAY_AFTER)
    assert clocks.seconds_left(table_at(rematch), seat) is None
    assert "to come along from the last game." in shown_to(rematch, {asker}, "banner")
    with pytest.raises(Forbidden):
        standins.hand_to_bot(rematch, asker, reader)
    assert clocks.seconds_left(seating.arrive(rematch, reader).table, seat) == pytest.approx(15)


def test_a_bot_may_play_for_somebody_who_never_comes_along(later, settings):
    code, (anna, ben) = begin()
    host_controls.set_house_rules(code, anna, {"clock": 15})
    finish(code)
    rematch = next_game.go_on(code, anna, "acorns")
    assert clocks.next_duty(table_at(rematch)) is None
    later(4 * settings.AWAY_AFTER)
    assert shown_to(rematch, {anna}, "banner") == "Ben is away. Let a bot play"
    assert clocks.next_duty(standins.hand_to_bot(rematch, anna, ben).table).seat == 0


@pytest.mark.parametrize("slug", ["acorns", "lupos"])
def test_the_host_stays_host_when_a_guest_goes_on_unless_they_never_come(slug, later):
    code, (anna, ben) = begin()
    finish(code)
    following = next_game.go_on(code, ben, slug)
    here(following, ben)
    succession.replace_absent_host(following)
    assert table_at(following).host == anna
    later(succession.patience())
    succession.replace_absent_host(following)
    assert table_at(following).host == ben


@pytest.mark.parametrize("as_released", [False, True])
def test_whoever_resigned_and_was_removed_leaves_a_bot_at_the_next_table(as_released):
    code, (anna, ben, _) = begin(seats=3)
    standins.resign(code, ben)
    sitting = standins.remove(code, anna, ben)
    if as_released:
        store.append(sitting, sitting.table.with_player(1, removed=False))
    finish(code)
    seats = table_at(next_game.go_on(code, anna, "acorns")).seats
    assert [(p.name, p.is_person) for p in seats] == [
        ("Pip", False),
        ("Cleo", True),
        ("Anna", True),
    ]


def test_the_first_organiser_stays_when_a_second_host_gets_up(later, settings):
    sitting, anna = lobby.open_table("acorns", "Anna", {})
    code = sitting.table.code
    ben, cleo, _ = (seating.join(code, name)[1] for name in ("Ben", "Cleo", "Dario"))
    seating.set_playing(code, anna, False)
    here(code, anna, ben)
    here(code, ben)
    later(4 * settings.AWAY_AFTER)
    succession.replace_absent_host(code)
    assert seating.set_playing(code, ben, False).table.member(anna)
    assert '"playing":true' in html_for(code, {anna}, "board")

    lobby.start(code, ben)
    standins.resign(code, cleo)
    following = next_game.go_on(code, anna, "lupos")
    assert [player.name for player in table_at(following).organisers] == ["Anna", "Ben"]
    table = seating.set_playing(following, anna, True).table
    assert (table.names, table.organiser.id, table.host) == (("Cleo", "Dario", "Anna"), ben, ben)
