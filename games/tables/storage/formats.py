"""A game's states and events as they are stored, in the present format or an older one."""

import zlib
from functools import cache
from typing import Any

import msgspec

from games.engine import N_, Event, Rules
from games.engine.rules import Part
from games.tables.errors import Unavailable

AnyRules = Rules[Any, Any, Any, Any]


def current(rules: AnyRules) -> int:
    return len(rules.upgrades) + 1


def to_text(value: object) -> str:
    return "" if value is None else msgspec.json.encode(value).decode()


def pack_state(state: object) -> bytes:
    return b"" if state is None else zlib.compress(msgspec.json.encode(state), 1)


def unpack_state(rules: AnyRules, packed: bytes | memoryview, format: int) -> Any:
    if not packed:
        return None
    try:
        stored = zlib.decompress(packed)
    except zlib.error as error:
        raise unreadable() from error
    return _read(rules, "state", stored, format, rules.state_type)


def read_events(rules: AnyRules, text: str, format: int) -> list[Event]:
    kind: Any = list.__class_getitem__(rules.event_type)
    events: list[Event] = _read(rules, "events", text, format, kind) if text else []
    return events


def too_new() -> Unavailable:
    return Unavailable(N_("This table was saved by a newer Kitchen Table. Upgrade the server."))


def unreadable() -> Unavailable:
    return Unavailable(N_("This table's saved game cannot be read."))


@cache
def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _read(rules: AnyRules, part: Part, stored: bytes | str, format: int, kind: Any) -> Any:
    if not 1 <= format <= current(rules):
        raise too_new()
    try:
        if format < current(rules):
            data = msgspec.json.decode(stored)
            for upgrade in rules.upgrades[format - 1 :]:
                data = upgrade(part, data)
            stored = msgspec.json.encode(data)
        return decoder(kind).decode(stored)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError) as error:
        raise unreadable() from error
