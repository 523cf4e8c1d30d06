"""The JSON API. It goes by tokens, and ignores cookies."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct, field

from games.engine import N_
from games.engine.game import Level
from games.tables.background.bots import thinkers
from games.tables.errors import Malformed, NotFound, TableError
from games.tables.services import host_controls, lobby, moves, seating, site_settings, standins
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, log, replay
from games.tables.table import Actor
from games.web import wire
from games.web.addresses import address_of
from games.web.guards import admission, limits
from games.web.guards.cookies import with_code

Endpoint = Callable[..., Coroutine[Any, Any, HttpResponse]]

VERBS: dict[str, Callable[[str, Actor], Sitting]] = {
    "start": lobby.start,
    "pause": host_controls.pause,
    "resume": host_controls.resume,
    "close": host_controls.close,
    "resign": standins.resign,
}


class NewTable(Struct):
    game: str
    name: str
    options: dict[str, Any] | None = field(default=None)
    password: str | None = None


class NewSeat(Struct):
    name: str | None = None
    bot: Level | None = None


def endpoint(method: str) -> Callable[[Endpoint], Endpoint]:
    def decorate(view: Endpoint) -> Endpoint:
        @csrf_exempt
        @wraps(view)
        async def guarded(request: HttpRequest, **parts: str) -> HttpResponse:
            if request.method != method:
                error = {"code": "wrong_method", "message": f"Use {method} here."}
                return answer({"error": error}, 405, Allow=method)
            try:
                return await with_code(view, request, parts)
            except TableError as error:
                return refuse(error)

        return guarded

    return decorate


def answer(body: object, status: int = 200, **headers: str) -> HttpResponse:
    headers["Cache-Control"] = "no-store"
    return HttpResponse(msgspec.json.encode(body), "application/json", status, headers=headers)


def refuse(error: TableError) -> HttpResponse:
    return answer({"error": wire.describe_error(error)}, error.status)


@endpoint("GET")
async def games(request: HttpRequest) -> HttpResponse:
    listed = [
        {
            "slug": slug,
            "name": config.title,
            "min_seats": config.game.rules.min_seats,
            "max_seats": config.game.rules.max_seats,
            "options": config.options,
        }
        for slug, config in site_settings.offered(
            await database.read(site_settings.current)
        ).items()
    ]
    return answer({"games": listed})


@endpoint("POST")
async def open_table(request: HttpRequest) -> HttpResponse:
    wish: NewTable = _body(request, NewTable)
    await admission.admit(limits.client(request), wish.password)
    return await _seated(
        request, lambda: lobby.open_table(wish.game, wish.name, wish.options or {})
    )


@endpoint("POST")
async def take_seat(request: HttpRequest, code: str) -> HttpResponse:
    _, player = await _caller(request, code)
    match _body(request, NewSeat):
        case NewSeat(name=str(name), bot=None):
            return await _seated(request, lambda: seating.join(code, name))
        case NewSeat(name=None, bot=level) if level:
            sitting = await database.write(seating.add_bot, code, player, level)
            return answer({"seat": len(sitting.table.seats) - 1}, 201)
    raise Malformed(N_("Give either a name or a bot."))


@endpoint("GET")
async def show(request: HttpRequest, code: str) -> HttpResponse:
    return _snapshot(*await _caller(request, code))


@endpoint("POST")
async def act(request: HttpRequest, code: str, verb: str) -> HttpResponse:
    _, player = await _caller(request, code)
    _body(request, dict[str, Any], if_empty=b"{}")
    return _snapshot(await database.write(VERBS[verb], code, player), player)


@endpoint("POST")
async def move(request: HttpRequest, code: str) -> HttpResponse:
    sitting, player = await _caller(request, code)
    sitting.table.require_seat(player)
    sent: wire.MoveRequest = _body(request, wire.MoveRequest)
    sitting, _ = await database.write(
        moves.play, code, player, sent.id, sent.version, bytes(sent.action), "program"
    )
    return _snapshot(sitting, player)


@endpoint("GET")
async def show_log(request: HttpRequest, code: str) -> HttpResponse:
    sitting, player = await _caller(request, code)
    seat, over = sitting.table.seat_of(player), sitting.table.status == "finished"
    listed = [
        {
            "version": entry.version,
            "seat": entry.seat,
            "events": [*filter(None, [entry.note]), *entry.events_for(seat, fleeting=over)],
        }
        for entry in await database.read(log.entries, sitting)
    ]
    return answer({"moves": listed})


@endpoint("GET")
async def hint(request: HttpRequest, code: str) -> HttpResponse:
    return answer({"action": await thinkers.hint(*await _caller(request, code))})


@endpoint("GET")
async def show_replay(request: HttpRequest, code: str) -> HttpResponse:
    sitting, _ = await _caller(request, code)
    whole = {key: value for key, value in wire.snapshot(sitting, None).items() if key in _KEPT}
    return answer(whole | {"options": sitting.table.options, "moves": await replay.whole(sitting)})


_KEPT = ("code", "game", "seats", "outcome")


@csrf_exempt
async def unknown(request: HttpRequest) -> HttpResponse:
    return refuse(NotFound(N_("There is nothing at this address.")))


def _body(request: HttpRequest, kind: Any, if_empty: bytes = b"") -> Any:
    return wire.decode(request.read(wire.LARGEST + 1) or if_empty, kind)


async def _caller(request: HttpRequest, code: str) -> tuple[Sitting, str | None]:
    token = None
    if header := request.headers.get("Authorization"):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise keys.unknown_token()
    sitting, player = await database.read(keys.token_holder, code, token)
    if (member := sitting.table.member(player)) and member.expected:
        sitting = await database.write(seating.arrive, code, member.id)
    return sitting, player


def _snapshot(sitting: Sitting, player: str | None) -> HttpResponse:
    return answer(wire.snapshot(sitting, sitting.table.seat_of(player)))


async def _seated(request: HttpRequest, sit: Callable[[], tuple[Sitting, str]]) -> HttpResponse:
    def sit_with_token() -> tuple[str, int | None, str]:
        sitting, player = sit()
        return sitting.table.code, sitting.table.seat_of(player), keys.mint_token(sitting, player)

    address = address_of(request)
    code, seat, token = await database.write(sit_with_token)
    limits.codes.found(limits.client(request), code)
    return answer(
        {"code": code, "seat": seat, "token": token, "url": address.seat_link(code, token)}, 201
    )
