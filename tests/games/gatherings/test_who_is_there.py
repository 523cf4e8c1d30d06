"""What the organiser and the players are told of who has come, and of what follows."""

import re
from contextlib import closing

import pytest

from tests.games.gatherings.test_club_night import NEW, USUAL, known
from tests.harness.admin import words
from tests.harness.api import ok
from tests.harness.club import Club, fields_in, fresh_names
from tests.harness.people import Visitor


def awaited(club):
    players = club.page().text.partition('id="players"')[2].split("<li>")
    return {re.search("<bdi>(.*?)<", row)[1] for row in players if "not come yet" in row}


def test_the_organiser_sees_who_has_not_come(admin, server):
    (regular,) = known(server, 1).values()
    club = Club(admin, [regular.name, *(names := fresh_names(3))])
    assert awaited(club) == {regular.name, *names}
    club.phone_of(names[0]).close()
    with closing(Visitor(server, regular)) as own_phone:
        own_phone.get(f"/tournament/{club.code}")
    assert awaited(club) == set(names[1:])
    assert "2 players have not come yet" in words(club.page())

    first, second = club.go_on()
    first.play()
    assert awaited(club) == set(second.names) & set(names[1:])
    for page in club.page(), admin.get(f"tournaments/{club.code}/result/1/2/"):
        assert all(f"{name} not at the table yet" in words(page) for name in second.names)
    second.play(moves=1)
    assert words(club.page()).count("not at the table yet") == 1


def test_who_never_came_is_called_so_and_gets_no_certificate(admin, visitor):
    club = Club(admin, fresh_names(2), rounds=1)
    (table,) = club.go_on()
    winner, missing = table.names
    club.decide(1, 1, 1, "absent")
    assert f"{missing} did not come" in words(visitor().get(f"/tournament/{club.code}"))
    club.go_on()
    certificates = visitor().get(f"/tournament/{club.code}/certificates").text
    assert winner in certificates
    assert missing not in certificates


def test_who_did_not_come_is_not_paired_again_until_they_are_back(admin):
    club = Club(admin, fresh_names(4), rounds=3)
    first, second = club.go_on()
    missing, loser = first.names[1], second.names[1]
    assert f"Left out of later rounds: {missing}." in words(club.decide(1, 1, 1, "absent"))
    club.decide(1, 2, 1, 0)
    assert "Players: 4" in words(club.page())
    assert [each["name"] for each in club.snapshot()["standings"] if each["left"]] == [missing]
    assert (club.points()[missing], club.points()[loser]) == (0, 0)
    (table,) = club.go_on()
    assert missing not in table.names
    ok(table.post("resign", 0))
    club.to(missing, "back")
    tables = club.go_on()
    assert missing in [name for table in tables for name in table.names]

    assert "did not come" not in admin.get(f"tournaments/{club.code}/result/1/1/").text
    club.decide(1, 1, 1, "absent")
    assert [table.snapshot()["status"] for table in tables] == ["playing"] * 2


@pytest.mark.parametrize(
    ("format", "rounds", "leaves", "told"),
    [
        ("swiss", 2, False, [True, True]),
        ("swiss", 2, True, [True, False]),
        ("swiss", 1, False, [False, False]),
        ("knockout", 2, False, [True, False]),
    ],
)
def test_a_next_table_is_promised_only_to_those_who_get_one(admin, format, rounds, leaves, told):
    club = Club(admin, fresh_names(4), format=format, rounds=rounds)
    table, _ = club.go_on()
    club.decide(1, 1, 1, "absent" if leaves else 2)
    for name, plays_on in zip(table.names, told, strict=True):
        with closing(club.phone_of(name)) as phone:
            path = f"/tournament/{club.code}"
            assert ok(phone.get(f"{path}/onward?at={table.code}"))["plays_on"] == plays_on
            assert ("your next table" in phone.get(path).text) == plays_on


def test_whoever_has_only_typed_the_code_can_scan_their_card(admin, visitor):
    club, phone = Club(admin, names := fresh_names(2)), visitor()
    path = f"/tournament/{club.code}"
    assert "No card? Ask the organiser for one. Scan a card" in words(phone.get(path))
    assert "No card?" not in phone.get(f"{path}?wall").text
    phone.send_form("/join", code=f"{admin.server.url}{path}#card={club.cards[names[0]]}")
    assert "No card?" not in phone.get(path).text


def test_the_podium_leads_home_and_a_certificate_spells_its_month_out(admin, visitor):
    club, phone = Club(admin, fresh_names(2), rounds=1), visitor()
    club.go_on()
    club.decide(1, 1, 1, 2)
    club.go_on()
    assert "Certificates To the games" in words(phone.get(f"/tournament/{club.code}"))
    certificates = phone.get(f"/tournament/{club.code}/certificates").text
    assert re.search(r"<p>\d\d? [A-Z][a-z]+ \d{4}</p>", certificates)


def test_the_set_up_asks_nothing_that_has_no_answer_yet_or_only_one(admin):
    for_two = admin.get("tournaments/new/lonewolves/")
    assert "Seats at each table" not in for_two.text
    assert fields_in(for_two, ("seats", "lines")) == {"seats": "2"}
    review = admin.post(NEW, step="review", names="Roux, Mia\nOtt, Ben", **USUAL)
    assert set(fields_in(review, ("seats", "lines"))) == {"seats", "lines"}


def test_whoever_is_on_turn_is_told_that_their_opponent_has_not_come(admin):
    (table,) = (club := Club(admin, fresh_names(2))).go_on()
    first = table.snapshot()["to_act"][0]
    with closing(club.phone_of(table.names[first])) as phone:
        said = words(phone.get(f"/t/{table.code}"))
    assert "to come to the table." in said
