"""What puts a notification into the outbox. Each runs in the transaction of its cause."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection

from games.people.models import Notification
from games.people.notifications.messages import Kind
from games.tables.sitting import Sitting
from games.tables.table import Player


def turn_passed(sitting: Sitting, seats: Sequence[int], **others: Any) -> None:
    players = (sitting.table.seats[seat] for seat in seats)
    _post("turn", sitting, (player for player in players if not player.bot))


def game_ended(sitting: Sitting, **others: Any) -> None:
    if sitting.table.outcome:
        _post("end", sitting, sitting.table.seats)


def question_asked(sitting: Sitting, **others: Any) -> None:
    """Whether it is a question for this member is seen when it is sent."""
    _post("question", sitting, sitting.table.members)


def seats_changed(sitting: Sitting, before: Sequence[Player], **others: Any) -> None:
    nudged_at, now = {player.id: player.nudged_at for player in before}, sitting.table.seats
    _post("invitation", sitting, (p for p in now if not p.has_come and p.id not in nudged_at))
    _post("nudge", sitting, (p for p in now if p.nudged_at > nudged_at.get(p.id, p.nudged_at)))


def _post(kind: Kind, sitting: Sitting, players: Iterable[Player]) -> None:
    people = {player.person for player in players if player.person}
    for person in filter(_is_subscribed, people):
        now, about = time.time(), {"person_id": person, "table_id": sitting.id, "kind": kind}
        Notification.objects.filter(subscription=None, **about).delete()
        Notification.objects.create(made_at=now, due_at=now, **about)


def _is_subscribed(person: str) -> bool:
    """In plain SQL, as it is asked with nearly every move."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM games_subscription JOIN games_personkey"
            " ON games_personkey.id = key_id WHERE person_id = %s LIMIT 1",
            (person,),
        )
        return cursor.fetchone() is not None
