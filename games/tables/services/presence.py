"""Who has the table open, in any process, and how long the others have been gone."""

import time
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field

from django.conf import settings
from django.db.models import Q

from games import models
from games.tables.storage import news, store

TV = "tv"
"""Stands for a shared screen where a player's id would."""

HEARTBEAT = 8
# The rows of a process that has died say "present" for no longer than this.
SILENCE = 3 * HEARTBEAT

# These stand where a process would, in the rows that no socket vouches for.
CALLED, FOLLOWING = NO_SOCKET = "called", "following"
# Whoever reads the last game's result has this many times as long to come to the next.
FOLLOWING_PATIENCE = 4


@dataclass(frozen=True)
class Attendance:
    present: frozenset[str] = frozenset()
    last_seen: Mapping[str, float] = field(default_factory=dict)
    elsewhere: bool = False
    """Whether another process vouches for somebody, and might die without a word."""
    calling_until: Mapping[str, float] = field(default_factory=dict)
    """For how long a call over HTTP counts as being here."""
    excused_until: Mapping[str, float] = field(default_factory=dict)
    """For how long those who follow from the last game do not count as away."""

    def is_here(self, player: str) -> bool:
        return player in self.present or time.time() < self.calling_until.get(player, 0)

    def gone_for(self, player: str) -> float | None:
        """Seconds since they left. None if they are here, or never were."""
        if self.is_here(player) or player not in self.last_seen:
            return None
        return time.time() - self.last_seen[player]

    def left_before(self, player: str, moment: float) -> bool:
        """Whether they were here once, but not since then."""
        return player not in self.present and self.last_seen.get(player, moment) < moment

    def is_away(self, player: str) -> bool:
        gone_for = self.gone_for(player)
        if self.is_here(player) or time.time() < self.excused_until.get(player, 0):
            return False
        return gone_for is None or gone_for >= settings.AWAY_AFTER

    def has_just_gone_away(self, *, within: float) -> bool:
        left = (at for player, at in self.last_seen.items() if player not in self.present)
        moments = [at + settings.AWAY_AFTER for at in left]
        moments += [*self.calling_until.values(), *self.excused_until.values()]
        return any(0 <= time.time() - moment < within for moment in moments)


def attendance(table_id: int) -> Attendance:
    rows = models.Presence.objects.filter(table_id=table_id).order_by("seen_at")
    # Rows from the future were written before the clock was set back, and say nothing about now.
    rows = rows.filter(Q(seen_at__lt=time.time() + SILENCE) | Q(process=news.PROCESS))
    noted = list(rows.values_list("player", "process", "seen_at"))
    called = {player: at for player, process, at in noted if process == CALLED}
    seen = [row for row in noted if row[1] not in NO_SOCKET]
    # A program that never had a socket has not left, so it stays host however seldom it calls.
    last_seen = {player: max(at, called.get(player, 0)) for player, _, at in seen}
    following = {
        player: at
        for player, process, at in noted
        if process == FOLLOWING and player not in called and player not in last_seen
    }
    vouched = [
        (player, process)
        for player, process, at in seen
        if process == news.PROCESS or (process and at > time.time() - SILENCE)
    ]
    return Attendance(
        present=frozenset(player for player, _ in vouched),
        last_seen=following | last_seen,
        elsewhere=any(process != news.PROCESS for _, process in vouched),
        calling_until={
            player: at + between_calls_noted() + settings.AWAY_AFTER
            for player, at in called.items()
        },
        excused_until={
            player: at + FOLLOWING_PATIENCE * settings.AWAY_AFTER
            for player, at in following.items()
        },
    )


def last_looked(table_id: int, player: str) -> float:
    """When they last had a socket open there, or 0."""
    rows = models.Presence.objects.filter(table_id=table_id, player=player)
    sockets = rows.exclude(process__in=(CALLED, FOLLOWING))
    return max(sockets.values_list("seen_at", flat=True), default=0)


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


def note_call(code: str, player: str) -> None:
    table_id, now = store.load_to_change(code).id, time.time()
    rows = models.Presence.objects.filter(table_id=table_id, player=player, process=CALLED)
    if not rows.update(seen_at=now):
        rows.create(table_id=table_id, player=player, process=CALLED, seen_at=now)
    news.publish_on_commit(news.Stirred(code))


def between_calls_noted() -> float:
    seconds: float = settings.AWAY_AFTER / 4
    return seconds


def note_following(table_id: int, players: Iterable[str]) -> None:
    models.Presence.objects.bulk_create(
        models.Presence(table_id=table_id, player=player, process=FOLLOWING, seen_at=time.time())
        for player in players
    )


def heartbeat() -> None:
    ours = models.Presence.objects.filter(process=news.PROCESS).select_for_update(skip_locked=True)
    models.Presence.objects.filter(pk__in=ours.values("pk")).update(seen_at=time.time())
