"""What each command says about itself: who may give it, how often, and what it does."""

from enum import Enum, auto
from typing import Any, ClassVar, Self

import msgspec

from games.engine import N_
from games.tables.errors import NotFound
from games.tables.table import Table
from games.web import wire
from games.web.commands.callers import Caller
from games.web.guards import limits

PlayerOrSeat = str | int
"""Pages name a player by id, since seats can be reordered. Programs know seats' numbers."""


class Who(Enum):
    ANYONE = auto()
    SEAT = auto()
    SPEAKER = auto()
    """A seated player, or anybody at the table's party."""

    MEMBER = auto()
    """A seated player, a host who does not play, or staff."""
    HOST = auto()
    """Or staff."""
    STAFF = auto()

    def require(self, table: Table, caller: Caller) -> None:
        is_partygoer = caller.device.household.partygoer is not None
        if self is Who.SEAT or (self is Who.SPEAKER and not is_partygoer):
            table.require_seat(caller.actor(table))
        elif self is Who.MEMBER and caller.actor(table) is None:
            table.require_seat(None)
        elif self is Who.HOST:
            table.require_host(caller.as_host(table))
        elif self is Who.STAFF:
            caller.as_staff()


class TableCommand(wire.Frame, kw_only=True):
    id: wire.MoveId | None = None
    """With one, it counts once however often it is sent."""

    who: ClassVar[Who]
    rate: ClassVar[limits.Rate] = limits.COMMANDS
    path: ClassVar[str | None] = ""
    """Its address at a table of the API, if that is not its name. With None it has none."""
    reseats: ClassVar[bool] = False
    """It changes which players its giver's browser holds."""
    opens_table: ClassVar[bool] = False
    """It answers with the code of a new table."""
    answers_secret: ClassVar[bool] = False
    """Its answer must not be stored, so it gets no receipt. Giving it again must be harmless."""

    def run(self, table: Table, caller: Caller) -> object:
        """Calls a service. Text that it returns is its answer, and anything else is dropped."""
        raise NotImplementedError

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def from_body(cls, body: dict[str, Any]) -> Self:
        """The API names a command in its address, and not in its body."""
        command: Self = wire.decode(msgspec.json.encode({**body, "type": cls.tag()}), cls)
        return command


def player_named(named: PlayerOrSeat | None, table: Table, caller: Caller) -> str:
    """The id of whom a command is about. If it names nobody, that is its giver."""
    if isinstance(named, str):
        return named
    seat = table.require_seat(caller.actor(table)) if named is None else named
    if not 0 <= seat < len(table.seats):
        raise NotFound(N_("That player is no longer at this table."))
    return table.seats[seat].id
