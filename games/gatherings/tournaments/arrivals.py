"""Who has come, as far as the server can tell."""

from collections.abc import Collection
from contextlib import suppress

from games.gatherings.models import Entrant, Tournament
from games.gatherings.tournaments.progress import Progress
from games.tables.errors import Unavailable
from games.tables.storage import store


def note(entrants: Collection[int]) -> None:
    Entrant.objects.filter(pk__in=entrants).update(has_come=True)


def without_a_sign(progress: Progress) -> set[int]:
    """Those who have neither opened the tournament nor played a game to its end."""
    seats = (seat for each in progress.pairings if not each.is_bye for seat in each.seats)
    placed = {seat.player for seat in seats if seat.place and not seat.forfeited}
    return {player.id for player in progress.players if not player.has_come} - placed


def awaited(tournament: Tournament, progress: Progress) -> set[int]:
    """Those who have not opened the table that waits for them, or have given no sign at all."""
    unseen = without_a_sign(progress)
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
