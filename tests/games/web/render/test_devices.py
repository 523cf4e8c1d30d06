"""What a device that holds several seats shows, position by position."""

from random import Random

from msgspec.structs import replace

from games import catalog
from games.tables.sitting import Sitting
from games.tables.table import Player, Table, Turn
from games.web.render.devices import Device, Showing
from tests.wowars.playing import Match

PUBLIC = Showing()


def sitting(slug, state, seats, *, position=1, status="playing", bots=()):
    config = catalog.installed()[slug]
    players = tuple(
        Player(name, name, bot="sharp" if name in bots else None, stand_in=name in bots)
        for name in ("Anna", "Ben", "Cleo")[:seats]
    )
    turns = tuple(Turn(seat, position, 0) for seat in config.game.rules.to_act(state))
    table = Table("CODE", slug, status, seats=players, turns=turns, position=position)
    return Sitting(1, table, config, state)


def wolves(**table):
    """Anna leads."""
    rules = catalog.installed()["lonewolves"].game.rules
    state = rules.setup(2, rules.options_type(first_lead="first_seat"), Random(0)).state
    return sitting("lonewolves", state, 2, **table)


def chase(match):
    return sitting("wowars", match.state, match.state.seats, position=len(match.events))


def sofa(now, lifted_by=None):
    device = Device(frozenset({"Anna", "Ben"}))
    device.follow_turn(now)
    if lifted_by:
        device.lift_curtain(now, lifted_by)
    return device


def showing(device, now):
    device.follow_turn(now)
    return device.showing(now)


def test_a_lift_meant_for_another_seat_only_brings_that_seats_curtain_down():
    assert sofa(wolves(), lifted_by="Ben").showing(wolves()) == Showing(curtained=1)


def test_a_stranger_neither_lifts_the_curtain_nor_turns_the_device():
    assert sofa(wolves(), lifted_by="Cleo").showing(wolves()) == Showing(curtained=0)


def test_a_pause_puts_the_secrets_away_and_they_come_back_behind_the_curtain():
    device = sofa(wolves(), lifted_by="Anna")
    assert device.showing(wolves()) == Showing(0, 0, is_private=True)
    assert showing(device, wolves(status="paused")) == PUBLIC
    assert showing(device, wolves()) == Showing(curtained=0)


def test_the_hand_of_a_player_who_leaves_it_to_a_bot_is_put_away():
    assert showing(sofa(wolves(), lifted_by="Anna"), wolves(bots=["Anna"])) == PUBLIC


def test_a_closed_table_shows_no_hand():
    assert showing(sofa(wolves(), lifted_by="Anna"), wolves(status="closed")) == PUBLIC


def test_a_look_out_of_turn_lasts_until_the_next_move():
    now = wolves()
    device = sofa(now)
    device.turn_to(now, "Ben")
    device.lift_curtain(now, "Ben")
    noted = Sitting(1, replace(now.table, version=9), now.config, now.state)
    assert showing(device, noted) == Showing(1, 1, is_private=True)
    assert showing(device, wolves(position=2)) == Showing(curtained=0)


def test_a_round_of_wo_wars_has_one_curtain_and_then_never_the_dragons_view():
    match = Match()
    device = sofa(chase(match), lifted_by="Anna")
    match.choose()
    for _ in range(9):
        assert showing(device, chase(match)) == Showing(seat=0, viewer=None)
        assert showing(device, chase(match.slide())) == Showing(1, 1)
        match.fly(13)
    assert showing(device, chase(match.slide().fly(13))) == Showing(curtained=1)


def test_while_somebody_elsewhere_pursues_the_device_shows_its_own_pursuer():
    match = Match(3).choose().slide().fly(13)
    device = sofa(chase(match))
    assert showing(device, chase(match.slide())) == Showing(1, 1)
