"""Reading a tournament's rows."""

from collections import defaultdict
from typing import cast

from django.contrib.auth.models import User
from django.db.models import QuerySet

from games import catalog
from games.engine import N_
from games.gatherings.models import Entrant, Placing, Tournament, new_stamp
from games.gatherings.tournaments.progress import Format, Pairing, Player, Progress, Seat
from games.plugin import GameConfig
from games.tables.errors import NoSuchTable, NotFound, Unavailable, WrongStatus


def find(code: str) -> Tournament:
    return _found(Tournament.objects.filter(code=code).first())


def run_by(user: User) -> QuerySet[Tournament]:
    """The newest first."""
    everything = Tournament.objects.order_by("-pk")
    return everything if user.is_superuser else everything.filter(organisers=user)


def to_change(code: str, *, even_if_over: bool = False) -> Tournament:
    """Keeps other organisers waiting until the transaction ends, and makes open pages look anew."""
    if not Tournament.objects.filter(code=code).update(stamp=new_stamp()):
        _found(None)
    tournament = find(code)
    if tournament.finished_at and not even_if_over:
        raise WrongStatus(N_("The tournament is over."))
    return tournament


def entrant(tournament: Tournament, id: int) -> Entrant:
    if found := tournament.entrants.filter(pk=id).select_related("person").first():
        return found
    raise NotFound(N_("That player is not in this tournament."))


def game_of(tournament: Tournament) -> GameConfig:
    if config := catalog.find(tournament.game):
        return config
    raise Unavailable(N_("The game %(game)s is no longer installed here."), game=tournament.game)


def stamp_of(tournament: Tournament) -> str:
    """Changes with all that a page shows. A game that ends does not lock the tournament's row."""
    return f"{tournament.stamp}-{tournament.matches.exclude(ended_at=None).count()}"


def progress_of(tournament: Tournament) -> Progress:
    rules = game_of(tournament).game.rules
    matches = list(tournament.matches.order_by("round", "number"))
    seats = defaultdict(list)
    for each in Placing.objects.filter(match__tournament=tournament):
        seats[each.match_id].append(Seat(each.entrant_id, each.place, each.score, each.forfeited))
    pairings = [
        Pairing(
            match.round,
            match.number,
            tuple(seats[match.pk]),
            is_bye=not match.code,
            is_over=match.ended_at is not None,
            merit=tuple(match.merit),
            code=match.code,
            is_decided=match.is_decided,
            ended_at=match.ended_at,
        )
        for match in matches
        if match.pk in seats  # A round may be undone between the two queries.
    ]
    players = [_player(e) for e in tournament.entrants.select_related("person").order_by("pk")]
    return Progress(
        cast(Format, tournament.format),
        tournament.seats,
        tournament.rounds,
        players,
        pairings,
        rules.min_seats,
        rules.cooperative,
    )


def _found(tournament: Tournament | None) -> Tournament:
    if tournament is None:
        raise NoSuchTable(N_("There is no tournament with that code."))
    return tournament


def _player(row: Entrant) -> Player:
    animal = row.person.animal if row.person else ""
    return Player(row.pk, row.name, row.lot, row.has_left, row.person_id, animal, row.has_come)
