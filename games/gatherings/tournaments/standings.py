"""Points, tie-breaks and places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from games.gatherings.tournaments.progress import Pairing, Player, Progress, Seat

NONE, WHOLE = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Earned:
    pairing: Pairing
    seat: Seat
    place: int
    """At the table, or the team's among the teams."""
    points: Fraction


@dataclass(frozen=True)
class Standing:
    player: Player
    place: int
    points: Fraction
    opponents: Fraction
    """The points of those whom they played against, averaged at each table, and added up."""
    wins: int
    games: int


def earnings(progress: Progress) -> Iterator[Earned]:
    """A game is worth the share of its rivals that one has beaten, a tie counting half."""
    for pairings in progress.by_round.values():
        teams = [each for each in pairings if not each.is_bye]
        is_compared = all(each.is_over for each in teams)
        merits = [each.merit for each in teams]
        for pairing in pairings:
            if pairing.is_bye:
                yield Earned(pairing, pairing.seats[0], 1, WHOLE)
            elif progress.in_teams and is_compared:
                place, share = _among(pairing.merit, merits)
                for seat in pairing.seats:
                    yield Earned(pairing, seat, place, NONE if seat.forfeited else share)
            elif pairing.is_over and not progress.in_teams:
                showings = [(not seat.forfeited, -(seat.place or 0)) for seat in pairing.seats]
                for seat, showing in zip(pairing.seats, showings, strict=True):
                    place, share = _among(showing, showings)
                    yield Earned(pairing, seat, place, NONE if seat.forfeited else share)


def of(progress: Progress) -> list[Standing]:
    """The best first. Those who are equal in everything share a place.

    In teams no place is skipped, so that the second team is second.
    """
    earned: dict[int, list[Earned]] = defaultdict(list)
    for each in earnings(progress):
        earned[each.seat.player].append(each)
    points = {p.id: sum((each.points for each in earned[p.id]), NONE) for p in progress.players}
    reached = {player: each.round for each in progress.pairings for player in each.players}
    rows = []
    for player in progress.players:
        games = [each for each in earned[player.id] if not each.pairing.is_bye]
        faced = NONE if progress.in_teams else sum((_faced(each, points) for each in games), NONE)
        wins = sum(map(is_win, games))
        merit: tuple[Any, ...] = (points[player.id], faced, wins)
        if progress.format == "knockout":
            last = reached.get(player.id, 0)
            there = (each.points for each in earned[player.id] if each.pairing.round == last)
            merit = (last, next(there, WHOLE))
        rows.append((merit, player, faced, wins, len(games)))
    rows.sort(key=lambda row: (row[0], -row[1].lot), reverse=True)
    standings: list[Standing] = []
    for at, (merit, player, faced, wins, played) in enumerate(rows):
        place = standings[-1].place if at else 0
        if not at or merit != rows[at - 1][0]:
            place = place + 1 if progress.in_teams else at + 1
        standings.append(Standing(player, place, points[player.id], faced, wins, played))
    return standings


def _among(own: tuple[int, ...], everybodys: Sequence[tuple[int, ...]]) -> tuple[int, Fraction]:
    better, tied = sum(other > own for other in everybodys), everybodys.count(own) - 1
    rivals = len(everybodys) - 1
    return better + 1, Fraction(2 * (rivals - better) - tied, 2 * rivals)


def _faced(game: Earned, points: dict[int, Fraction]) -> Fraction:
    others = [points[each] for each in game.pairing.players if each != game.seat.player]
    return sum(others, NONE) / len(others)


def is_win(game: Earned) -> bool:
    return game.place == 1 and game.points > Fraction(1, 2)
