"""What the API answers besides a snapshot. Its description is generated from these types."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from games.engine.options import Option
from games.tables.storage.replay import Moment
from games.web.snapshots import Result, SeatHolder


class GameOnOffer(Struct):
    slug: str
    name: str
    min_seats: int
    max_seats: int
    options: dict[str, Option]


class Games(Struct):
    games: list[GameOnOffer]


class Seated(Struct, omit_defaults=True):
    """A resend gets `token` and `url` only if its id has 16 characters or more."""

    code: str
    seat: int | None
    token: str = ""
    url: str = ""


class BotSeated(Struct):
    seat: int | None


class SeatLink(Struct):
    token: str
    url: str


class Claimed(Struct, omit_defaults=True):
    """Until the table agrees, the token is a spectator's that can withdraw the question."""

    question: str
    token: str = ""


class LogRow(Struct):
    version: int
    seat: int | None
    events: Sequence[Any]
    undone: bool


class Log(Struct):
    moves: list[LogRow]


class Hint(Struct):
    action: Any
    why: str | None


class Replay(Struct):
    code: str
    game: str
    seats: list[SeatHolder]
    outcome: Result | None
    places: tuple[int, ...] | None
    options: dict[str, Any]
    moves: list[Moment]


class Chance(Struct):
    version: int
    chance: float


class TurningPoint(Struct):
    version: int
    played: Any
    better: Any
    why: str | None


class Review(Struct):
    chances: list[Chance]
    moments: list[TurningPoint]


class PersonMade(Struct, omit_defaults=True):
    """A resend gets `token` and `url` only if its id has 16 characters or more."""

    id: str
    name: str
    token: str = ""
    url: str = ""


class Nothing(Struct):
    pass
