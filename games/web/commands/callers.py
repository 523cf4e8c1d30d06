"""Who is asking: a browser by its cookie, a program by its token, or somebody in the admin."""

from contextlib import suppress
from dataclasses import dataclass, field

from games.engine import N_
from games.gatherings import parties
from games.gatherings.tournaments import cards
from games.people import devices, seats
from games.people.household import household_at
from games.people.models import PersonKey
from games.tables.errors import Forbidden, UnknownToken
from games.tables.services import seating
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, store
from games.tables.table import Actor, Face, Staff, Table
from games.web.render.devices import Device


@dataclass(frozen=True)
class Caller:
    device: Device = field(default_factory=Device)
    """The players whom it holds keys to: one for a token, and none for a spectator."""
    cookie: str = ""
    staff: Staff | None = None
    address: str = ""
    person_key: PersonKey | None = None
    """Of a program that is about to sit down as a person, or to rename them."""
    language: str = "en"
    kind_of_device: str = ""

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

    def speaker(self, table: Table) -> Actor | Face:
        """At a party, whoever watches has a voice too."""
        actor = self.actor(table)
        return (
            actor if table.seat_of(actor) is not None else self.device.household.partygoer or actor
        )

    def as_staff(self) -> Staff:
        if self.staff is None:
            raise Forbidden(N_("Only an admin can do that."))
        return self.staff

    def keep_seats(self, table: Table, *further: str) -> None:
        """Gives its browser keys, also to the seats that it has so far held through its people."""
        for player in (*self.device.players, *further) if self.cookie else ():
            keys.admit_browser(store.load(table.code), player, self.cookie)

    def own(self, player: str) -> str | None:
        return player if player in self.device.players else None


async def find(
    code: str, *, token: str | None = None, cookie: str = "", address: str = ""
) -> tuple[Sitting, Caller]:
    """With neither it is a spectator. To use the key to a seat is to arrive at it."""
    sitting, device = await database.read(_holdings, code, token, cookie)
    caller, players = Caller(device, cookie, address=address), device.players
    for player in sitting.table.seats:
        if player.id in players and not player.has_come:
            sitting = await database.write(seating.arrive, code, player.id)
    return sitting, caller


async def look_in(code: str, cookie: str) -> Sitting:
    """The table, if that browser may see it, without arriving there."""
    return (await database.read(_holdings, code, None, cookie))[0]


def _holdings(code: str, token: str | None, cookie: str) -> tuple[Sitting, Device]:
    if token is not None:
        sitting, player = _token_holder(code, token)
        return sitting, Device(frozenset([player]))
    sitting = store.load(code)
    if not cookie:
        cards.require_may_watch(sitting.table, (), cookie)
        return sitting, Device()
    people = devices.keys_on(cookie)
    players = seats.held(sitting.table, keys.browser_players(sitting, cookie), people)
    cards.require_may_watch(sitting.table, players, cookie)
    household = household_at(sitting.table, players, people)
    if sitting.table.party:
        guests = (guest.face for guest in parties.company(sitting.table.party))
        own = next((face for face in guests if face in household.people), None)
        household = household._replace(partygoer=own)
    return sitting, Device(players, household=household)


def _token_holder(code: str, token: str) -> tuple[Sitting, str]:
    with suppress(UnknownToken):
        sitting, player = keys.token_holder(code, token)
        return sitting, str(player)
    with suppress(UnknownToken):
        sitting = store.load(code)
        if asking := keys.claimant(sitting, token):
            return sitting, asking
        if own := seats.opened_by(sitting.table, devices.link_key(token)):
            return sitting, own.id
    raise keys.unknown_token()
