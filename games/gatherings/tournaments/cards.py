"""One card for the whole evening, and the table to which it leads now.

A card opens an entrant's seats in this tournament. It is no personal link, so that an organiser
who types a known name gets nothing else of that person. Only for somebody new does it also make
the browser theirs, so that they keep their album.
"""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from games.engine import N_
from games.gatherings.models import Card, Entrant, Match, Tournament
from games.gatherings.tournaments import arrivals, loading, rounds
from games.people import devices
from games.people.models import PersonKey
from games.tables.errors import Forbidden, UnknownToken
from games.tables.services import links
from games.tables.storage import keys
from games.tables.table import Staff, Table


def issue(entrant: Entrant) -> str:
    """Only a digest is stored, so each printing makes a token. Earlier ones stay good."""
    token = keys.new_secret()
    _admit(entrant, keys.token_digest(token))
    return token


def replace(code: str, staff: Staff, entrant_id: int) -> str:
    """For a lost phone or card. All that opened their seats before stops working."""
    entrant = loading.entrant(loading.to_change(code), entrant_id)
    entrant.cards.all().delete()
    if entrant.is_new and entrant.person:
        devices.end_all_keys(entrant.person)
    for sitting, seat in rounds.running_seats(entrant):
        if (player := sitting.table.seats[seat]).is_person:
            links.reissue(sitting.table.code, staff, player.id)
    return issue(entrant)


def scan(token: str, cookie: str, device: str = "") -> Entrant:
    cards = Card.objects.filter(digest=keys.token_digest(token))
    card = cards.select_related("entrant__tournament").first()
    if card is None:
        raise UnknownToken(N_("That card is not known here. Ask the organiser for a new one."))
    tournament = Tournament.objects.select_for_update().get(pk=card.entrant.tournament_id)
    entrant = loading.entrant(tournament, card.entrant_id)
    _admit(entrant, keys.browser_digest(cookie))
    arrivals.note([entrant.pk])
    # A card that is found in a drawer next year is no key to that person's later games.
    if entrant.is_new and entrant.person and not tournament.finished_at:
        devices.admit(entrant.person, cookie, device)
    return entrant


def held_by(cookie: str) -> QuerySet[Entrant]:
    """Those whose card a browser has scanned, and its own people."""
    return held_by_digest(keys.browser_digest(cookie))


def held_by_digest(digest: str) -> QuerySet[Entrant]:
    by_card = Q(pk__in=Card.objects.filter(digest=digest).values("entrant"))
    people = PersonKey.objects.filter(digest=digest).values("person")
    return Entrant.objects.filter(by_card | Q(person__in=people))


def tournaments_of(entrants: QuerySet[Entrant]) -> list[Tournament]:
    """Those that are not over, the newest first."""
    theirs = entrants.filter(has_left=False).values("tournament")
    return list(Tournament.objects.filter(pk__in=theirs, finished_at=None).order_by("-pk"))


def tables_now(code: str, cookie: str) -> list[str]:
    """Where that browser's players have a game to play."""
    own = held_by(cookie).filter(tournament__code=code, has_left=False)
    running = Match.objects.filter(
        placings__entrant__in=own, table__status__in=("playing", "paused")
    )
    return list(running.order_by("number").values_list("code", flat=True).distinct())


def require_may_watch(table: Table, players: Collection[str], cookie: str) -> None:
    """A shared deal is for its own team, and for those who have it behind them."""
    if table.shared_deal is None or any(map(table.member, players)):
        return
    match = Match.objects.filter(table__code=table.code).first()
    if match is None:
        return
    round = Match.objects.filter(tournament=match.tournament_id, round=match.round)
    if not round.filter(ended_at=None).exists():
        return
    own = list(round.filter(placings__entrant__in=held_by(cookie))) if cookie else []
    if not own or not all(each.ended_at for each in own):
        raise Forbidden(
            N_("All teams play the same deal. You can watch once your own game is over.")
        )


def _admit(entrant: Entrant, digest: str) -> None:
    Card.objects.get_or_create(entrant=entrant, digest=digest)
    for sitting, seat in rounds.running_seats(entrant):
        keys.grant(sitting.id, sitting.table.seats[seat].id, digest)
