"""Turning a change at the table into the frame for one page, with only what it lacks."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from games.i18n import language
from games.plugin import Surface
from games.tables.sitting import Entry
from games.tables.storage import formats
from games.tables.table import STRETCH, Table
from games.web.addresses import Address
from games.web.broadcast.patches import Patch, Pieces, patch
from games.web.broadcast.rooms import Room
from games.web.render import screens, wording
from games.web.render.devices import Device, Showing
from games.web.render.screens import Screen
from games.web.render.updates import Update

LONGEST_GAP = 4
"""After missing more entries than this, a page jumps instead of playing their events."""


class Painter:
    def __init__(
        self, device: Device, surface: Surface, address: Address, *, patches: bool = False
    ) -> None:
        self.surface: Surface = surface
        self.address = address
        self._device = device
        self._players: frozenset[str] | None = None
        self._showing = Showing()
        self._sent: dict[str, int] = {}
        self._patches = patches
        self._pieces: array[int] | None = None

    def paint(self, room: Room, update: Update) -> str | None:
        sitting, table = room.sitting, room.sitting.table
        new_players = self._players != self._device.players
        if update.entries or new_players:
            self._device.follow_turn(sitting)
        screen = Screen(sitting, room.asides, self._device, self.surface, self.address, update)
        viewer, scene = screen.viewer, screen.scene
        # The log is the shown seat's, so it is replaced whenever the device turns to another.
        turned = new_players or self._showing != screen.showing
        self._players, self._showing = self._device.players, screen.showing
        wanted = screens.REGIONS if turned else _regions_touched(table, update)
        # A take-back strikes out lines that the page already has, and a new name changes them.
        retold = turned or any(
            entry.goes_back or entry.is_about("rewritten") for entry in update.entries
        )
        told = (room.recent or ()) if retold else update.entries
        pointers = [
            {"seat": p.seat, "name": table.names[p.seat], "action": msgspec.Raw(p.action)}
            for p in room.asides.pointers
            if p.position == table.position and table.status == "playing"
        ]
        standing = {
            "version": table.version,
            "position": table.position,
            "status": table.status,
            "seat": screen.seat,
            "held": screen.held,
            "overDays": table.house.over_days,
            "stretch": STRETCH[table.house.pace],
            "reading": screen.reading(),
            "onTurn": screen.on_turn,
            "speaker": screen.is_speaker,
            "pointers": pointers,
            "next": table.successor,
        }
        regions = self._unsent(screen.regions(wanted))
        if not (self._unsent({"": formats.to_text(standing)}) or regions or turned):
            return None
        cover: dict[str, Any] | None = screen.cover()
        cover = cover and {name: str(html) for name, html in cover.items()}
        if self._patches and cover:
            cover["board"] = self._patched(cover["board"], update, keep=True)
        if self._patches and "board" in regions:
            regions["board"] = self._patched(regions["board"], update, keep=not cover)
        jumped = len(update.entries) > LONGEST_GAP
        played = () if jumped else update.entries
        return formats.to_text(
            {
                "type": "page",
                **standing,
                "afresh": update.afresh,
                "jumped": jumped,
                "byBots": all(_is_a_bots(table, entry) for entry in update.entries),
                "regions": regions,
                "cover": cover,
                "legal": abridged(scene.legal) if scene else (),
                "suggestions": abridged(scene.suggestions) if scene else (),
                "events": [event for e in played for event in e.events_for(viewer, fleeting=True)],
                "lines": update.once(
                    ("lines", language(), viewer, retold),
                    lambda: wording.lines(sitting, told, viewer),
                ),
                "wholeLog": retold,
            }
        )

    def _patched(self, board: str, update: Update, *, keep: bool) -> str | Patch:
        """Patches build on the last board that was kept, and a private one never is."""
        old, new = self._pieces, update.once(("pieces", board), lambda: Pieces.of(board))
        self._pieces = new.hashes if keep else old
        if not old:
            return board
        return update.once(("patch", old.tobytes(), board), lambda: patch(old, new))

    def _unsent(self, parts: Mapping[str, str]) -> dict[str, Any]:
        fresh = {
            name: str(text) for name, text in parts.items() if self._sent.get(name) != hash(text)
        }
        self._sent.update({name: hash(text) for name, text in fresh.items()})
        return fresh


def abridged(actions: Sequence[object]) -> list[dict[str, object]]:
    """An action with the type and the fields of the one before lists only what differs."""
    whole: list[dict[str, object]] = msgspec.to_builtins(list(actions))
    return [
        {key: value for key, value in action.items() if value != before[key]}
        if action.keys() == before.keys() and action["type"] == before["type"]
        else action
        for before, action in pairwise([{}, *whole])
    ]


def _is_a_bots(table: Table, entry: Entry) -> bool:
    return entry.seat is not None and table.seats[entry.seat].bot is not None


def _regions_touched(table: Table, update: Update) -> Sequence[str]:
    if table.position and not update.entries:
        return screens.AROUND_THE_BOARD
    only_moves = table.status == "playing" and not any(entry.note for entry in update.entries)
    return screens.AFTER_A_MOVE if only_moves else screens.REGIONS
