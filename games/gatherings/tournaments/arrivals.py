"""Who has come, as far as the server can tell."""

from collections.abc import Collection
from contextlib import suppress

from games.gatherings.models import Entrant, Tournament
from games.gatherings.tournaments.progress import Progress
from games.tables.errors import Unavailable
from games.tables.storage import store


def note(entrants: Collection[int]) -> None:
    Entrant.objects.filter(pk__in=entrants).update(has_come=True)


def awaited(tournament: Tournament, progress: Progress) -> set[int]:
    """Those who have not opened the table that waits for them, or have given no sign at all."""
    unseen = set(tournament.entrants.filter(has_come=False).values_list("pk", flat=True))
    unseen -= {seat.player for each in progress.pairings for seat in each.seats if seat.place}
    running = tournament.matches.filter(ended_at=None).exclude(table=None)
    records = dict(running.values_list("code", "table__record"))
    for pairing in (each for each in progress.running if each.code in records):
        with suppress(Unavailable):  # Its own page says why.
            seats = store.read_record(records[pairing.code]).seats
            unseen -= set(pairing.players)
            unseen |= {
                player
                for player, seat in zip(pairing.players, seats, strict=True)
                if not seat.has_come
            }
    return unseen.intersection(progress.present)
