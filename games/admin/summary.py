"""A table at a glance. It needs no game state, so it works for a table that cannot be opened."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import cast

from django.utils import timezone
from django.utils.timesince import timesince

from games import catalog, models
from games.engine import N_, levels
from games.engine.levels import Level
from games.i18n import gettext
from games.tables.errors import Unavailable
from games.tables.services import presence
from games.tables.storage import store
from games.tables.table import Player, Status, Table

STATUSES: dict[Status, str] = {
    "lobby": N_("Waiting to start"),
    "playing": N_("Playing"),
    "paused": N_("Paused"),
    "finished": N_("Finished"),
    "closed": N_("Closed"),
}


@dataclass(frozen=True)
class Chair:
    player: Player
    here: bool
    on_turn: bool
    is_host: bool

    @property
    def mark(self) -> str:
        return "bot" if self.player.bot else "here" if self.here else "away"

    @property
    def whereabouts(self) -> str:
        player = self.player
        if player.bot and player.is_person:
            return gettext("resigned") if player.resigned else gettext("a bot stands in")
        if player.bot:
            return gettext(levels.WORDS[player.bot].in_passing)
        if self.here:
            return gettext("here")
        return gettext("not come yet") if not player.has_come else gettext("away")


class Glance:
    def __init__(self, row: models.Table) -> None:
        self.row, self.table = row, _as_far_as_known(row)
        self.code, self.game = row.code, game_title(row.game)
        self.status = gettext(STATUSES.get(self.table.status, self.table.status))
        self.under_way = self.table.status in ("playing", "paused")
        self.is_over = self.table.status in ("finished", "closed")

    @cached_property
    def chairs(self) -> list[Chair]:
        table, attendance = self.table, presence.attendance(self.row.pk)
        owing = {turn.seat for turn in table.turns}
        return [
            Chair(player, attendance.is_here(player.id), seat in owing, player.id == table.host)
            for seat, player in enumerate(table.seats)
        ]

    @property
    def free_seats(self) -> int:
        """Of a table that waits for a set number of players."""
        waiting = self.table.status == "lobby" and self.table.size
        return waiting - len(self.table.seats) if waiting else 0

    @property
    def on_turn(self) -> list[str]:
        return self.table.names_of(turn.seat for turn in self.table.turns)

    @property
    def winners(self) -> list[str]:
        return self.table.names_of(self.table.outcome.winners if self.table.outcome else ())

    @property
    def idle(self) -> str:
        return how_long(self.row.changed_at)


def bot_labels() -> dict[Level, str]:
    return {level: gettext(levels.WORDS[level].title) for level in levels.AS_OFFERED}


def game_title(slug: str) -> str:
    config = catalog.find(slug)
    return gettext(config.title) if config else gettext("%(game)s (not installed)") % {"game": slug}


def how_long(since: datetime) -> str:
    seconds = int((timezone.now() - since).total_seconds())
    return f"{seconds}\N{NO-BREAK SPACE}s" if seconds < 60 else timesince(since, depth=1)


def _as_far_as_known(row: models.Table) -> Table:
    try:
        return store.read_record(row.record)
    except Unavailable:
        seats = tuple(Player("", name) for name in row.players.splitlines())
        return Table(row.code, row.game, cast(Status, row.status), row.version, seats)
