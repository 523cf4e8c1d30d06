"""A paired TV at a party and at a tournament, and the codes that they share a field with."""

import re
from contextlib import closing

import pytest

from games import models
from games.gatherings import parties
from games.gatherings.models import Party, Tournament
from games.people import persons
from games.tables.services import lobby, tvs
from games.tables.storage import codes
from tests.games.gatherings.test_club_night import default_options
from tests.games.gatherings.test_party import Guest, guests
from tests.games.web.views.test_tv import path_on, where_to
from tests.harness.admin import words
from tests.harness.api import ApiTable, ok
from tests.harness.club import Club, fresh_names
from tests.harness.people import table_of

__all__ = ["guests"]


def test_it_shows_its_players_table_and_between_games_the_party(guests, visitor):
    (ada, bo, cy, *_), tv = guests, visitor()
    party, path = f"{ada.party}/tv", path_on(tv)
    assert f'value="{ada.party[-6:]}"' in ada.get(path).text
    assert ada.send_form(path, table=ada.party[-6:]).headers["Location"] == ada.party
    table, other = bo.opens(), cy.opens("lupos")
    assert (where_to(tv), where_to(tv, party)) == (party, None)
    assert {"Acorns", "Lupos", *ada.person.name.split()} <= set(words(tv.get(party)).split())

    ada.sits_at(table)
    assert where_to(tv, party) == f"/t/{table.code}/tv"
    ok(table.post("start", 0))
    ok(table.post("resign", 0))
    assert where_to(tv, table.code) == party
    assert f"{ada.person.name} wins!" in words(tv.get(party))

    again = ok(table.post("next", 0, {"game": "acorns"}))["code"]
    assert (where_to(tv, table.code), where_to(tv, party)) == (None, f"/t/{again}/tv")
    ada.sits_at(other)
    assert where_to(tv, again) == f"/t/{other.code}/tv"
    ok(other.post("unseat", 1))
    assert where_to(tv, other.code) == party


def test_a_table_that_one_only_watches_is_shown_to_its_end(guests, visitor):
    (ada, bo, cy, *_), tv = guests, visitor()
    cy.sits_at(table := bo.opens())
    ada.send_form(f"/t/{table.code}/to-tv", tv=path_on(tv))
    ok(table.post("start", 0))
    assert where_to(tv) == f"/t/{table.code}/tv"
    ok(table.post("resign", 0))
    assert where_to(tv, table.code) == f"{ada.party}/tv"


@pytest.mark.parametrize("is_playing", [False, True])
def test_it_goes_to_a_party_that_begins_later_but_not_out_of_a_game(server, visitor, is_playing):
    with closing(Guest(server, "Ada")) as ada, closing(Guest(server, "Bo")) as bo:
        table, tv = table_of("acorns", ada.person, bo.person, start=is_playing), visitor()
        ada.send_form(path_on(tv), table=table.code)
        party = ada.send_form("/party", person=ada.person.id).headers["Location"]
        assert where_to(tv, table.code) == (None if is_playing else f"{party}/tv")


def test_at_a_tournament_it_goes_between_the_players_tables_and_the_wall(admin, visitor):
    club, tv, hall = Club(admin, names := fresh_names(4), rounds=2), visitor(), visitor()
    wall = f"/tournament/{club.code}"
    visitor().send_form(path_on(hall), table=club.code)
    with closing(club.phone_of(names[0])) as phone:
        path = path_on(tv)
        assert f'value="{club.code}"' in phone.get(path).text
        phone.send_form(path, table=club.code)
    for _round in range(2):
        assert (where_to(tv), where_to(tv, wall)) == (f"{wall}?wall", None)
        tables = club.go_on()
        (own,) = (table for table in tables if names[0] in table.names)
        assert (where_to(tv, wall), where_to(hall)) == (f"/t/{own.code}/tv", f"{wall}?wall")
        for table in tables:
            ok(table.post("resign", 0))
        assert where_to(tv, own.code) == f"{wall}?wall"
    for_an_old_tv = ok(tv.get("/tv/where-to?plain"))["go_to"]
    assert f"1 {club.snapshot()['standings'][0]['name']} 2" in words(tv.get(for_an_old_tv))


