"""A table as the API tells it to one seat, or to a spectator."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from msgspec import Struct

from games.engine.levels import Level
from games.tables.sitting import Sitting
from games.tables.table import Claim, HouseRules, Status, Table, TakeBack


class SeatHolder(Struct):
    name: str
    bot: Level | None


class Result(Struct):
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None


class Question(Struct):
    type: Literal["take_back", "claim"]
    seat: int
    """Whose move is to be taken back, or which seat another device asks for."""
    agreed: list[int]


class OpenQuestion(Question):
    id: str
    undoes: list[int]
    """The versions in the log that a take-back would undo."""


class Snapshot(Struct):
    code: str
    game: str
    status: Status
    version: int
    seat: int | None
    seats: list[SeatHolder]
    host: int | None
    house: HouseRules
    question: Question | None
    questions: list[OpenQuestion]
    to_act: tuple[int, ...]
    view: Any
    legal: Sequence[Any]
    outcome: Result | None
    places: tuple[int, ...] | None
    next: str | None

    @classmethod
    def of(cls, sitting: Sitting, seat: int | None) -> Self:
        table, outcome = sitting.table, sitting.table.outcome
        asked = [_open_question(table, each) for each in table.questions]
        return cls(
            code=table.code,
            game=table.game,
            status=table.status,
            version=table.version,
            seat=seat,
            seats=[SeatHolder(player.name, player.bot) for player in table.seats],
            host=table.seat_of(table.host),
            house=table.house,
            question=Question(asked[0].type, asked[0].seat, asked[0].agreed) if asked else None,
            questions=asked,
            to_act=table.to_act,
            view=sitting.view(seat),
            legal=sitting.legal(seat),
            outcome=Result(outcome.winners, outcome.scores) if outcome else None,
            places=outcome.places if outcome else None,
            next=table.successor,
        )


class SnapshotFrame(Snapshot, tag="table"):
    """As the API's socket sends it."""


def _open_question(table: Table, asked: TakeBack | Claim) -> OpenQuestion:
    agreed = [seat for seat, player in enumerate(table.seats) if player.id in asked.agreed]
    if isinstance(asked, TakeBack):
        undoes = [step.version for step in asked.undoes]
        return OpenQuestion("take_back", asked.seat, agreed, asked.id, undoes)
    return OpenQuestion("claim", table.find(asked.player), agreed, asked.id, [])
