"""Retired from `games.web`."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

import msgspec

from games.tables.services import host_controls, lobby, standins
from games.tables.sitting import Sitting
from games.tables.table import Actor, Table
from games.web.commands.base import TableCommand
from games.web.commands.bundled import Bundled, unbundled
from games.web.commands.callers import Caller
from games.web.commands.table import FOR_PLAYERS
from games.web.render.devices import Device
from games.web.snapshots import Snapshot

Command: Any = reduce(or_, [Bundled, *FOR_PLAYERS])

API_VERBS: dict[str, Callable[[str, Actor], Sitting]] = {
    "start": lobby.start,
    "pause": host_controls.pause,
    "resume": host_controls.resume,
    "close": host_controls.close,
    "resign": standins.resign,
}


def service_for(
    command: TableCommand | Bundled, table: Table, device: Device, cookie: str
) -> Callable[[], object]:
    return lambda: unbundled(command).run(table, Caller(device, cookie))


def snapshot(sitting: Sitting, seat: int | None) -> dict[str, Any]:
    whole = Snapshot.of(sitting, seat)
    seats = msgspec.to_builtins(whole.seats)
    return msgspec.structs.asdict(whole) | {"seats": seats, "outcome": sitting.table.outcome}
