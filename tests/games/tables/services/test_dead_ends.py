"""Where somebody cannot go on, the page says why, and what to do."""

import pytest
from msgspec.structs import replace

from games.tables.services import host_controls, lobby, seating, standins
from games.tables.sitting import Note
from games.tables.storage import store
from games.tables.table import Staff
from tests.games.tables.playing import begin, here, shown_to

pytestmark = pytest.mark.django_db


def opened(slug="acorns"):
    sitting, anna = lobby.open_table(slug, "Anna", {})
    return sitting.table.code, anna


def test_a_locked_table_says_so_to_a_visitor_its_host_and_the_tv():
    code, anna = opened()
    host_controls.set_house_rules(code, anna, {"locked": True})
    visitors = shown_to(code, (), "board")
    assert "This table is locked. Ask Anna to unlock it." in visitors
    assert "free seat" not in visitors
    assert "Unlock the table" in shown_to(code, {anna}, "board")
    assert shown_to(code, {anna}, "prompt") == "Unlock the table, or add a bot."
    assert shown_to(code, (), "prompt", "tv") == "This table is locked."


def test_a_full_table_says_whether_a_seat_is_kept_and_its_tv_promises_no_code():
    code, anna = opened("lonewolves")
    carol = seating.prepare_seat(code, anna, "Carol")[1]
    assert "If one is yours, open its link, or ask for it here." in shown_to(code, (), "board")
    seating.arrive(code, carol)
    assert "All seats are taken. The host can free one" in shown_to(code, (), "board")
    assert shown_to(code, (), "prompt", "tv") == "Waiting for Anna to start."


def test_a_pause_says_who_ends_it_and_what_happens_if_they_have_left(settings):
    settings.AWAY_AFTER = 30
    code, (anna, ben) = begin()
    here(code, ben)
    host_controls.pause(code, anna)
    assert "ask whoever runs this server" in shown_to(code, {ben}, "banner")
    here(code, anna, ben)
    assert shown_to(code, {ben}, "banner") == "Anna is the host, and can let the game go on."
    here(code, ben)
    assert "After 2 min away, somebody who is here becomes host" in shown_to(code, {ben}, "banner")


def test_a_lobby_says_what_happens_once_its_host_is_away(later, settings):
    code, anna = opened()
    ben = seating.join(code, "Ben")[1]
    here(code, anna, ben)
    here(code, ben)
    assert shown_to(code, {ben}, "banner") == ""
    later(settings.AWAY_AFTER)
    assert "Anna is the host, and is not here. After" in shown_to(code, {ben}, "banner")


def test_an_admins_pause_says_whom_to_ask():
    code = lobby.open_for_others("lupos", Staff("mum"), {}, 1).table.code
    sitting, anna = seating.join(code, "Anna")
    # A tournament's table has no host, nor has one that release 1.0 prepared.
    store.append(sitting, replace(sitting.table, host=None), Note("house_set", "mum"))
    host_controls.pause(code, Staff("mum"))
    assert "Ask whoever runs this server" in shown_to(code, {anna}, "banner")


def test_a_latecomer_and_somebody_who_resigned_read_why_they_do_not_play():
    code, (_, ben, _) = begin(seats=3)
    standins.resign(code, ben)
    assert "The game has begun, so nobody new can sit down." in shown_to(code, (), "banner")
    assert "You have resigned" in shown_to(code, {ben}, "banner")
