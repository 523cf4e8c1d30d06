"""Results, and what the album makes of them."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.people import album, persons, results, seats
from games.people.models import Participant, Result
from games.tables.services import lobby, seating, staff, standins
from games.tables.storage import store
from tests.games.tables.playing import move, table_at
from tests.harness.admin import words
from tests.harness.people import table_of, won_by


def begin(slug, *people, options=None):
    sitting, host = lobby.open_table(slug, people[0].name, options or {}, people[0].face)
    for person in people[1:]:
        seating.join(sitting.table.code, person.name, person.face)
    return lobby.start(sitting.table.code, host).table.code


def win(winner, *people):
    code = begin("acorns", *people)
    for player in table_at(code).seats:
        if player.person != winner.id:
            standins.resign(code, player.id)
    return code


@pytest.fixture
def two(db):
    return persons.create("Oma"), persons.create("Ben")


def test_a_result_has_each_seats_place_and_hints_and_outlives_its_table(two):
    oma, ben = two
    code = begin("acorns", oma, ben)
    for _ in range(2):
        results.count_hint(store.load(code), 0)
    standins.resign(code, table_at(code).seats[0].id)
    staff.delete(code)
    assert list(Participant.objects.values_list("person", "place", "resigned", "hints")) == [
        (oma.id, 2, True, 1),
        (ben.id, 1, False, 0),
    ]
    assert [(each.code, each.table) for each in album.results_of([ben.id])] == [(code, None)]
    assert seats.acquaintances(oma.id) == [ben]


def test_wins_against_each_other_show_only_once_both_have_some(two):
    oma, ben = two
    for _ in range(3):
        win(oma, oma, ben)
    (pairing,) = album.pairings(ben)
    assert (pairing.games, pairing.is_kind_to_both) == (3, False)
    win(ben, oma, ben)
    (pairing,) = album.pairings(ben)
    assert (pairing.my_wins, pairing.their_wins, pairing.is_kind_to_both) == (1, 3, True)


def test_a_teams_best_in_lupos_is_kept_for_each_team(two):
    oma, ben = two
    hard = begin("lupos", oma, ben, options={"difficulty": "pack"})
    easy, alone = begin("lupos", ben, oma), begin("lupos", oma)
    for code in (hard, easy, alone):
        for player in table_at(code).seats:
            standins.resign(code, player.id)
    assert [best.result.code for best in album.team_bests(oma)] == [hard, alone]
    assert album.team_bests(ben)[0].feat.words() == "Pack (hard) · Spirits found: 0 of 7."


def test_the_year_counts_games_by_month(two):
    oma, ben = two
    for days in (0, 0, 100, 400):
        at = timezone.now() - timedelta(days=days)
        Result.objects.filter(code=win(oma, oma, ben)).update(finished_at=at)
    year = [month.games for month in album.year(ben)]
    assert (len(year), year[-1], sum(year)) == (12, 2, 3)


def test_whoever_was_removed_gets_no_win_from_the_bot(two):
    code = begin("acorns", *two)
    host, ben = table_at(code).seats
    standins.remove(code, host.id, ben.id)
    standins.resign(code, host.id)
    assert not album.results_of([two[1].id])


def test_a_game_that_was_closed_or_goes_on_has_no_result(two):
    move(begin("acorns", *two))
    results.record_missing()
    assert not Result.objects.exists()


@pytest.mark.parametrize("game", ["gulogulo", "insania", "lonewolves", "lupos", "wowars"])
def test_the_picture_of_a_game_is_its_players_alone(family, visitor, game):
    oma, anna, ben = family
    table = table_of(game, oma, anna)
    for seat in (1, 0):
        table.post("resign", seat)
    (picture,) = re.findall(r'<iframe src="([^"]+)"', visitor(anna).get("/me").text)
    assert '<div id="board"><' in visitor(oma).get(picture).text
    assert visitor(ben).get(picture).status_code == 404


def test_the_album_has_pages_and_speaks_german(family, visitor):
    oma, anna, _ = family
    for number in range(album.PAGE + 1):
        won_by(number % 2, "acorns", oma, anna)
    phone = visitor(oma)
    phone.cookies.delete("django_language")
    first, second = (
        phone.get("/me", params={"page": page}, headers={"Accept-Language": "de"}) for page in "12"
    )
    assert (first.text.count("<iframe"), second.text.count("<iframe")) == (album.PAGE, 1)
    assert "13 Spiele mit Anna Siege: Oma 7, Anna 6" in words(first)
