"""Pairing, without a database."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games.gatherings.tournaments import rounds, standings
from games.gatherings.tournaments.progress import Pairing, Player, Progress, Seat


def field(players, format="swiss", seats=2, planned=3, **more):
    return Progress(format, seats, planned, [Player(n, lot=n) for n in range(players)], **more)


def after_a_round(progress, rng):
    played = []
    for number, (players, is_bye) in enumerate(rounds.draw(progress), 1):
        places = rng.sample(range(1, len(players) + 1), len(players))
        seats = tuple(map(Seat, players, places))
        played.append(Pairing(progress.round + 1, number, seats, is_bye, True, (rng.random(),)))
    return replace(progress, pairings=[*progress.pairings, *played])


def to_the_end(progress, seed=0):
    rng = Random(seed)
    while rounds.goes_on(progress):
        progress = after_a_round(progress, rng)
    return progress


def meetings(progress):
    return [frozenset(two) for each in progress.pairings for two in combinations(each.players, 2)]


@pytest.mark.parametrize("players", range(3, 11))
def test_a_small_field_can_play_everybody_once(players):
    for seed in range(5):
        met = meetings(to_the_end(field(players, planned=players - 1 + players % 2), seed))
        assert len(met) == len(set(met)) == players * (players - 1) // 2


def test_three_players_stop_before_anybody_has_a_second_bye():
    assert to_the_end(field(3, planned=5)).round == 3


@pytest.mark.long
@pytest.mark.parametrize("players", [12, 17, 32, 63])
def test_nobody_has_one_side_three_times_running(players):
    for seed in range(5):
        games = [p.players for p in to_the_end(field(players, planned=5), seed).pairings]
        for player in range(players):
            sides = "".join(str(g.index(player)) for g in games if player in g and len(g) == 2)
            assert "000" not in sides
            assert "111" not in sides
            assert abs(sides.count("0") - sides.count("1")) <= 2


def test_winners_meet_winners():
    progress = after_a_round(field(16), Random(0))
    points = {each.player.id: each.points for each in standings.of(progress)}
    assert all(points[one] == points[other] for (one, other), _ in rounds.draw(progress))


@pytest.mark.parametrize(("players", "seats"), [(24, 4), (30, 3), (64, 4), (45, 5)])
def test_a_club_at_larger_tables_meets_nobody_twice_in_three_rounds(players, seats):
    for seed in range(3):
        met = meetings(to_the_end(field(players, seats=seats), seed))
        assert len(met) == len(set(met))


@pytest.mark.parametrize(("players", "seats", "sizes"), [(9, 5, [5, 4]), (9, 4, [3, 3, 3])])
def test_tables_are_as_even_as_can_be(players, seats, sizes):
    assert [len(each.players) for each in rounds.draw(field(players, seats=seats))] == sizes


@pytest.mark.parametrize("seats", [2, 3, 4, 6])
@pytest.mark.parametrize("in_teams", [False, True])
def test_a_knockout_knows_its_rounds_beforehand(seats, in_teams):
    for players in range(2, 40):
        start = field(players, "knockout", seats, in_teams=in_teams, min_seats=2 - in_teams)
        end = to_the_end(start)
        assert end.round == rounds.planned(start)
        assert {each.round for each in end.pairings if each.is_bye} <= {1}


def test_teams_stay_together_in_a_knockout_and_share_the_title():
    end = to_the_end(field(12, "knockout", 3, in_teams=True, min_seats=1))
    champions = {each.player.id for each in standings.of(end) if each.place == 1}
    assert [champions == set(each.players) for each in end.pairings].count(True) == end.round == 2


def test_the_second_team_is_second():
    progress = field(6, "knockout", 3, in_teams=True, min_seats=1)
    final = [
        Pairing(1, number, tuple(map(Seat, team)), is_over=True, merit=(number,))
        for number, team in enumerate((progress.present[:3], progress.present[3:]), 1)
    ]
    places = [each.place for each in standings.of(replace(progress, pairings=final))]
    assert places == [1, 1, 1, 2, 2, 2]
