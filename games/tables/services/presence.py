"""Who has the table open, in any process, and how long the others have been gone."""

import time
from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from django.conf import settings

from games import models
from games.tables.storage import news

TV = "tv"
"""Stands for a shared screen where a player's id would."""

HEARTBEAT = 8
# The rows of a process that has died say "present" for no longer than this.
SILENCE = 3 * HEARTBEAT


@dataclass(frozen=True)
class Attendance:
    present: frozenset[str] = frozenset()
    last_seen: Mapping[str, float] = field(default_factory=dict)
    elsewhere: bool = False
    """Whether another process vouches for somebody, and might die without a word."""

    def gone_for(self, player: str) -> float | None:
        """Seconds since they left. None if they are here, or never were."""
        if player in self.present or player not in self.last_seen:
            return None
        return time.time() - self.last_seen[player]

    def is_away(self, player: str) -> bool:
        gone_for = self.gone_for(player)
        return player not in self.present and (gone_for is None or gone_for >= settings.AWAY_AFTER)

    def has_just_gone_away(self, *, within: float) -> bool:
        absences = (self.gone_for(player) for player in self.last_seen)
        return any(0 <= gone - settings.AWAY_AFTER < within for gone in absences if gone)


def attendance(table_id: int) -> Attendance:
    rows = models.Presence.objects.filter(table_id=table_id).order_by("seen_at")
    seen = list(rows.values_list("player", "process", "seen_at"))
    vouched = [
        (player, process)
        for player, process, at in seen
        if process == news.PROCESS or (process and at > time.time() - SILENCE)
    ]
    return Attendance(
        present=frozenset(player for player, _ in vouched),
        last_seen={player: at for player, _, at in seen},
        elsewhere=any(process != news.PROCESS for _, process in vouched),
    )


def record(code: str, table_id: int, here: Set[str]) -> None:
    """Note everybody for whom this process now has a socket open at that table."""
    if not models.Table.objects.filter(pk=table_id).exists():
        return
    now, rows = time.time(), models.Presence.objects.filter(table_id=table_id)
    ours = rows.filter(process=news.PROCESS)
    before = set(ours.values_list("player", flat=True))
    if left := before - here:
        ours.filter(player__in=left).update(process="", seen_at=now)
    if came := here - before:
        rows.filter(player__in=came).exclude(process__gt="", seen_at__gt=now - SILENCE).delete()
        models.Presence.objects.bulk_create(
            models.Presence(table_id=table_id, player=player, process=news.PROCESS, seen_at=now)
            for player in came
        )
    news.publish_on_commit(news.Stirred(code))


def heartbeat() -> None:
    ours = models.Presence.objects.filter(process=news.PROCESS).select_for_update(skip_locked=True)
    models.Presence.objects.filter(pk__in=ours.values("pk")).update(seen_at=time.time())
