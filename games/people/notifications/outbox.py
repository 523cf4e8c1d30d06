"""Deciding which waiting notifications go out now, and what becomes of them afterwards.

A row goes only once its push service has answered. So a crash may repeat one, but loses none.
"""

import time
from dataclasses import dataclass
from datetime import UTC, datetime

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse

from games import models
from games.people import seats
from games.people.models import Membership, Notification, Subscription
from games.people.notifications import messages, quiet, signing
from games.tables.errors import TableError
from games.tables.services import consent, presence
from games.tables.sitting import Sitting
from games.tables.storage import store
from games.tables.table import NOT_OVER, Player

AT_ONCE = 16
LEASE = 8
"""Seconds for which a row is left to the process that is sending it."""
SILENT_LINE = 120
"""A locked phone's socket looks open for a while. For this long, such a row is looked at again."""
LOOK_AGAIN = 10
FIRST_RETRY, LONGEST_RETRY = 3, 3_600
GIVE_UP_AFTER = 7 * 86_400


@dataclass(frozen=True)
class Letter:
    id: int
    subscription: Subscription
    message: messages.Message
    private_key: str


def due() -> QuerySet[Notification]:
    return Notification.objects.filter(due_at__lte=time.time())


def take_letters() -> list[Letter]:
    for row in _locked(due().filter(subscription=None)):
        if sitting := _if_still_wanted(row):
            _address(row, sitting)
    letters = []
    for row in _locked(due().exclude(subscription=None)):
        if sitting := _if_still_wanted(row):
            row.attempts += 1
            _put_off(row, time.time() + LEASE)
            letters.append(_letter(row, sitting))
    return letters


def delivered(letter: Letter) -> None:
    Notification.objects.filter(pk=letter.id).delete()


def unsubscribed(letter: Letter) -> None:
    Subscription.objects.filter(endpoint=letter.subscription.endpoint).delete()


def failed(letter: Letter, asked_to_wait: float = 0) -> None:
    for row in Notification.objects.filter(pk=letter.id):
        wait = max(FIRST_RETRY * 2 ** (row.attempts - 1), asked_to_wait)
        _put_off(row, time.time() + min(wait, LONGEST_RETRY))


def _locked(rows: QuerySet[Notification]) -> list[Notification]:
    return list(rows.select_for_update(skip_locked=True).order_by("due_at")[:AT_ONCE])


def _if_still_wanted(row: Notification) -> Sitting | None:
    """Otherwise the row is dropped, or put off."""
    now, sitting = time.time(), None
    try:
        sitting = store.load(row.table.code)
    except TableError:
        player = None
    else:
        player = seats.player_of(sitting.table, row.person_id)
    if (
        not (sitting and player and _holds(row, sitting, player))
        or now > row.made_at + GIVE_UP_AFTER
    ):
        row.delete()
    elif _is_looking(row, player):
        is_doubtful = row.kind in ("turn", "question") and now < row.made_at + SILENT_LINE
        _put_off(row, now + LOOK_AGAIN) if is_doubtful else row.delete()
    elif morning := quiet.over_at(row.person, now):
        _put_off(row, morning)
    else:
        return sitting
    return None


def _holds(row: Notification, sitting: Sitting, player: Player) -> bool:
    table = sitting.table
    match row.kind:
        case "question":
            return consent.is_asked(table, player.id)
        case "invitation":
            is_told_anyway = seats.is_on_turn(table, player)
            return table.status in NOT_OVER and not (player.has_come or is_told_anyway)
        case "end":
            return True
    return seats.is_on_turn(table, player)


def _is_looking(row: Notification, player: Player) -> bool:
    """Whoever is on the way may still be at the last table, where they had the same id."""
    tables = [row.table_id]
    if player.on_the_way:
        recent = Membership.objects.filter(person=row.person_id, player=player.id).order_by("-pk")
        tables = list(recent.values_list("table", flat=True)[:2])
    return any(player.id in presence.attendance(table).present for table in tables)


def _address(row: Notification, sitting: Sitting) -> None:
    row.delete()
    membership = Membership.objects.get(person=row.person_id, table=row.table_id)
    if row.kind == "turn":
        if not _has_been_back(membership, sitting):
            return
        membership.told_at = time.time()
        membership.save(update_fields=["told_at"])
    about = {"person_id": row.person_id, "table_id": row.table_id, "kind": row.kind}
    Notification.objects.filter(**about).delete()
    Notification.objects.bulk_create(
        Notification(subscription=each, made_at=row.made_at, due_at=row.made_at, **about)
        for each in Subscription.objects.filter(key__person=row.person_id).select_related("key")
        if seats.opened_by(sitting.table, each.key)
    )


def _has_been_back(membership: Membership, sitting: Sitting) -> bool:
    """Whether they have had the table open, or have moved, since they were last told."""
    moves = models.Entry.objects.filter(
        table=sitting.id,
        seat=sitting.table.seat_of(membership.player),
        mover__in=("person", "program"),
        at__gt=datetime.fromtimestamp(membership.told_at, UTC),
    )
    seen = presence.last_looked(sitting.id, membership.player)
    return seen >= membership.told_at or moves.exists()


def _letter(row: Notification, sitting: Sitting) -> Letter:
    subscription = row.subscription
    assert subscription
    sharing = Subscription.objects.filter(endpoint=subscription.endpoint)
    people = list(sharing.values_list("key__person", flat=True))
    waiting = sum(
        any(seats.is_on_turn(table, seats.player_of(table, person)) for person in people)
        for table in seats.tables_of(people)
    )
    # After the server has changed its address, the old one leads nowhere.
    is_public = subscription.origin.startswith("https:")
    origin = settings.PUBLIC_URL if is_public and settings.PUBLIC_URL else subscription.origin
    url = origin + reverse("table", args=[sitting.table.code])
    message = messages.word(row.kind, row.person, sitting, url, waiting)
    return Letter(row.pk, subscription, message, signing.private_key())


def _put_off(row: Notification, until: float) -> None:
    row.due_at = until
    row.save(update_fields=["due_at", "attempts"])
