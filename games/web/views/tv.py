"""A TV's page with its code, and the pages on which a player sends it somewhere."""

from contextlib import suppress
from ipaddress import ip_address

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from markupsafe import Markup

from games import catalog, models
from games.gatherings import following, parties
from games.gatherings.following import Showing
from games.gatherings.models import Tournament
from games.gatherings.tournaments import loading
from games.tables.errors import NoSuchTable
from games.tables.services import site_settings, tvs
from games.tables.storage import database, keys, store
from games.tables.storage.codes import read_code
from games.web.addresses import address_of, for_open_page, path_to, qr_svg
from games.web.guards import limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms
from games.web.views.api import answer

TOURNAMENTS_OFFERED = 3


@page
async def show_code(request: HttpRequest) -> HttpResponse:
    limits.tvs.take(limits.client(request))
    tv = await database.write(tvs.show_code, cookie_of(request), limits.client(request))
    site, link = await database.read(site_settings.current), _link(request, tv)
    context = {
        "code": tv.code,
        "link": link,
        "qr": Markup(qr_svg(link)),
        "home": for_open_page(request.get_host()).url.partition("://")[2],
        "offered": site_settings.offered(site),
    }
    return render(request, "tv/code.html", context)


@page
async def where_to(request: HttpRequest) -> HttpResponse:
    """What the TV asks every few seconds."""
    at, showing = "", None
    with suppress(NoSuchTable):
        at = read_code(request.GET.get("at", ""))
    tv = await database.read(tvs.of_screen, cookie_of(request))
    if tv and tv.follows:
        own = await database.read(following.whereabouts, tv.follows)
        if own.codes != tv.known:
            await database.write(following.catch_up, tv, own)
        showing = await database.read(following.where_to, tv, own, at)
    return answer(
        {
            "link": tv and _link(request, tv),
            "paired": bool(tv and tv.follows),
            "go_to": showing and _path_of(showing, is_old="plain" in request.GET),
            "can_wait": bool(showing and showing.kind != "table"),
        }
    )


@page
async def scanned(request: HttpRequest, code: str) -> HttpResponse:
    cookie = cookie_of(request)
    tv = await database.read(tvs.showing, code, cookie)
    if request.method == "POST":
        if not (typed := request.POST.get("table", "")):
            await database.write(following.pair, code, cookie, "")
            return forms.go_to(request, path_to("home"))
        with limits.codes.trying(limits.client(request), typed) as place:
            kind = await database.write(following.pair, code, cookie, place)
        desk = await _organisers_page(request, place)
        return forms.go_to(request, desk or await database.read(_back_to, kind, place, cookie))
    own = await database.read(following.whereabouts, keys.browser_digest(cookie))
    organised = [t for t in await _organised(request, finished_at=None) if t not in own.tournaments]
    choices = len(own.lone_tables) + len(own.gatherings)
    is_only_choice = choices == 1 and not organised
    context = {
        "own": own,
        "tournaments": [*own.tournaments, *organised],
        "company": await database.read(
            lambda: {party.code: parties.company(party.code) for party in own.parties}
        ),
        "games": catalog.installed(),
        "has_choices": bool(choices or organised),
        "is_obvious": is_only_choice and not tv.follows and _is_near(tv, limits.client(request)),
    }
    return render(request, "tv/scanned.html", context)


@page
async def send_table(request: HttpRequest, code: str) -> HttpResponse:
    table = (await database.read(store.load, code)).table
    is_public = await database.read(following.is_public, table)
    here = path_to("tv", code=code) if is_public else None
    return await _send(request, code, here, back=path_to("table", code=code))


@page
async def send_tournament(request: HttpRequest, code: str) -> HttpResponse:
    await database.read(loading.find, code)
    wall = _path_of(Showing("tournament", code), is_old=False)
    back = await _organisers_page(request, code) or path_to("tournament", code=code)
    return await _send(request, code, wall, back)


async def _send(request: HttpRequest, code: str, here: str | None, back: str) -> HttpResponse:
    """`here` shows the same on this screen, unless it is no sight for a whole room."""
    cookie = cookie_of(request)
    if request.method == "POST":
        try:
            with limits.codes.trying(limits.client(request), request.POST.get("tv", "")) as tv_code:
                await database.write(following.pair, tv_code, cookie, code)
        except NoSuchTable:
            raise tvs.no_such_tv() from None
        return forms.go_to(request, back)
    context = {
        "here": here,
        "back": back,
        "paired": await database.read(tvs.following, cookie),
        "address": (address_of(request).url + path_to("pair_tv")).removeprefix("http://"),
    }
    return render(request, "tv/send.html", context)


async def _organised(request: HttpRequest, **such_as: object) -> list[Tournament]:
    """By the admin who is logged in on this browser."""
    user = await request.auser()
    if not (isinstance(user, User) and user.is_staff and await user.ahas_perm("games.organise")):
        return []
    theirs = loading.run_by(user).filter(game__in=catalog.installed(), **such_as)
    return await database.read(lambda: list(theirs[:TOURNAMENTS_OFFERED]))


async def _organisers_page(request: HttpRequest, code: str) -> str | None:
    is_theirs = await _organised(request, code=code)
    return reverse("admin:tournament", args=[code]) if is_theirs else None


def _path_of(showing: Showing, *, is_old: bool) -> str:
    if showing.kind == "tournament" and not is_old:
        return path_to("tournament", code=showing.code) + "?wall"
    route = {"table": "tv", "party": "party_tv", "tournament": "tournament_tv"}[showing.kind]
    return path_to(route, code=showing.code)


def _back_to(kind: str, code: str, cookie: str) -> str:
    """Whoever scans in the middle of a party's game returns to that game."""
    own = following.whereabouts(keys.browser_digest(cookie))
    table = next((t.code for t in own.tables if code in (t.party, t.tournament)), None)
    return path_to("table", code=table) if table else path_to(kind, code=code)


def _link(request: HttpRequest, tv: models.Tv) -> str:
    """Under the invites' address, for that is where the players' browsers are known."""
    return for_open_page(request.get_host()).url + path_to("tv_scanned", code=tv.code)


def _is_near(tv: models.Tv, visitor: str) -> bool:
    """A stranger could send their own TV's link around. So one from afar takes a tap."""
    with suppress(ValueError):
        return tv.address == visitor or ip_address(tv.address).is_private
    return False
