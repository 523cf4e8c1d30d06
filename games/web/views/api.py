"""The JSON API. It goes by tokens, and ignores cookies."""

from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial, wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct, field

from games import aliases
from games.engine import N_
from games.engine.game import Level
from games.i18n import language
from games.people import devices
from games.people.models import PersonKey
from games.tables.errors import Malformed, NotFound, TableError, UnknownToken
from games.tables.services import lobby, moves, presence, site_settings, takebacks
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, log, receipts, replay
from games.web import answers, wire
from games.web.addresses import address_of
from games.web.commands import callers, calling, giving, hinting
from games.web.commands.callers import Caller
from games.web.commands.table import BY_PATH, AddBot, Join, Rename, SitDown
from games.web.guards import admission, limits
from games.web.guards.cookies import with_code
from games.web.render import wording
from games.web.snapshots import Snapshot

Endpoint = Callable[..., Coroutine[Any, Any, HttpResponse]]

UNGUESSABLE = 16
"""The length from which an id proves that a resend comes from whoever sat down with it."""


class NewTable(Struct):
    game: str
    name: str | None = None
    options: dict[str, Any] | None = field(default=None)
    password: str | None = None
    id: wire.MoveId | None = None


class NewSeat(Struct):
    name: str | None = None
    bot: Level | None = None
    id: wire.MoveId | None = None
    animal: str | None = None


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
    return answer({"error": wire.refusal(error)}, error.status)


@endpoint("GET")
async def games(request: HttpRequest) -> HttpResponse:
    offered = site_settings.offered(await database.read(site_settings.current))
    listed = [
        answers.GameOnOffer(
            slug, it.title, it.game.rules.min_seats, it.game.rules.max_seats, it.options
        )
        for slug, it in offered.items()
    ]
    return answer(answers.Games(listed))


@endpoint("POST")
async def open_table(request: HttpRequest) -> HttpResponse:
    wish: NewTable = body_of(request, NewTable)
    await admission.admit(limits.client(request), wish.password)
    key = await _person_key(request, needed=wish.name is None)
    name = key.person.name if key and wish.name is None else wish.name or ""
    asked = (wish.game, name, wish.options or {}, key.person.face if key else None)
    opening = partial(lobby.open_table, *asked)
    return await _seated(request, wish.id, partial(receipts.once, asked, wish.id, asked, opening))


@endpoint("POST")
async def take_seat(request: HttpRequest, code: str) -> HttpResponse:
    key = await _person_key(request, needed=False)
    _, caller = await caller_of(request, code, is_new=key is not None)
    match body_of(request, NewSeat):
        case NewSeat(name=name, bot=None, id=id) if key:
            sit = SitDown(key.person_id, name, id=id)
            caller = replace(caller, person_key=key)
            giving.limit(code, sit, caller)
            return await _seated(request, id, partial(giving.give, code, sit, caller))
        case NewSeat(name=str(name), bot=None, id=id):
            join = Join(name, id=id)
            giving.limit(code, join, caller)
            return await _seated(request, id, partial(giving.give, code, join, caller))
        case NewSeat(name=None, bot=None, animal=str(animal), id=id):
            join, caller = Join(animal=animal, id=id), replace(caller, language=language())
            giving.limit(code, join, caller)
            return await _seated(request, id, partial(giving.give, code, join, caller))
        case NewSeat(name=None, bot=str(level), id=id):
            sitting, bot, _ = await giving.obey(code, AddBot(level, id=id), caller)
            return answer(answers.BotSeated(sitting.table.seat_of(bot)), 201)
    raise Malformed(N_("Give either a name or a bot."))


@endpoint("GET")
async def show(request: HttpRequest, code: str) -> HttpResponse:
    return _snapshot(*await caller_of(request, code))


@endpoint("POST")
async def act(request: HttpRequest, code: str, verb: str) -> HttpResponse:
    _, caller = await caller_of(request, code)
    command = BY_PATH[verb].from_body(body_of(request, dict[str, Any], if_empty=b"{}"))
    if isinstance(command, Rename):
        caller = replace(caller, person_key=await _person_key(request, needed=False))
    return _snapshot((await giving.obey(code, command, caller)).sitting, caller)


