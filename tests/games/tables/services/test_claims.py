"""Kept seats, and asking for a seat that one has no key to."""

import json

import pytest

from games.tables.errors import Forbidden, WrongStatus
from games.tables.services import consent, host_controls, links, lobby, next_game, seating, standins
from games.tables.storage import records, store
from games.tables.table import Claim, Staff
from games.web.snapshots import Snapshot
from tests.games.tables.playing import begin, held_by, here, html_for, move, shown_to, table_at

pytestmark = pytest.mark.django_db


def seat_of(code, cookie):
    return next(
        (s for s in map(table_at(code).seat_of, held_by(code, cookie)) if s is not None), None
    )


def ask(code, player, cookie):
    consent.ask_for_seat(code, player, cookie)
    return next(iter(held_by(code, cookie)))


def kept_for_carol():
    sitting, anna = lobby.open_table("lonewolves", "Anna", {})
    code = sitting.table.code
    return code, anna, seating.prepare_seat(code, anna, "Carol")[1]


def test_a_visitor_does_not_get_a_kept_seat_and_its_owners_link_ends_the_request():
    code, anna, carol = kept_for_carol()
    token = links.token_for(code, anna, carol)
    consent.ask_for_seat(code, carol, "visitor")
    assert seat_of(code, "visitor") is None
    links.open_link(code, token, "carol")
    with pytest.raises(WrongStatus):
        consent.answer(code, {anna}, True)
    assert (seat_of(code, "carol"), held_by(code, "visitor")) == (1, set())


def test_a_kept_seat_is_given_with_consent_and_fills_an_admins_table():
    mum = Staff("mum")
    code = lobby.open_for_others("acorns", mum, {}, 2).table.code
    anna, carol = seating.join(code, "Anna")[1], seating.prepare_seat(code, mum, "Carol")[1]
    here(code, anna)
    assert consent.ask_for_seat(code, carol, "carol").table.status == "lobby"
    assert consent.answer(code, {anna}, True).table.status == "playing"
    assert seat_of(code, "carol") == 1


def test_removing_a_person_asks_first_and_removing_a_bot_does_not():
    sitting, anna = lobby.open_table("acorns", "Anna", {})
    code = sitting.table.code
    seating.add_bot(code, anna, "gentle")
    assert "data-sure" not in html_for(code, {anna}, "board")
    seating.prepare_seat(code, anna, "Carol")
    assert 'data-sure="Carol loses the seat.' in html_for(code, {anna}, "board")


def test_the_host_gets_no_link_to_the_hand_of_a_kept_seat_that_a_bot_has_taken():
    code, anna, carol = kept_for_carol()
    lobby.start(code, anna)
    bot = standins.remove(code, anna, carol).table.seats[1]
    with pytest.raises(Forbidden):
        links.token_for(code, anna, bot.id)


def test_several_requests_wait_at_a_locked_table_through_moves_take_backs_and_days(later):
    code, (anna, ben, cleo) = begin(seats=3)
    host_controls.set_house_rules(code, anna, {"locked": True})
    assert "Are you Ben?" in shown_to(code, (), "banner")
    for_ben, for_cleo = ask(code, ben, "ben"), ask(code, cleo, "cleo")
    assert ask(code, ben, "ben") == for_ben
    move(code)
    move(code)
    consent.ask_take_back(code, {anna})
    assert store.load(code).state.heap == 12
    assert consent.answer(code, {ben, cleo}, True).state.heap == 14
    later(30 * 86_400)
    assert [claim.id for claim in table_at(code).claims] == [for_ben, for_cleo]
    assert Snapshot.of(store.load(code), None).question.type == "claim"
    consent.answer(code, {anna}, True, for_cleo)
    assert (seat_of(code, "ben"), seat_of(code, "cleo")) == (None, 2)
    consent.answer(code, {for_ben}, False)
    assert (table_at(code).claims, held_by(code, "ben")) == ((), set())


def test_a_late_yes_to_a_take_back_gives_no_seat_away():
    code, (anna, ben) = begin()
    move(code)
    move(code)
    about = consent.ask_take_back(code, {anna}).table.question.id
    ask(code, anna, "stranger")
    move(code)
    with pytest.raises(WrongStatus):
        consent.answer(code, {ben}, True, about)
    assert seat_of(code, "stranger") is None