def test_an_organiser_sends_the_wall_to_a_tv_and_stays_at_the_desk(admin, visitor):
    club, desk = Club(admin, fresh_names(2)), visitor()
    wall, own_page = f"/tournament/{club.code}?wall", club.page().url.path
    send = f"/tournament/{club.code}/to-tv"
    assert f'href="{send}"' in club.page().text
    assert f'href="{wall}"' in desk.get(send).text
    assert club.code not in desk.get(path_on(visitor())).text

    desk.cookies.set("sessionid", admin.http.cookies["sessionid"])
    one, other = visitor(), visitor()
    assert desk.send_form(send, tv=path_on(one)).headers["Location"] == own_page
    assert f'value="{club.code}"' in desk.get(scanned := path_on(other)).text
    assert desk.send_form(scanned, table=club.code).headers["Location"] == own_page
    assert where_to(one) == where_to(other) == wall


def test_a_partys_tv_says_where_to_type_its_code_also_during_a_game(guests, visitor):
    (ada, bo, *_), tv = guests, visitor()
    bo.sits_at(table := ada.opens())
    ok(table.post("start", 0))
    for path in f"{ada.party}/tv", f"/t/{table.code}/tv", f"/t/{table.code}/tv?plain":
        said = words(tv.get(path))
        assert re.search(rf":\d+ {ada.party[-6:-3]} {ada.party[-3:]}", said)


def test_it_shows_no_table_of_a_shared_deal_while_any_team_still_plays(admin, visitor):
    club = Club(admin, fresh_names(4), "lupos", **default_options("lupos"))
    (one, two), wall, tv = club.go_on(), f"/tournament/{club.code}?wall", visitor()
    with closing(club.phone_of(one.names[0])) as phone:
        assert "until every team has finished" in phone.get(f"/t/{one.code}/to-tv").text
        code = path_on(tv)
        for has_finished in (False, True):
            if has_finished:
                club.decide(1, 1, 1, 1, team=2)
            for table in one, two:
                phone.send_form(f"/t/{table.code}/to-tv", tv=code)
                assert where_to(tv) == wall
                for screen in tv, phone:
                    assert screen.get(f"/t/{table.code}/tv").status_code == 403
        assert phone.get(f"/t/{two.code}").status_code == 200


def test_each_kind_of_code_leads_to_its_own_and_is_refused_for_another(admin, guests, visitor):
    phone, tv, table = guests[0], visitor(), ApiTable.open(admin.server, "acorns")
    tournament = f"/tournament/{Club(admin, fresh_names(2)).code}"
    paths = [f"/t/{table.code}", phone.party, tournament, path_on(tv)]
    for path in paths:
        for typed in path[-6:], f"https://games.example.tv{path}", f"http://tv{path}":
            assert phone.send_form("/join", code=typed).headers["Location"] == path
        for other in set(paths) - {path}:
            assert phone.get(path[:-6] + other[-6:]).status_code == 404
    for path in paths[:3]:
        assert "No TV shows" in phone.send_form(f"/t/{table.code}/to-tv", tv=path[-6:]).text
    assert phone.send_form(paths[3], table=paths[3][-6:]).status_code == 404
    assert where_to(tv) is None


def test_no_code_is_given_out_twice_whatever_it_names(db, monkeypatch):
    taken = ["CCCCCC", "DDDDDD", "FFFFFF", "HHHHHH"]
    models.Table.objects.create(code=taken[0], version=0)
    models.Tv.objects.create(code=taken[1], expires_at=2**40)
    Party.objects.create(code=taken[2])
    Tournament.objects.create(code=taken[3], seats=2, rounds=1)
    oma = persons.create("Oma", None, "en")
    for fresh, make in {
        "JJJJJJ": lambda: lobby.open_table("acorns", "Oma", {})[0].table,
        "KKKKKK": lambda: tvs.show_code("cookie", ""),
        "MMMMMM": lambda: parties.open_party(oma, ""),
    }.items():
        monkeypatch.setattr(codes, "new_code", iter([*taken, fresh]).__next__)
        assert make().code == fresh
