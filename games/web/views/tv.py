"""A TV's page with its code, and the pages on which a player sends it somewhere."""

from contextlib import suppress
from ipaddress import ip_address

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from markupsafe import Markup

from games import catalog, models
from games.gatherings import following, parties
from games.gatherings.following import Showing
from games.tables.errors import NoSuchTable
from games.tables.services import site_settings, tvs
from games.tables.storage import database, keys, store
from games.tables.storage.codes import read_code
from games.web.addresses import address_of, for_open_page, path_to, qr_svg
from games.web.guards import limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms
from games.web.views.api import answer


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
        return forms.go_to(request, await database.read(_back_to, kind, place, cookie))
    own = await database.read(following.whereabouts, keys.browser_digest(cookie))
    choices = len(own.lone_tables) + len(own.gatherings)
    context = {
        "own": own,
        "company": await database.read(
            lambda: {party.code: parties.company(party.code) for party in own.parties}
        ),
        "games": catalog.installed(),
        "has_choices": bool(choices),
        "is_obvious": choices == 1 and not tv.follows and _is_near(tv, limits.client(request)),
    }
    return render(request, "tv/scanned.html", context)


@page
async def send_table(request: HttpRequest, code: str) -> HttpResponse:
    cookie, table = cookie_of(request), (await database.read(store.load, code)).table
    if request.method == "POST":
        try:
            with limits.codes.trying(limits.client(request), request.POST.get("tv", "")) as tv_code:
                await database.write(following.pair, tv_code, cookie, code)
        except NoSuchTable:
            raise tvs.no_such_tv() from None
        return forms.go_to(request, path_to("table", code=code))
    context = {
        "code": code,
        "paired": await database.read(tvs.following, cookie),
        "is_public": await database.read(following.is_public, table),
        "address": (address_of(request).url + path_to("pair_tv")).removeprefix("http://"),
    }
    return render(request, "tv/send.html", context)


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
