"""What happens on a real evening, through the organiser's pages."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from games import catalog
from tests.harness.admin import Admin, words
from tests.harness.api import error_of, http, ok
from tests.harness.club import Club, cards_on, default_options, fields_in, fresh_names
from tests.harness.people import ApiPerson, table_of

NEW = "tournaments/new/acorns/"
USUAL = {"format": "swiss", "seats": 2, "house_clock": 0}


def known(server, count):
    people = [ApiPerson.new(server, name) for name in fresh_names(count)]
    return {person.name: person for person in people}


def test_a_list_is_shown_before_anything_is_made_and_can_be_mended(admin):
    ada, bo, cy = fresh_names(3)
    before = words(admin.get("tournaments/"))
    text = f"Tonight:\n1. {ada}\n2. {bo}\n3. {'x' * 30}\n4. {ada}"
    review = admin.post(NEW, step="review", names=text, **USUAL)
    for said in ("“Tonight:” is left out", "on the list twice", "at most 24 letters"):
        assert said in words(review)
    assert words(admin.get("tournaments/")) == before
    club = Club(admin, [text], mend={"row-1-name": "", "row-2-name": cy})
    assert set(club.points()) == {ada, cy, f"{ada} 2"}
    assert admin.post(NEW, **club.form).url.path == club.page().url.path


def test_a_file_is_read_and_five_hundred_names_pass_through_the_form(admin):
    names = [f"Zoë {fresh_names(1)[0]} {number}" for number in range(500)]
    form = USUAL | {"step": "review", "csrfmiddlewaretoken": admin.http.cookies["csrftoken"]}
    file = ("club.csv", "\r\n".join(["Name", *names]).encode("cp1252"))
    review = admin.http.post(NEW, data=form, files={"file": file})
    rows = fields_in(review)
    assert [rows[f"row-{at}-name"] for at in range(500)] == names
    one_more = {"row-500-name": "Late"} | {f"row-{at}-known": "" for at in range(500)}
    assert "at most 500 names" in words(admin.post(NEW, step="create", **USUAL | rows | one_more))


def test_known_people_keep_their_identity_and_their_card_opens_nothing_else(admin, server):
    people = known(server, 2)
    at_home = table_of("acorns", *people.values())
    club = Club(admin, people)
    (table,) = club.go_on()
    winner, loser = (people[name] for name in table.names)
    assert table.code in [each["code"] for each in winner.me()["tables"]]
    ok(table.post("resign", 1))
    assert [(r["code"], r["won"]) for r in winner.me()["results"]] == [(table.code, True)]
    with closing(club.phone_of(loser.name)) as phone:
        assert at_home.code not in phone.get("/").text
        assert phone.get(f"/me/{loser.id}/data").status_code == 403
        assert club.code in phone.get("/").text


def test_of_two_known_namesakes_the_organiser_must_pick_one(admin, server):
    ada, bo = fresh_names(2)
    _, second = ApiPerson.new(server, ada), ApiPerson.new(server, ada)
    review = admin.post(NEW, step="review", names=f"{ada}\n{bo}", **USUAL)
    assert "Say which of them" in words(admin.post(NEW, step="create", **USUAL | fields_in(review)))
    club = Club(admin, [ada, bo], mend={"row-0-known": second.id})
    assert second.id in [each["id"] for each in club.snapshot()["standings"]]


def test_an_option_follows_its_person_from_seat_to_seat(admin):
    (key,) = (key for key, o in catalog.find("gulogulo").options.items() if o.per_seat)
    names = fresh_names(2)
    club = Club(admin, names, "gulogulo", rounds=2, mend={f"row-1-own_{key}": "on"})
    seats = []
    for _ in range(2):
        (table,) = club.go_on()
        ok(table.post("resign", 0))
        seats.append(table.names.index(names[1]))
        assert ok(table.get("replay"))["options"][key] == seats[-1:]
    assert sorted(seats) == [0, 1]


def test_two_organisers_who_press_together_begin_one_round(admin):
    club = Club(admin, fresh_names(4))
    with ThreadPoolExecutor() as hands:
        pages = list(hands.map(lambda _: club.do("next", after=0), range(4)))
    assert (club.snapshot()["round"], len(club.snapshot()["tables"])) == (1, 2)
    assert any("Another organiser was quicker" in words(page) for page in pages)
    assert "have no result yet" in words(club.do("next", after=1))


def test_a_round_is_undone_until_somebody_has_moved(admin, server):
    people = known(server, 4)
    club = Club(admin, people)
    first, second = club.go_on()
    club.to(first.names[0], "leave")
    with closing(club.phone_of(second.names[0])) as phone:
        club.do("undo", after=1)
        onward = phone.get(f"/tournament/{club.code}/onward", params={"at": second.code})
    assert onward.json()["go_to"] == f"/tournament/{club.code}"
    assert (club.snapshot()["tables"], set(club.points().values())) == ([], {0})
    assert [each.me()["results"] for each in people.values()] == [[]] * 4
    assert second.snapshot()["status"] == "closed"
    (table,) = club.go_on()
    table.play(moves=1)
    assert "Somebody has moved already" in words(club.do("undo", after=1))
    assert table.snapshot()["status"] == "playing"


def test_a_game_is_stopped_and_its_result_corrected_in_the_albums_too(admin, server):
    people = known(server, 2)
    club = Club(admin, people)
    (table,) = club.go_on()
    for places, points in (
        ((1, 2), [1, 0]),
        ((1, 1), [0.5, 0.5]),
        ((0, 0), [0, 0]),
        ((2, 1), [0, 1]),
    ):
        club.decide(1, 1, *places)
        assert [club.points()[name] for name in table.names] == points
        won = [[each["won"] for each in people[name].me()["results"]] for name in table.names]
        assert won == [[each == 1] for each in points]
    assert table.snapshot()["outcome"]["winners"] == [1]


@pytest.mark.parametrize("slug", catalog.installed())
def test_every_game_can_be_stopped_and_shown(admin, server, slug):
    club = Club(admin, fresh_names(4), slug, rounds=1, **default_options(slug))
    for number, _ in enumerate(tables := club.go_on(), 1):
        club.decide(1, number, 1, 2, team=number)
    club.go_on()
    assert club.snapshot()["status"] == "finished"
    assert sorted(club.points().values()) == [0, 0, 1, 1]
    assert "An organiser has decided" in http.get(f"{server.url}/t/{tables[0].code}").text
    for path in (f"t/{tables[0].code}/replay", f"tournament/{club.code}/certificates"):
        assert http.get(f"{server.url}/{path}").status_code == 200


@pytest.mark.parametrize("verb", ["close", "delete"])
def test_a_table_that_an_admin_ends_waits_for_a_result(admin, verb):
    club = Club(admin, fresh_names(2))
    (table,) = club.go_on()
    admin.at(table, verb, sure=table.code)
    assert "no result yet" in words(club.do("next", after=1))
    club.decide(1, 1, 2, 1)
    assert club.points()[table.names[1]] == 1


def test_a_latecomer_plays_whoever_has_the_bye_and_a_leaver_gives_up(admin):
    *names, late = fresh_names(4)
    club = Club(admin, names)
    club.go_on()
    club.cards |= cards_on(club.do("late", name=late).text)
    first, second = club.tables()
    assert (late in second.names, club.snapshot()["byes"]) == (True, [])
    assert second.play()["status"] == "finished"
    club.to(first.names[0], "leave")
    assert [club.points()[name] for name in first.names] == [0, 1]
    (table,) = club.go_on()
    assert first.names[0] not in table.names


def test_the_home_page_offers_no_pairing_to_play_again(admin):
    club = Club(admin, names := fresh_names(2))
    with closing(club.phone_of(names[0])) as phone:
        (table,) = club.go_on()
        ok(table.post("resign", 1))
        assert f"/t/{table.code}/replay" in phone.get("/me").text
        assert "Play again" not in words(phone.get("/"))


def test_a_lost_phone_loses_this_seat_and_the_next(admin):
    club = Club(admin, fresh_names(2), rounds=2)
    (table,) = club.go_on()
    name = table.names[0]
    with closing(club.phone_of(name)) as lost:
        assert "Resign" in lost.get(f"/t/{table.code}").text
        club.cards |= cards_on(club.to(name, "card").text)
        assert "Resign" not in lost.get(f"/t/{table.code}").text
        assert error_of(table.get("", 0)) == (401, "unknown_token")
        ok(club.tables()[0].post("resign", 0))
        (table,) = club.go_on()
        assert "Resign" not in lost.get(f"/t/{table.code}").text
    with closing(club.phone_of(name)) as borrowed:
        assert "Resign" in borrowed.get(f"/t/{table.code}").text


def test_a_player_cannot_do_what_is_the_organisers(admin):
    (table,) = Club(admin, fresh_names(2)).go_on()
    for verb in ("close", "pause", "hand_to_bot"):
        assert error_of(table.post(verb, 0)) == (403, "forbidden")
    table.play()
    assert error_of(table.post("next", 0, {"game": "acorns"})) == (403, "forbidden")


def test_teams_play_the_same_deal_and_see_no_other_until_they_have_finished(admin, server):
    club = Club(admin, fresh_names(6), "lupos", **default_options("lupos"))
    one, two, three = club.go_on()
    assert one.snapshot(0)["view"] == two.snapshot(0)["view"]
    for _ in range(12):
        for table in (one, two):
            now = table.snapshot(table.snapshot(0)["to_act"][0])
            ok(table.move(now["seat"], now["legal"][0], version=now["version"]))
    assert one.snapshot(0)["view"] == two.snapshot(0)["view"] != three.snapshot(0)["view"]
    assert "seed" not in one.get("", 0).text + one.get("log", 0).text
    club.decide(1, 1, 1, 1, team=2)
    pages = ("", "/tv", "/watch", "/log", "/replay", "/replay/1")
    with closing(club.phone_of(one.names[0])) as done, closing(club.phone_of(two.names[0])) as busy:
        assert {busy.get(f"/t/{one.code}{page}").status_code for page in pages} == {403}
        assert done.get(f"/t/{two.code}").status_code == 200
        for phone, linked in (done, [one, two, three]), (busy, [two]):
            page = phone.get(f"/tournament/{club.code}").text
            assert [table for table in (one, two, three) if table.code in page] == linked
    assert {one.get(path).status_code for path in ("", "log", "replay")} == {403}
    with two.socket() as socket:
        assert socket.receive()["error"]["code"] == "forbidden"
    assert set(club.points().values()) == {0}
    club.decide(1, 2, 1, 1, team=1)
    club.decide(1, 3, 0, 0, team=2)
    assert [club.points()[table.names[0]] for table in (one, two, three)] == [0.5, 1, 0]
    assert one.get("replay").status_code == 200
    _, first, *_ = admin.get(f"tournaments/{club.code}/games.csv").text.splitlines()
    assert first.split(",")[6] == str(len(one.snapshot(0)["view"]["spirits"]))


def test_an_organiser_runs_their_own_tournament_and_no_other(admin, server):
    others, name = Club(admin, fresh_names(2)), admin.add_admin("Organise")
    with Admin(server) as aide:
        aide.log_in(name)
        own = Club(aide, fresh_names(2))
        own.go_on()
        own.decide(1, 1, 1, 2)
        assert sorted(own.points().values()) == [0, 1]
        assert others.code not in aide.get("tournaments/").text
        theirs = f"tournaments/{others.code}/"
        for path in (theirs, f"{theirs}games.csv", "games/table/", "games/person/"):
            assert aide.get(path).status_code == 403
        assert aide.post(f"{theirs}cards/").status_code == 403
        others.do("organisers", name=name)
        assert aide.get(theirs).status_code == 200


def test_somebody_who_is_forgotten_leaves_no_name_and_holds_nobody_up(admin, server):
    people = known(server, 4)
    club = Club(admin, people)
    table, _ = club.go_on()
    gone = people[table.names[0]]
    club.decide(1, 2, 1, 2)
    club.to(gone.name, "change", name=gone.name)
    assert gone.call("DELETE", "me").status_code == 204
    assert len(club.go_on()) == 1
    wall = http.get(f"{server.url}/tournament/{club.code}").text
    assert gone.name not in wall + club.page().text + admin.record()
    assert club.points()["Somebody"] == 0


def test_a_deleted_tournament_closes_its_games(admin, server):
    club = Club(admin, fresh_names(2))
    (table,) = club.go_on()
    club.do("delete", sure="on")
    assert table.snapshot()["status"] == "closed"
    assert error_of(http.get(f"{server.url}/api/v1/tournaments/{club.code}")) == (404, "not_found")


def test_a_new_card_says_that_a_known_players_own_devices_still_work(admin, server):
    ada, bo = known(server, 2).values()
    club = Club(admin, [ada.name, bo.name, cy := fresh_names(3)[2]])
    assert "own devices still work" in words(club.to(ada.name, "card"))
    assert "own devices still work" not in words(club.to(cy, "card"))


def test_the_bracket_marks_every_team_that_goes_on(admin, server):
    club = Club(admin, fresh_names(8), "lupos", format="knockout", **default_options("lupos"))
    club.go_on()
    for number, team in enumerate((1, 2, 2, 2), 1):
        assert "is-ahead" not in http.get(f"{server.url}/tournament/{club.code}").text
        club.decide(1, number, 1, 1, team=team)
    assert http.get(f"{server.url}/tournament/{club.code}").text.count("is-ahead") == 4
    assert len(club.go_on()) == 2