@endpoint("POST")
async def move(request: HttpRequest, code: str) -> HttpResponse:
    sitting, caller = await caller_of(request, code)
    sitting.table.require_seat(caller.player)
    sent: wire.MoveRequest = body_of(request, wire.MoveRequest)
    sitting, _ = await database.write(
        moves.play, code, caller.player, sent.id, sent.version, bytes(sent.action), "program"
    )
    return _snapshot(sitting, caller)


@endpoint("GET")
async def show_log(request: HttpRequest, code: str) -> HttpResponse:
    sitting, caller = await caller_of(request, code)
    seat, over = sitting.table.seat_of(caller.player), sitting.table.status == "finished"
    entries = await database.read(log.entries, sitting)
    undone = takebacks.undone_among(entries, sitting.table.position)
    listed = [
        answers.LogRow(
            entry.version,
            entry.seat,
            [*filter(None, [entry.note]), *entry.events_for(seat, fleeting=over)],
            entry.version in undone,
        )
        for entry in entries
    ]
    return answer(answers.Log(listed))


@endpoint("GET")
async def hint(request: HttpRequest, code: str) -> HttpResponse:
    sitting, caller = await caller_of(request, code)
    sitting.table.require_seat(caller.player)
    # Each position has its own allowance, so that a program may ask before every move.
    limits.hints.take(f"{code} {caller.player} {sitting.table.position}")
    choice = await hinting.advise(sitting, caller.player)
    return answer(answers.Hint(choice.action, wording.why(choice.reason)))


@endpoint("GET")
async def show_replay(request: HttpRequest, code: str) -> HttpResponse:
    sitting, _ = await caller_of(request, code)
    now, moments = Snapshot.of(sitting, None), await replay.whole(sitting)
    options = sitting.table.options
    return answer(
        answers.Replay(now.code, now.game, now.seats, now.outcome, now.places, options, moments)
    )


@csrf_exempt
async def unknown(request: HttpRequest) -> HttpResponse:
    return refuse(NotFound(N_("There is nothing at this address.")))


def body_of(request: HttpRequest, kind: Any, if_empty: bytes = b"") -> Any:
    return wire.decode(request.read(wire.LARGEST + 1) or if_empty, kind)


def token_of(request: HttpRequest) -> str | None:
    if not (header := request.headers.get("Authorization")):
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise keys.unknown_token()
    return token


async def _person_key(request: HttpRequest, *, needed: bool) -> PersonKey | None:
    """Where a name will do, any other token is ignored, as it always was."""
    try:
        if (token := token_of(request)) is not None:
            return await database.read(devices.link_key, token)
    except UnknownToken:
        if needed:
            raise
    if needed:
        raise Malformed(N_("Give a name, or a person's token."))
    return None


async def caller_of(
    request: HttpRequest, code: str, *, is_new: bool = False
) -> tuple[Sitting, Caller]:
    """With `is_new`, a person who has no seat there yet is let in as a spectator."""
    try:
        token = token_of(request)
        sitting, caller = await callers.find(code, token=token, address=limits.client(request))
    except UnknownToken:
        if not is_new:
            raise
        sitting, caller = await callers.find(code, address=limits.client(request))
    await calling.note(sitting.table, caller.player)
    return sitting, caller


def _snapshot(sitting: Sitting, caller: Caller) -> HttpResponse:
    return answer(Snapshot.of(sitting, sitting.table.seat_of(caller.player)))


async def _seated(
    request: HttpRequest, id: str | None, sit: Callable[[], receipts.Done]
) -> HttpResponse:
    address = address_of(request)

    def sit_with_token() -> answers.Seated:
        sitting, player, is_resend = sit()
        code, seat = sitting.table.code, sitting.table.seat_of(player)
        if is_resend and (len(id or "") < UNGUESSABLE or not sitting.table.member(player)):
            return answers.Seated(code, seat)
        presence.note_call(code, player)
        token = keys.mint_token(sitting, player)
        return answers.Seated(code, seat, token, address.seat_link(code, token))

    seated = await database.write(sit_with_token)
    limits.codes.found(limits.client(request), seated.code)
    return answer(seated, 201)


aliases.keep_released_names(__name__)
