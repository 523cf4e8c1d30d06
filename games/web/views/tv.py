"""A TV's page with its code, and the pages on which a player sends it to a table."""

from contextlib import suppress
from ipaddress import ip_address

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from markupsafe import Markup

from games import catalog, models
from games.people import overview
from games.tables.errors import NoSuchTable
from games.tables.services import site_settings, tvs
from games.tables.storage import database, store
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
    at = ""
    with suppress(NoSuchTable):
        at = read_code(request.GET.get("at", ""))
    tv = await database.read(tvs.of_screen, cookie_of(request))
    code = await database.read(tvs.where_to, tv, at) if tv and tv.follows else None
    return answer(
        {
            "link": tv and _link(request, tv),
            "paired": bool(tv and tv.follows),
            "go_to": code and path_to("tv", code=code),
        }
    )


@page
async def scanned(request: HttpRequest, code: str) -> HttpResponse:
    cookie = cookie_of(request)
    tv = await database.read(tvs.showing, code, cookie)
    if request.method == "POST":
        if not (typed := request.POST.get("table", "")):
            await database.write(tvs.pair, code, cookie, "")
            return forms.go_to(request, path_to("home"))
        with limits.codes.trying(limits.client(request), typed) as table_code:
            await database.write(tvs.pair, code, cookie, table_code)
        return forms.go_to(request, path_to("table", code=table_code))
    mine = (await database.read(overview.of_browser, cookie)).tables
    tables = [each.table for each in mine if each.table.status != "finished"]
    is_obvious = len(tables) == 1 and not tv.follows and _is_near(tv, limits.client(request))
    context = {"tables": tables, "games": catalog.installed(), "is_obvious": is_obvious}
    return render(request, "tv/scanned.html", context)


@page
async def send_table(request: HttpRequest, code: str) -> HttpResponse:
    cookie, _ = cookie_of(request), await database.read(store.load, code)
    if request.method == "POST":
        typed = tvs.code_in(request.POST.get("tv", ""))
        try:
            with limits.codes.trying(limits.client(request), typed) as tv_code:
                await database.write(tvs.pair, tv_code, cookie, code)
        except NoSuchTable:
            raise tvs.no_such_tv() from None
        return forms.go_to(request, path_to("table", code=code))
    context = {
        "code": code,
        "paired": await database.read(tvs.following, cookie),
        "address": (address_of(request).url + path_to("pair_tv")).removeprefix("http://"),
    }
    return render(request, "tv/send.html", context)


def _link(request: HttpRequest, tv: models.Tv) -> str:
    """Under the invites' address, for that is where the players' browsers are known."""
    return for_open_page(request.get_host()).url + path_to("tv_scanned", code=tv.code)


def _is_near(tv: models.Tv, visitor: str) -> bool:
    """A stranger could send their own TV's link around. So one from afar takes a tap."""
    with suppress(ValueError):
        return tv.address == visitor or ip_address(tv.address).is_private
    return False
