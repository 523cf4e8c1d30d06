"""Games that ended while one of their people was away."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.people import seats
from games.people.models import Membership
from games.tables.services import presence
from games.tables.table import Table

KEPT_FOR = timedelta(days=7)
LOOKED_AT = 12


class Missed(NamedTuple):
    table: Table
    player: str


def missed_by(people: Collection[str]) -> list[Missed]:
    """The newest first. A tournament's own page tells of its games."""
    lately = Membership.objects.filter(
        person__in=people, table__result__finished_at__gt=timezone.now() - KEPT_FOR
    ).exclude(player="")
    rows = lately.order_by("-table__result__finished_at").values_list(
        "table", "player", "table__result__finished_at", "table__record"
    )
    return [
        Missed(table, player)
        for table_id, player, ended, record in rows[:LOOKED_AT]
        if presence.attendance(table_id).left_before(player, ended.timestamp())
        for table in seats.readable([record])
        if not table.tournament
    ]