def test_two_devices_that_ask_for_one_seat_are_told_apart():
    code, (anna, ben) = begin()
    stranger, real = ask(code, ben, "stranger"), ask(code, ben, "ben")
    number = shown_to(code, {stranger}, "banner").partition("the number ")[2][:4]
    assert f"the one that shows {number}." in shown_to(code, {anna}, "banner")
    consent.answer(code, {anna}, True, real)
    assert (seat_of(code, "ben"), held_by(code, "stranger")) == (1, set())


def test_a_device_with_a_seat_asks_for_a_second_and_cannot_grant_it_itself():
    code, (anna, ben, cleo) = begin(seats=3)
    first = ask(code, ben, "tablet")
    assert "Are you Cleo?" in shown_to(code, {first}, "banner")
    consent.answer(code, {anna}, True)
    assert "Ask to seat Cleo on this device" in shown_to(code, {first}, "menu")
    consent.ask_for_seat(code, cleo, "tablet")
    with pytest.raises(Forbidden):
        consent.answer(code, held_by(code, "tablet"), True)
    table = consent.answer(code, {anna}, True).table
    assert set(map(table.seat_of, held_by(code, "tablet"))) == {1, 2}


def test_a_seats_own_yes_keeps_its_keys_and_the_others_yes_ends_them():
    code, (anna, ben) = begin()
    links.open_link(code, links.token_for(code, ben, ben), "phone")
    ask(code, ben, "tablet")
    ben = consent.answer(code, {ben}, True).table.seats[1].id
    assert [seat_of(code, each) for each in ("phone", "tablet")] == [1, 1]
    ask(code, ben, "new")
    consent.answer(code, {anna}, True)
    assert [seat_of(code, each) for each in ("phone", "tablet", "new")] == [None, None, 1]


def test_requests_are_limited(monkeypatch):
    monkeypatch.setattr(consent, "MOST_CLAIMS", 1)
    code, (_, ben) = begin()
    ask(code, ben, "one")
    with pytest.raises(WrongStatus):
        ask(code, ben, "two")


def test_a_request_outlasts_the_game_and_goes_along_to_the_next():
    code, (anna, ben) = begin()
    ask(code, ben, "ben")
    standins.resign(code, anna)
    ask(code, anna, "anna")
    following = next_game.go_on(code, anna, "acorns")
    assert (len(table_at(code).claims), len(table_at(following).claims)) == (0, 2)
    consent.answer(following, {anna}, True)
    assert seat_of(following, "ben") == 0


def test_a_request_says_who_is_awaited_and_else_whom_to_ask():
    code, (anna, ben) = begin()
    asking = {ask(code, ben, "ben")}
    assert "Your request waits for them" in shown_to(code, asking, "banner")
    here(code, anna)
    assert shown_to(code, asking, "banner") == "Waiting for Anna to agree. Never mind"
    assert shown_to(code, (), "banner", "tv") == ""


def test_against_bots_the_page_says_whom_to_ask():
    sitting, oma = lobby.open_table("acorns", "Oma Li", {})
    code = sitting.table.code
    seating.add_bot(code, oma, "gentle")
    lobby.start(code, oma)
    said = shown_to(code, {ask(code, oma, "new phone")}, "banner")
    assert said.startswith("Open this game on the device that you played on, and say yes there.")
    assert "Nobody else is at this table who could agree. Whoever runs this server" in said
    assert "kitchentable link 'Oma Li'" in said


@pytest.mark.parametrize(("player", "claims"), [("a", (Claim("a", "c", ("b",)),)), ("gone", ())])
def test_a_released_record_keeps_its_request_and_its_odd_names(player, claims):
    asked = {"type": "claim", "player": player, "claimant": "c", "agreed": ["b"]}
    seats = [{"id": "a", "name": "\u3164"}, {"id": "b", "name": "\u202eB\u200b"}]
    record = {"code": "CDFHJK", "game": "acorns", "seats": seats, "question": asked}
    table = records.read(json.dumps(record))
    assert (table.question, table.claims) == (None, claims)
    assert table.names == ("\u3164", "\u202eB\u200b")
