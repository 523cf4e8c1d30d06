"""How a table's result comes into the tournament: from the board, or from an organiser."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.utils import timezone

from games.engine import N_
from games.gatherings.models import Match
from games.gatherings.tournaments import loading
from games.tables.errors import Malformed, NotFound, Unavailable, WrongStatus
from games.tables.services import verdicts
from games.tables.sitting import Sitting
from games.tables.table import Staff

WON, LOST, ABSENT = 1, 0, -1
"""What a team's merit begins with."""


def record(sitting: Sitting, **others: Any) -> None:
    """It runs in the transaction that ends the game. A closed table waits for an organiser."""
    table, outcome = sitting.table, sitting.table.outcome
    if not (table.tournament and outcome) or table.decided:
        return
    if match := Match.objects.filter(table=sitting.id).first():
        places = [
            None if player.resigned or player.removed else place
            for player, place in zip(table.seats, outcome.places, strict=True)
        ]
        _write(match, places, sitting)


def decide(code: str, staff: Staff, round: int, number: int, places: Sequence[int | None]) -> None:
    """Stops a game, or corrects its result. A seat without a place has forfeited.

    A team has won if its players are first, and has otherwise come as far as its board shows.
    """
    tournament = loading.to_change(code, even_if_over=True)
    match = tournament.matches.filter(round=round, number=number).exclude(code="").first()
    if match is None:
        raise NotFound(N_("That table is no longer in this tournament."))
    if tournament.format == "knockout" and tournament.matches.filter(round__gt=round).exists():
        raise WrongStatus(N_("The next round is drawn from this result. Undo that round first."))
    if len(places) != match.placings.count():
        raise Malformed(N_("Give each player a place."))
    in_teams = loading.game_of(tournament).game.rules.cooperative
    ranks, sitting = _ranks(places, in_teams=in_teams), None
    if match.table_id:
        with suppress(Unavailable):  # The evening goes on without a table that cannot be read.
            sitting = verdicts.decide(match.code, staff, ranks)
    match.is_decided = True
    _write(match, [rank if p else None for rank, p in zip(ranks, places, strict=True)], sitting)


def _ranks(places: Sequence[int | None], *, in_teams: bool) -> list[int]:
    """As a table has them: only winners are first, and a draw has none."""
    if in_teams:
        return [1 if place == 1 else 2 for place in places]
    given = [place or max(filter(None, places), default=0) + 1 for place in places]
    first = 2 if len(set(given)) == 1 else 1
    return [first + sum(other < own for other in given) for own in given]


def _write(match: Match, places: Sequence[int | None], sitting: Sitting | None) -> None:
    outcome = sitting.table.outcome if sitting else None
    feat = _feat(sitting) if sitting else match.merit[1:]
    for placing, place in zip(match.placings.all(), places, strict=True):
        placing.place, placing.forfeited = place, place is None
        if outcome and outcome.scores:
            placing.score = outcome.scores[placing.seat]
        elif feat:
            placing.score = feat[0]
        placing.save()
    match.merit = [WON if 1 in places else LOST, *feat] if any(places) else [ABSENT]
    match.ended_at = match.ended_at or timezone.now()
    match.save()


def _feat(sitting: Sitting) -> Sequence[int]:
    if not sitting.rules.cooperative:
        return ()
    if feat := sitting.config.feat(sitting.rules.open_view(sitting.state)):
        return feat.merit
    outcome = sitting.table.outcome
    return (max(outcome.scores),) if outcome and outcome.scores else ()
