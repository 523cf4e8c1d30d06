"""A person's own page, and what its forms do. Only a browser that holds the person gets in."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from games import catalog
from games.engine import N_
from games.gatherings.tournaments import cards
from games.i18n import language
from games.people import album, animals, devices, overview, persons, privacy, seats
from games.people.models import Person
from games.tables.errors import Malformed
from games.tables.storage import database, keys
from games.tables.text import same_name
from games.web.addresses import address_of, path_to, qr_svg
from games.web.guards import limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms, opening


@page
async def show(request: HttpRequest) -> HttpResponse:
    cookie, asked = cookie_of(request), request.GET
    context = await database.read(_about, cookie, asked.get("as", ""), asked.get("page"))
    return render(request, "me/page.html" if context else "me/nobody.html", context)


@require_POST
@page
async def open_link(request: HttpRequest) -> HttpResponse:
    return await bring_here(request, request.POST.get("token", ""))


async def bring_here(request: HttpRequest, token: str) -> HttpResponse:
    """Makes this browser the person's, and in their language unless it has chosen one."""
    kind = opening.kind_of_device(request)
    person = await database.write(devices.open_link, token, cookie_of(request), kind)
    playing_in = await database.read(cards.tournaments_of, person.entrants.all())
    path = path_to("tournament", playing_in[0].code) if playing_in else path_to("home")
    response = forms.go_to(request, path)
    if settings.LANGUAGE_COOKIE_NAME not in request.COOKIES:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            person.language,
            settings.LANGUAGE_COOKIE_AGE,
            secure=request.is_secure(),
            samesite="Lax",
        )
    return response


@require_POST
@page
async def adopt(request: HttpRequest) -> HttpResponse:
    limits.new_people.take(limits.client(request))
    await database.write(seats.adopt, cookie_of(request), request.POST.get("name", ""), language())
    return forms.go_to(request, path_to("home"))


@require_POST
@page
async def card(request: HttpRequest, person: str) -> HttpResponse:
    limits.new_people.take(limits.client(request))
    replacing = "replace" in request.POST
    make = devices.replace_link if replacing else devices.new_link
    face, token = await _as(request, person, lambda who: (who.face, make(who)))
    address = address_of(request)
    link = address.personal_link(token)
    context = {"person": face, "link": link, "qr": qr_svg(link), "replaced": replacing}
    return render(request, "me/card.html", context | {"address": address})


@require_POST
@page
async def change(request: HttpRequest, person: str) -> HttpResponse:
    name, animal, speaks = (request.POST.get(each, "") for each in ("name", "animal", "language"))
    cookie = cookie_of(request)
    await _as(request, person, lambda who: persons.change(who, name, animal, speaks, cookie))
    return _back(request, person)


@require_POST
@page
async def quiet_hours(request: HttpRequest, person: str) -> HttpResponse:
    start, end = number_in(request, "from"), number_in(request, "until")
    await _as(request, person, lambda who: persons.set_quiet_hours(who, start, end))
    return _back(request, person)


@require_POST
@page
async def sign_out(request: HttpRequest, person: str) -> HttpResponse:
    await _as(request, person, partial(devices.sign_out, key_id=number_in(request, "device")))
    return _back(request, person)


@page
async def download(request: HttpRequest, person: str) -> HttpResponse:
    cookie = cookie_of(request)
    data = await database.read(
        lambda: privacy.all_about(devices.browser_key(cookie, person).person)
    )
    saving = {"Content-Disposition": content_disposition_header(True, "kitchentable.json")}
    text = msgspec.json.format(msgspec.json.encode(data))
    return HttpResponse(text, "application/json", headers=saving)


@require_POST
@page
async def forget(request: HttpRequest, person: str) -> HttpResponse:
    def if_sure(who: Person) -> None:
        if not same_name(who.name, request.POST.get("name", "")):
            raise Malformed(N_("To be sure, type the name %(name)s."), name=who.name)
        privacy.forget(who)

    await _as(request, person, if_sure)
    return forms.go_to(request, path_to("home"))


async def _as(request: HttpRequest, person: str, do: Callable[[Person], Any]) -> Any:
    cookie = cookie_of(request)
    return await database.write(lambda: do(devices.browser_key(cookie, person).person))


def _back(request: HttpRequest, person: str) -> HttpResponse:
    return forms.go_to(request, reverse("me", query={"as": person}))


def number_in(request: HttpRequest, field: str) -> int:
    typed = request.POST.get(field, "")
    if not (typed.isascii() and typed.isdigit() and len(typed) < 18):
        raise Malformed(N_("That is not a number."))
    return int(typed)


def _about(cookie: str, wanted: str, page_number: str | None) -> dict[str, Any]:
    people = devices.people_on(cookie)
    if not people:
        return {}
    person = next((each for each in people if each.id == wanted), people[0])
    shown = Paginator(album.results_of([person.id]), album.PAGE).get_page(page_number)
    return {
        "person": person,
        "people": people,
        "games": catalog.installed(),
        "animals": animals.NAMES,
        "tables": overview.of_person(devices.browser_key(cookie, person.id)),
        "page": shown,
        "results": list(shown),
        "zone": album.zone_of(person),
        "pairings": album.pairings(person),
        "bests": album.team_bests(person),
        "year": album.year(person),
        "devices": devices.browsers_of(person),
        "this_device": keys.browser_digest(cookie),
        "subscribed": overview.subscribed_on(cookie),
    }
