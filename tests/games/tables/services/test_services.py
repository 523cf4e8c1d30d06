"""The finer points of the table services, called directly."""

import time

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from games import models
from games.engine import Outcome, Step
from games.tables import clocks, turns
from games.tables.errors import Illegal, Stale, WrongStatus
from games.tables.services import (
    consent,
    host_controls,
    lobby,
    moves,
    next_game,
    presence,
    seating,
    standins,
    succession,
)
from games.tables.storage import store
from games.tables.table import Player, Table
from games.web.render import boards
from insania.components import HERETICS
from tests.games.tables.playing import begin, move, table_at

pytestmark = pytest.mark.django_db


def test_a_move_that_revealed_nothing_is_taken_back_freely():
    code, (anna, _) = begin()
    dealt = store.load(code).state
    move(code)
    assert consent.ask_take_back(code, {anna}).state == dealt
    with pytest.raises(Illegal):
        consent.ask_take_back(code, {anna})


def test_a_drawn_tile_needs_consent():
    code, _ = begin("lupos")
    assert consent.ask_take_back(code, {move(code)}).table.question


def test_a_pull_needs_consent_even_before_its_verdict():
    code, _ = begin("gulogulo")
    while not table_at(code).live:
        puller = move(code)
    asked = consent.ask_take_back(code, {puller}).table
    assert asked.question
    assert asked.live


def test_a_take_back_needs_everybody_and_lapses_when_somebody_plays_on():
    code, (anna, ben, cleo) = begin(seats=3)
    move(code)
    move(code)
    consent.ask_take_back(code, {anna})
    assert consent.answer(code, {ben}, True).table.question
    move(code)
    with pytest.raises(WrongStatus):
        consent.answer(code, {cleo}, True)


def test_a_take_back_goes_through_once_a_bot_sits_in_for_the_silent_player():
    code, (anna, ben) = begin()
    move(code)
    move(code)
    consent.ask_take_back(code, {anna})
    assert standins.hand_to_bot(code, anna, ben).state.heap == 14


def test_a_bots_move_is_dropped_when_its_player_is_back():
    code, (anna, _) = begin()
    sitting = standins.hand_to_bot(code, anna, anna)
    duty = clocks.next_duty(sitting.table)
    standins.take_seat_back(code, anna)
    with pytest.raises(Stale):
        moves.play_for(code, duty, sitting.table.version, sitting.legal(0)[0])


def test_the_clock_stands_still_during_a_pause(later):
    code, (anna, _) = begin()
    host_controls.set_house_rules(code, anna, {"clock": 30})
    later(10)
    assert clocks.next_duty(host_controls.pause(code, anna).table) is None
    later(500)
    assert clocks.seconds_left(host_controls.resume(code, anna).table, 0) == pytest.approx(20)
    assert models.Table.objects.get(code=code).due_at == pytest.approx(time.time() + 20, abs=0.01)


def test_a_seat_that_resigned_plays_on_by_bot_and_cannot_win():
    code, (anna, *_) = begin(seats=3)
    for choice in (2, 0, 0, 2, 0, 0, 1):
        move(code, choice=choice)
    assert standins.resign(code, anna).table.seats[0].bot
    move(code)
    move(code)
    outcome = table_at(code).outcome
    assert max(outcome.scores) == outcome.scores[0]
    assert outcome.winners == (1,)


def test_a_host_who_resigns_or_leaves_is_succeeded():
    code, (anna, ben, _) = begin(seats=3)
    assert standins.resign(code, anna).table.host == ben
    sitting, host = lobby.open_table("acorns", "Anna", {})
    _, guest = seating.join(sitting.table.code, "Ben")
    assert seating.unseat(sitting.table.code, host, host).table.host == guest


def test_a_host_who_stays_away_is_succeeded_by_somebody_present(later, settings):
    code, (anna, _, cleo) = begin(seats=3)
    presence.record(code, store.load(code).id, {anna, cleo})
    presence.record(code, store.load(code).id, {cleo})
    later(settings.AWAY_AFTER)
    succession.replace_absent_host(code)
    assert table_at(code).host == anna
    later(succession.HOST_PATIENCE * settings.AWAY_AFTER)
    succession.replace_absent_host(code)
    assert table_at(code).host == cleo


def test_two_secret_bids_made_on_one_version_both_count():
    code, players = begin("insania")
    while len(table_at(code).to_act) < 2:
        move(code)
    seen = store.load(code)
    for seat in (0, 1):
        bid = encode(seen.legal(seat)[0])
        moves.play(code, players[seat], "bid", seen.table.version, bid, "program")
    assert table_at(code).version == seen.table.version + 2


def won_by_a_seat_that_resigned(slug, winner, ending):
    """Gives the table once the bot in that seat has made the winning move."""
    code, players = begin(slug, 3)
    sitting = standins.resign(code, players[winner])
    state = ending(sitting.state)
    table = turns.after_step(sitting.table, sitting.config.game, state)
    return store.append(sitting, table, played=store.Played(Step(state)))


def test_in_gulo_gulo_the_furthest_wins_when_the_winner_has_resigned():
    sitting = won_by_a_seat_that_resigned(
        "gulogulo", 0, lambda state: replace(state, winner=0, gulos=(9, 2, 5))
    )
    assert sitting.table.outcome == Outcome((2,), None, (3, 2, 1))
    assert boards.open_scene(sitting, sitting.state).outcome == sitting.table.outcome


def test_the_faithful_win_together_when_the_heretic_has_resigned():
    sitting = won_by_a_seat_that_resigned(
        "insania", 1, lambda state: replace(state, world=replace(state.world, winner=HERETICS))
    )
    assert sitting.table.outcome == Outcome((0, 2), None, (1, 3, 1))


def test_the_next_game_changes_only_what_belonged_to_the_last():
    class Pictured(Player, frozen=True):
        picture: str = ""

    resigner = Pictured("a", "Anna", "sharp", resigned=True, wins=2, picture="owl")
    bot = Pictured("b", "Pip", "gentle", picture="cog")
    table = Table("CODE", "acorns", "finished", seats=(resigner, bot), outcome=Outcome((1,)))
    assert next_game.players_after(table) == (
        Pictured("a", "Anna", wins=2, picture="owl"),
        replace(bot, wins=1),
    )
