"""All that a party's page can do, for a program with a person's token."""

from collections.abc import Callable
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from msgspec import Meta, Struct

from games.gatherings import parties
from games.people import devices, seats
from games.people.models import PersonKey
from games.tables.services import chat
from games.tables.sitting import Sitting
from games.tables.storage import database, receipts
from games.tables.storage.codes import read_code
from games.tables.table import Status
from games.web.commands import calling
from games.web.guards import admission, limits
from games.web.snapshots import Snapshot
from games.web.views.api import answer, body_of, endpoint, token_of
from games.web.wire import MoveId


class NewParty(Struct):
    password: str | None = None
    id: MoveId | None = None


class MoveHouse(Struct):
    beside: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{1,16}$")] | None = None


class NewPartyTable(Struct):
    game: str
    id: MoveId | None = None


class SitAtParty(Struct):
    table: str
    id: MoveId | None = None


class SayAtParty(Struct):
    text: str
    id: MoveId | None = None


class ReactAtParty(Struct):
    reaction: chat.Reaction
    id: MoveId | None = None


class PartyGuest(Struct):
    """Those with the same `house` can hear each other's devices."""

    id: str
    name: str
    animal: str
    house: int


class PartyTable(Struct):
    """`players` are in the order of their seats, with null for a seat that is no person's."""

    code: str
    game: str
    status: Status
    players: list[str | None]


class PartyLine(Struct):
    name: str
    text: str | None
    reaction: str | None


class PartySnapshot(Struct):
    """`chat` is empty for anybody but a guest."""

    code: str
    guests: list[PartyGuest]
    tables: list[PartyTable]
    chat: list[PartyLine]


@endpoint("POST")
async def open_party(request: HttpRequest) -> HttpResponse:
    await database.read(_key, request)
    wish: NewParty = body_of(request, NewParty, if_empty=b"{}")
    await admission.admit(limits.client(request), wish.password)

    def open_it() -> PartySnapshot:
        key = _key(request)
        party = parties.open_party(key.person, limits.network_of(request), wish.id)
        return _snapshot(party.code, key)

    opened = await database.write(open_it)
    limits.codes.found(limits.client(request), opened.code)
    return answer(opened, 201)


@endpoint("GET")
async def show(request: HttpRequest, code: str) -> HttpResponse:
    key = None if token_of(request) is None else await database.read(_key, request)
    return answer(await database.read(_snapshot, code, key))


@endpoint("POST")
async def join(request: HttpRequest, code: str) -> HttpResponse:
    return await _do(
        request, code, lambda key: parties.join(code, key.person, limits.network_of(request))
    )


@endpoint("POST")
async def leave(request: HttpRequest, code: str) -> HttpResponse:
    def leave_once(key: PersonKey) -> None:
        if any(guest.face.id == key.person_id for guest in parties.company(code)):
            parties.leave(code, key)

    return await _do(request, code, leave_once)


@endpoint("POST")
async def move_house(request: HttpRequest, code: str) -> HttpResponse:
    beside = body_of(request, MoveHouse, if_empty=b"{}").beside or ""
    return await _do(request, code, lambda key: parties.move_house(code, [key.person_id], beside))


@endpoint("POST")
async def say(request: HttpRequest, code: str) -> HttpResponse:
    line: SayAtParty = body_of(request, SayAtParty)
    return await _tell(request, code, line.id, text=line.text)


@endpoint("POST")
async def react(request: HttpRequest, code: str) -> HttpResponse:
    line: ReactAtParty = body_of(request, ReactAtParty)
    return await _tell(request, code, line.id, reaction=line.reaction)


@endpoint("POST")
async def open_table(request: HttpRequest, code: str) -> HttpResponse:
    wish: NewPartyTable = body_of(request, NewPartyTable)
    limits.new_tables.take(limits.client(request))
    seated = await _seat(request, code, wish, lambda key: parties.open_table(code, key, wish.game))
    return answer(seated, 201)


@endpoint("POST")
async def sit_down(request: HttpRequest, code: str) -> HttpResponse:
    wish: SitAtParty = body_of(request, SitAtParty)
    table = read_code(wish.table)
    return answer(await _seat(request, code, wish, lambda key: parties.sit_down(code, key, table)))


async def _tell(request: HttpRequest, code: str, id: str | None, **said: Any) -> HttpResponse:
    def tell(key: PersonKey) -> None:
        parties.say(code, key.person_id, id, **said)

    return await _do(request, code, tell, limits.party_chat)


async def _do(
    request: HttpRequest,
    code: str,
    service: Callable[[PersonKey], None],
    limit: limits.PerAddress = limits.party_commands,
) -> HttpResponse:
    limit.take(f"{code} {(await database.read(_key, request)).person_id}")

    def do() -> PartySnapshot:
        service(key := _key(request))
        return _snapshot(code, key)

    return answer(await database.write(do))


async def _seat(
    request: HttpRequest,
    code: str,
    wish: NewPartyTable | SitAtParty,
    service: Callable[[PersonKey], Sitting],
) -> Snapshot:
    person = (await database.read(_key, request)).person_id
    limits.party_commands.take(f"{code} {person}")
    done = await database.write(
        receipts.once, (code, person), wish.id, wish, lambda: (service(_key(request)), "")
    )
    table = done.sitting.table
    player = own.id if (own := seats.player_of(table, person)) else None
    limits.codes.found(limits.client(request), table.code)
    await calling.note(table, player)
    return Snapshot.of(done.sitting, table.seat_of(player))


def _snapshot(code: str, key: PersonKey | None) -> PartySnapshot:
    parties.find(code)
    company = parties.company(code)
    houses = list(dict.fromkeys(guest.house for guest in company))
    guests = [PartyGuest(it.id, it.name, it.animal, houses.index(house)) for it, house in company]
    tables = [
        PartyTable(table.code, table.game, table.status, [seat.person for seat in table.seats])
        for table in parties.tables_of(code)
    ]
    is_guest = key is not None and any(guest.id == key.person_id for guest in guests)
    lines = chat.recent(None, code) if is_guest else []
    said = [PartyLine(line.name, line.text or None, line.reaction or None) for line in lines]
    return PartySnapshot(code, guests, tables, said)


def _key(request: HttpRequest) -> PersonKey:
    return devices.link_key(token_of(request) or "")
