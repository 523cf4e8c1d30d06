"""The JSON API's calls about people. A person's token is that of their personal link."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct

from games.i18n import gettext, language
from games.people import album, devices, persons, privacy, receipts, seats
from games.people.models import Person, PersonKey, Result
from games.people.notifications import signing, subscriptions
from games.tables.storage import database, keys
from games.tables.table import Status
from games.web.addresses import address_of
from games.web.answers import PersonMade
from games.web.guards import limits
from games.web.views.api import UNGUESSABLE, answer, body_of, endpoint, token_of
from games.web.views.subscribing import origin_of
from games.web.wire import MoveId


class NewPerson(Struct):
    name: str
    animal: str | None = None
    language: str | None = None
    id: MoveId | None = None


class TableOfMine(Struct):
    code: str
    game: str
    status: Status
    your_turn: bool


class ResultOfMine(Struct, rename={"others": "with"}):
    code: str
    game: str
    finished_at: datetime
    won: bool
    score: int | None
    others: list[str]


class Me(Struct):
    id: str
    name: str
    animal: str
    language: str
    tables: list[TableOfMine]
    results: list[ResultOfMine]
    push_key: str


@endpoint("POST")
async def create(request: HttpRequest) -> HttpResponse:
    wish: NewPerson = body_of(request, NewPerson)
    limits.new_people.take(limits.client(request))
    address, speaks = address_of(request), language() if wish.language is None else wish.language
    token = keys.new_secret()

    def make() -> receipts.Done:
        person = persons.create(wish.name, wish.animal, speaks)
        return receipts.Done(person.id, devices.add_link(person, token).digest)

    def make_once() -> PersonMade:
        done = receipts.once(wish, wish.id, "person", make)
        person = Person.objects.get(pk=done.person)
        if done.before:
            # The id is as good as the first link, and so it ends with that.
            if len(wish.id or "") < UNGUESSABLE or not person.keys.filter(digest=done.answer):
                return PersonMade(person.id, person.name)
            devices.add_link(person, token)
        return PersonMade(person.id, person.name, token, address.personal_link(token))

    return answer(await database.write(make_once), 201)


@csrf_exempt
async def me(request: HttpRequest) -> HttpResponse:
    response = await (_forget if request.method == "DELETE" else _show)(request)
    if "Allow" in response:
        response["Allow"] = "GET, DELETE"
    return response


@endpoint("POST")
async def subscribe(request: HttpRequest) -> HttpResponse:
    await _with_key(request, lambda key: None)
    offer = body_of(request, subscriptions.Offer)
    await _with_key(
        request, partial(subscriptions.subscribe, offer=offer, origin=origin_of(request))
    )
    return answer({}, 201)


@endpoint("GET")
async def _show(request: HttpRequest) -> HttpResponse:
    somebody = gettext("Somebody")
    return answer(await _with_key(request, lambda key: _about(key.person, somebody)))


@endpoint("DELETE")
async def _forget(request: HttpRequest) -> HttpResponse:
    await _with_key(request, lambda key: privacy.forget(key.person))
    return HttpResponse(status=204)


async def _with_key(request: HttpRequest, do: Callable[[PersonKey], Any]) -> Any:
    token = token_of(request) or ""
    return await database.write(lambda: do(devices.link_key(token)))


def _about(person: Person, somebody: str) -> Me:
    tables = [
        TableOfMine(t.code, t.game, t.status, seats.is_on_turn(t, seats.player_of(t, person.id)))
        for t in seats.tables_of([person.id], only_open=False)
    ]
    results = [_result(each, person, somebody) for each in album.results_of([person.id])]
    key = signing.public_key()
    return Me(person.id, person.name, person.animal, person.language, tables, results, key)


def _result(result: Result, person: Person, somebody: str) -> ResultOfMine:
    players = result.participants.all()
    own = next(each for each in players if each.person_id == person.id)
    others = [each.name or somebody for each in players if each is not own]
    return ResultOfMine(
        result.code, result.game, result.finished_at, own.place == 1, own.score, others
    )
