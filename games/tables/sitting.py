"""A table together with its game, and the entries of its log."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from games.engine import Event, Rules
from games.plugin import GameConfig
from games.tables.table import Table

NoteType = Literal[
    "opened", "joined", "prepared", "left", "removed", "reordered", "options_set", "house_set",
    "started", "paused", "resumed", "closed", "went_on", "renamed", "new_host",
    "handed_to_bot", "came_back", "resigned", "out_of_time",
    "take_back_asked", "seat_asked", "agreed", "declined", "taken_back", "seat_moved",
    "rewound", "new_link", "secrets_seen", "chat_removed", "came_along", "take_back_lapsed",
    "cut_short", "nudged", "signed_out", "rewritten", "reads", "has_read", "decided",
    "device_added",
]  # fmt: skip


class Note(Struct, frozen=True, omit_defaults=True):
    """Something that happened at the table, and not in the game. Everybody may know it."""

    type: NoteType
    name: str = ""
    """Whom it is about."""
    by: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    version: int
    note: Note | None = None
    seat: int | None = None
    events: Sequence[Event] = ()
    follows: int | None = None
    """The position in which its step was made, if it has one."""

    @property
    def goes_back(self) -> bool:
        return self.note is not None and self.note.type in ("taken_back", "rewound")

    def is_about(self, *types: NoteType) -> bool:
        return self.note is not None and self.note.type in types

    def events_for(self, seat: int | None, *, fleeting: bool) -> list[Event]:
        return [
            event
            for event in self.events
            if event.reaches(seat) and (fleeting or not event.fleeting)
        ]


@dataclass(frozen=True, slots=True)
class Sitting:
    """A table at one version. It holds the secrets, and never leaves the server."""

    id: int
    table: Table
    config: GameConfig
    state: Any = None

    @property
    def rules(self) -> Rules[Any, Any, Any, Any]:
        return self.config.game.rules

    @property
    def on_turn(self) -> tuple[int, ...]:
        """The seats that are to act, or the one whose live phase is running."""
        live = self.config.game.live
        if not (live and self.table.live and self.table.status == "playing"):
            return self.table.to_act
        seat = live.performer(self.state)
        return () if seat is None else (seat,)

    def view(self, seat: int | None) -> Any:
        return None if self.state is None else self.rules.view(self.state, seat)

    def legal(self, seat: int | None) -> Sequence[Any]:
        if seat is None or seat not in self.table.to_act:
            return ()
        return self.rules.legal(self.state, seat)

    def suggestions(self, seat: int | None) -> Sequence[Any]:
        if seat is None or self.table.status != "playing" or seat in self.table.to_act:
            return ()
        return self.rules.suggestions(self.state, seat)
