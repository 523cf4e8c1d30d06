"""What the host does to the table as a whole."""

import math
import time
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from games.engine import N_
from games.tables import clocks, turns
from games.tables.errors import BadOption
from games.tables.sitting import Note, Sitting
from games.tables.storage import store
from games.tables.table import DAY, Actor, HouseRules, Status, Turn


def pause(code: str, actor: Actor) -> Sitting:
    sitting = _load(code, actor, "playing")
    table = replace(sitting.table, status="paused", paused_at=time.time())
    return store.append(sitting, table, Note("paused", table.name_of(actor)))


def resume(code: str, actor: Actor) -> Sitting:
    sitting = _load(code, actor, "paused")
    table = sitting.table
    stood_still = time.time() - clocks.now(table)
    owed = tuple(Turn(t.seat, table.version + 1, t.began + stood_still) for t in table.turns)
    table = replace(table, status="playing", paused_at=None, turns=owed)
    return store.append(sitting, table, Note("resumed", table.name_of(actor)))


def close(code: str, actor: Actor) -> Sitting:
    sitting = _load(code, actor, "lobby", "playing", "paused")
    table = replace(turns.ended(sitting.table), status="closed", claims=())
    return store.append(sitting, table, Note("closed", table.name_of(actor)))


def set_house_rules(code: str, actor: Actor, changes: Mapping[str, Any]) -> Sitting:
    sitting = _load(code, actor, "lobby", "playing", "paused", "finished")
    table = sitting.table
    try:
        house = msgspec.convert({**asdict(table.house), **changes}, HouseRules)
    except msgspec.ValidationError as error:
        raise BadOption(N_("A table has no such setting: %(why)s"), why=error) from None
    house = _with_fitting_clock(house, chosen="clock" in changes)
    if house.clock != table.house.clock:
        table = clocks.wound_up(table)
    if house.take_backs not in ("agreed", table.house.take_backs):
        table = replace(table, question=None)
    return store.append(
        sitting, replace(table, house=house), Note("house_set", table.name_of(actor))
    )


def _with_fitting_clock(house: HouseRules, *, chosen: bool) -> HouseRules:
    if house.over_days:
        return replace(house, clock=math.ceil(house.clock / DAY) * DAY)
    if house.clock > DAY and chosen:
        raise BadOption(N_("Only a game over days can have a clock of more than a day."))
    return house if house.clock <= DAY else replace(house, clock=0)


def _load(code: str, actor: Actor, *allowed: Status) -> Sitting:
    sitting = store.load_to_change(code)
    sitting.table.require_host(actor)
    sitting.table.require_status(*allowed)
    return sitting
