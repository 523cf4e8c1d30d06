"""A table's own record as it is stored, in the present format or an older one."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from games.engine import N_, Outcome
from games.engine.places import with_places
from games.tables.errors import Unavailable
from games.tables.storage import formats
from games.tables.table import Table

Record = dict[str, Any]


def _add_places(record: Record) -> Record:
    if not record.get("outcome"):
        return record
    seats = msgspec.convert(record["seats"], list[Record])
    resigned = [seat for seat, player in enumerate(seats) if player.get("resigned")]
    outcome = with_places(msgspec.convert(record["outcome"], Outcome), len(seats), resigned)
    return {**record, "outcome": msgspec.to_builtins(outcome)}


def _list_claims(record: Record) -> Record:
    asked = msgspec.convert(record.get("question") or {}, Record)
    if "claimant" not in asked:
        return record
    # A host could get up while their seat was asked for.
    seated = [player["id"] for player in msgspec.convert(record.get("seats", []), list[Record])]
    return {**record, "question": None, "claims": [asked] if asked["player"] in seated else []}


def _from_the_first(record: Record) -> Record:
    return _list_claims(_add_places(record))


UPGRADES: tuple[Callable[[Record], Record], ...] = (_from_the_first,)
"""The first turns format 1 into format 2, the next 2 into 3, and so on."""

FORMAT = len(UPGRADES) + 1


class _Numbered(Struct):
    format: int = 1


def read(text: str) -> Table:
    table = _decode(text)
    named = [turn.seat for turn in table.turns] + list(
        table.outcome.winners if table.outcome else ()
    )
    if not all(0 <= seat < len(table.seats) for seat in named):
        raise _damaged()
    return table


def _damaged() -> Unavailable:
    return Unavailable(N_("This table's record is damaged, and cannot be read."))


def _decode(text: str) -> Table:
    try:
        format = formats.decoder(_Numbered).decode(text).format
        if format == FORMAT:
            table: Table = formats.decoder(Table).decode(text)
            return table
        if not 1 <= format < FORMAT:
            raise formats.too_new()
        record = msgspec.json.decode(text)
        for upgrade in UPGRADES[format - 1 :]:
            record = upgrade(record)
        return msgspec.convert({**record, "format": FORMAT}, Table)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError) as error:
        raise _damaged() from error
