"""JSON as it comes in and goes out, for the API and the sockets alike."""

import re
from itertools import accumulate
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from games import aliases, metrics
from games.engine import N_
from games.engine.parts import snake_case
from games.tables.errors import Malformed, TableError, TooLarge
from games.tables.storage import formats

LARGEST = 64 * 1024
DEEPEST = 32

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^\[\]{}"]+', re.DOTALL)

MoveId = Annotated[str, Meta(min_length=1, max_length=64)]


class Frame(Struct, tag=snake_case):
    """Something that a client sends."""


class MoveRequest(Struct):
    id: MoveId
    version: int
    action: msgspec.Raw


def too_large() -> TooLarge:
    return TooLarge(N_("That is more than the %(most)d KiB allowed."), most=LARGEST // 1024)


def decode(data: bytes, kind: Any) -> Any:
    if len(data) > LARGEST:
        raise too_large()
    if _too_deep(data):
        raise Malformed(N_("That is nested more than %(most)d deep."), most=DEEPEST)
    try:
        return formats.decoder(kind).decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(N_("That request cannot be read: %(why)s"), why=error) from None


def describe_error(error: TableError) -> dict[str, str]:
    return {"code": error.code, "message": str(error)}


def refusal(error: TableError) -> dict[str, str]:
    """Described for sending, and counted."""
    metrics.refusals.labels(error.code).inc()
    return describe_error(error)


def _too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= DEEPEST:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", data))
    return any(depth > DEEPEST for depth in accumulate(steps))


aliases.keep_released_names(__name__)
