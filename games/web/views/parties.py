"""A party's page, and what its forms do."""

from typing import Any, get_args

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games import catalog
from games.engine import N_
from games.gatherings import parties
from games.people import animals, devices
from games.people.models import PersonKey
from games.tables.errors import Malformed
from games.tables.services import chat, site_settings
from games.tables.storage import database
from games.tables.table import NOT_OVER
from games.web.addresses import address_of, path_to, qr_svg
from games.web.guards import limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms, opening

RESULTS_SHOWN = 6


@page
async def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "party/new.html", await opening.who_may_open(request))
    await opening.admit(request)
    person, form_id = opening.person_chosen(request), request.POST.get("once")
    party = await database.write(
        lambda: parties.open_party(person(), limits.network_of(request), form_id)
    )
    limits.codes.found(limits.client(request), party.code)
    return _to_the_party(request, party.code)


@page
async def show(request: HttpRequest, code: str) -> HttpResponse:
    context = await database.read(_about, code, cookie_of(request))
    if "live" in request.GET:
        return render(request, "party/live.html", context)
    address = address_of(request)
    link = address.url + path_to("party", code=code)
    invite = {"address": address, "link": link, "qr": qr_svg(link)}
    return render(request, "party/page.html", context | invite)


@require_POST
@page
async def join(request: HttpRequest, code: str) -> HttpResponse:
    limits.new_people.take(limits.client(request))
    guests = await database.read(parties.company, code)
    person = opening.person_chosen(request, [guest.face.animal for guest in guests])
    await database.write(lambda: parties.join(code, person(), limits.network_of(request)))
    return _to_the_party(request, code)


@require_POST
@page
async def leave(request: HttpRequest, code: str) -> HttpResponse:
    await database.write(lambda: parties.leave(code, _key(request)))
    return _to_the_party(request, code)


@require_POST
@page
async def move_house(request: HttpRequest, code: str) -> HttpResponse:
    def move() -> None:
        own = [person.id for person in devices.people_on(cookie_of(request))]
        parties.move_house(code, own, request.POST.get("beside", ""))

    await database.write(move)
    return _to_the_party(request, code)


@require_POST
@page
async def open_table(request: HttpRequest, code: str) -> HttpResponse:
    limits.new_tables.take(limits.client(request))
    slug, cookie = request.POST.get("game", ""), cookie_of(request)
    return await forms.go_to_table(
        request, lambda: parties.open_table(code, _key(request), slug, cookie)
    )


@require_POST
@page
async def sit_down(request: HttpRequest, code: str) -> HttpResponse:
    table, cookie = request.POST.get("table", ""), cookie_of(request)
    return await forms.go_to_table(
        request, lambda: parties.sit_down(code, _key(request), table, cookie)
    )


@require_POST
@page
async def say(request: HttpRequest, code: str) -> HttpResponse:
    limits.party_chat.take(f"{code} {cookie_of(request)}")
    reaction = request.POST.get("reaction")
    if reaction not in (None, *get_args(chat.Reaction)):
        raise Malformed(N_("Please choose one first."))
    said = {"text": request.POST.get("text", ""), "reaction": reaction}
    await database.write(
        lambda: parties.say(code, _key(request).person_id, request.POST.get("once"), **said)
    )
    return (
        HttpResponse(status=204)
        if getattr(request, "htmx", False)
        else _to_the_party(request, code)
    )


def _about(code: str, cookie: str) -> dict[str, Any]:
    parties.find(code)
    guests, people = parties.company(code), devices.people_on(cookie)
    tables = [table for table in parties.tables_of(code) if catalog.find(table.game)]
    going_on = [table for table in tables if table.status in NOT_OVER][::-1]
    ids, houses = [person.id for person in people], dict.fromkeys(each.house for each in guests)
    joined = {each.face.id for each in guests}
    return {
        "code": code,
        "houses": [[each.face for each in guests if each.house == house] for house in houses],
        "mine": [each.face for each in guests if each.face.id in ids],
        "people": [person for person in people if person.id not in joined],
        "animals": animals.free([*(p.animal for p in people), *(g.face.animal for g in guests)]),
        "tables": sorted(going_on, key=lambda t: not any(p.person in ids for p in t.seats)),
        "is_alone": joined <= set(ids),
        "results": [table for table in tables if table.status == "finished"][:RESULTS_SHOWN],
        "seated": {p.person: t for t in going_on for p in t.seats if p.is_person},
        "games": catalog.installed(),
        "offered": site_settings.offered(site_settings.current()),
        "chat": chat.recent(None, code) if joined.intersection(ids) else [],
    }


def _to_the_party(request: HttpRequest, code: str) -> HttpResponse:
    return forms.go_to(request, path_to("party", code=code))


def _key(request: HttpRequest) -> PersonKey:
    return devices.browser_key(cookie_of(request), request.POST.get("person", ""))
