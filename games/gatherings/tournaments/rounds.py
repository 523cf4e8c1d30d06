"""Beginning a round, undoing it, and ending the tournament. Each is one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from django.utils import timezone
from msgspec.structs import replace

from games import models
from games.engine import N_
from games.gatherings.models import Card, Entrant, Match, Placing, Tournament
from games.gatherings.tournaments import knockout, loading, swiss
from games.gatherings.tournaments.history import History
from games.gatherings.tournaments.progress import Drawn, Pairing, Progress
from games.tables import turns
from games.tables.errors import Stale, Unavailable, WrongStatus
from games.tables.services import lobby, presence, verdicts
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import HouseRules, Player, SharedDeal, Staff, Table


def goes_on(progress: Progress) -> bool:
    """Whether another round follows the present one."""
    return swiss.goes_on(progress) if progress.format == "swiss" else knockout.goes_on(progress)


def planned(progress: Progress) -> int:
    if progress.format == "swiss":
        return progress.rounds
    return progress.round + len(knockout.tables_to_come(progress))


def draw(progress: Progress) -> list[Drawn]:
    return swiss.draw(progress) if progress.format == "swiss" else knockout.draw(progress)


def go_on(code: str, staff: Staff, after: int | None = None) -> int | None:
    """Begins the next round and returns its number, or ends the tournament after its last.

    `after` is the round that the organiser has seen, so that two who press together begin one.
    """
    tournament = loading.to_change(code)
    progress = _between_rounds(tournament, after)
    if not goes_on(progress):
        _end(tournament, progress)
        return None
    deal = _deal_for(progress)
    for number, drawn in enumerate(draw(progress), 1):
        match = Match(tournament=tournament, round=progress.round + 1, number=number)
        _seat(match, drawn, staff, deal)
    return progress.round + 1


def end_early(code: str, after: int | None = None) -> None:
    tournament = loading.to_change(code)
    _end(tournament, _between_rounds(tournament, after))


def reopen(code: str) -> None:
    Tournament.objects.filter(pk=loading.to_change(code, even_if_over=True).pk).update(
        finished_at=None
    )


def undo(code: str, staff: Staff, round: int) -> None:
    """Its tables are closed, and their pages lead back to the tournament."""
    tournament = loading.to_change(code)
    if not round or loading.progress_of(tournament).round != round:
        raise _overtaken()
    matches = tournament.matches.filter(round=round)
    tables = list(matches.exclude(table=None).order_by("table").values_list("code", flat=True))
    for table in tables:
        store.load_to_change(table)
    if has_moves(tournament, round):
        raise WrongStatus(N_("Somebody has moved already, so this round cannot be undone."))
    matches.delete()
    for table in tables:
        verdicts.annul(table, staff)


def call_off(code: str, staff: Staff) -> None:
    """Deletes the tournament. Its finished tables stay, and the others are closed."""
    tournament = loading.to_change(code, even_if_over=True)
    running = tournament.matches.filter(table__status__in=("playing", "paused")).order_by("table")
    for table in list(running.values_list("code", flat=True)):
        with suppress(Unavailable):
            verdicts.annul(table, staff)
    tournament.delete()


def has_moves(tournament: Tournament, round: int) -> bool:
    tables = tournament.matches.filter(round=round).values("table")
    return models.Entry.objects.filter(table__in=tables, mover__in=("person", "program")).exists()


def fill_bye(
    tournament: Tournament, staff: Staff, progress: Progress, bye: Pairing, late: Entrant
) -> None:
    tournament.matches.filter(round=bye.round, number=bye.number).delete()
    drawn = Drawn(History(progress).in_seats([*bye.players, late.pk]))
    match = Match(tournament=tournament, round=bye.round, number=bye.number)
    _seat(match, drawn, staff, None)


def running_seats(entrant: Entrant) -> Iterator[tuple[Sitting, int]]:
    """The table is locked. One that cannot be read is left out."""
    placings = entrant.placings.filter(match__table__status__in=("playing", "paused"))
    for code, seat in list(placings.values_list("match__code", "seat")):
        sitting = None
        with suppress(Unavailable):
            sitting = store.load_to_change(code)
        if sitting and sitting.table.status in ("playing", "paused"):
            yield sitting, seat


def too_few() -> WrongStatus:
    return WrongStatus(N_("There are too few players for a round."))


def _between_rounds(tournament: Tournament, after: int | None) -> Progress:
    progress = loading.progress_of(tournament)
    if after not in (None, progress.round):
        raise _overtaken()
    if running := progress.running:
        raise WrongStatus(
            N_("These tables have no result yet: %(tables)s."),
            tables=", ".join(f"{each.number} ({each.code})" for each in running[:8]),
        )
    return progress


def _overtaken() -> Stale:
    return Stale(N_("Another organiser was quicker, so nothing more was done."))


def _end(tournament: Tournament, progress: Progress) -> None:
    if not progress.round:
        raise too_few()
    tournament.finished_at = timezone.now()
    tournament.save(update_fields=["finished_at"])


def _deal_for(progress: Progress) -> SharedDeal | None:
    return SharedDeal(f"{turns.CHANCE.getrandbits(128):x}") if progress.in_teams else None


def _seat(match: Match, drawn: Drawn, staff: Staff, deal: SharedDeal | None) -> None:
    found = Entrant.objects.select_related("person").in_bulk(drawn.players)
    entrants = [found[each] for each in drawn.players]
    if drawn.is_bye:
        match.ended_at = timezone.now()
    else:
        sitting = _deal(match, entrants, staff, deal)
        match.table_id, match.code = sitting.id, sitting.table.code
    match.save()
    Placing.objects.bulk_create(
        Placing(match=match, entrant=entrant, seat=seat) for seat, entrant in enumerate(entrants)
    )


def _deal(
    match: Match, entrants: Sequence[Entrant], staff: Staff, deal: SharedDeal | None
) -> Sitting:
    """It has no host, so no player can close it or remove an opponent."""
    tournament = match.tournament
    config = loading.game_of(tournament)
    own_options = {
        key: [seat for seat, entrant in enumerate(entrants) if key in entrant.switches]
        for key, option in config.options.items()
        if option.per_seat
    }
    house = msgspec.convert(tournament.house, HouseRules)
    players = [
        Player.new(each.name, each.person.face if each.person else None) for each in entrants
    ]
    table = Table(
        "",
        tournament.game,
        seats=tuple(replace(player, on_the_way=True) for player in players),
        options=lobby.checked_options(config, tournament.options | own_options),
        # A draw that is taken back would come out the same again.
        house=replace(house, take_backs="off") if deal else house,
        tournament=tournament.code,
        shared_deal=deal,
    )
    sitting = store.create(config, table, Note("opened", staff.name), made_by_staff=True)
    for entrant, player in zip(entrants, players, strict=True):
        for digest in Card.objects.filter(entrant=entrant).values_list("digest", flat=True):
            keys.grant(sitting.id, player.id, digest)
    presence.note_following(sitting.id, [player.id for player in players])
    return lobby.deal(sitting)
