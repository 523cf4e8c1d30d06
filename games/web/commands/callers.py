"""Who is asking: a browser by its cookie, a program by its token, or somebody in the admin."""

from dataclasses import dataclass, field

from games.engine import N_
from games.tables.errors import Forbidden
from games.tables.services import seating
from games.tables.sitting import Sitting
from games.tables.storage import database, keys
from games.tables.table import Actor, Staff, Table
from games.web.render.devices import Device


@dataclass(frozen=True)
class Caller:
    device: Device = field(default_factory=Device)
    """The players whom it holds keys to: one for a token, and none for a spectator."""
    cookie: str = ""
    staff: Staff | None = None
    address: str = ""

    @property
    def player(self) -> str | None:
        """Of a program, which is one player at most."""
        return next(iter(self.device.players), None)

    def actor(self, table: Table, preferably: str | None = None) -> Actor:
        """In whose name it asks: a shared device holds several players."""
        return self.staff or self.device.actor(table, preferably)

    def as_host(self, table: Table) -> Actor:
        """The host if it can speak for the host, and otherwise whoever it is."""
        return self.actor(table, table.host)

    def as_staff(self) -> Staff:
        if self.staff is None:
            raise Forbidden(N_("Only an admin can do that."))
        return self.staff

    def own(self, player: str) -> str | None:
        return player if player in self.device.players else None


async def find(
    code: str, *, token: str | None = None, cookie: str = "", address: str = ""
) -> tuple[Sitting, Caller]:
    """With neither it is a spectator. To use the key to a seat is to arrive at it."""
    sitting, players = await database.read(_holdings, code, token, cookie)
    caller = Caller(Device(players), cookie, address=address)
    for player in sitting.table.seats:
        if player.id in players and not player.has_come:
            sitting = await database.write(seating.arrive, code, player.id)
    return sitting, caller


def _holdings(code: str, token: str | None, cookie: str) -> tuple[Sitting, frozenset[str]]:
    sitting, player = keys.token_holder(code, token)
    if player:
        return sitting, frozenset([player])
    return sitting, keys.browser_players(sitting, cookie) if cookie else frozenset()
