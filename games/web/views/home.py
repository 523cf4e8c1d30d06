"""The home page: the games, this browser's tables, and the two ways to a table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games import catalog
from games.tables.services import lobby, site_settings
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, store
from games.web.addresses import seat_part
from games.web.guards import admission, limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms

TABLES_SHOWN = 12


@page
async def home(request: HttpRequest) -> HttpResponse:
    games = catalog.installed()
    held = await database.read(keys.browser_tables, cookie_of(request), 200)
    mine = [
        (table, [seat for seat in table.to_act if table.seats[seat].id in players])
        for table, players in held
        if table.game in games
        and table.status != "closed"
        and not table.successor
        and any(map(table.member, players))
    ]
    mine.sort(key=lambda each: (each[0].status == "finished", not each[1]))
    offered = site_settings.offered(await database.read(site_settings.current))
    context = {"games": games, "offered": offered, "mine": mine[:TABLES_SHOWN]}
    return render(request, "home.html", context)


@page
async def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    game = await database.read(site_settings.find_offered, slug)
    user = await request.auser()
    is_staff = user.is_staff and await user.ahas_perm("games.add_table")
    if request.method != "POST":
        openers = "anyone" if is_staff else (await database.read(site_settings.current)).openers
        return render(request, "new.html", {"game": game, "openers": openers})
    if not is_staff:
        await admission.admit(limits.client(request), request.POST.get("password"))
    name, cookie = request.POST.get("name", ""), cookie_of(request)

    def open_table() -> Sitting:
        sitting, host = lobby.open_table(slug, name, {})
        keys.admit_browser(sitting, host, cookie)
        return sitting

    code = (await forms.once(request, open_table)).table.code
    limits.codes.found(limits.client(request), code)
    return _go_to(request, code)


@page
async def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = (request.POST or request.GET).get("code", "")
    with limits.codes.trying(limits.client(request), typed) as code:
        await database.read(store.load, code)
    return forms.go_to(request, reverse("table", kwargs={"code": code}) + seat_part(typed))


def _go_to(request: HttpRequest, code: str) -> HttpResponse:
    return forms.go_to(request, reverse("table", kwargs={"code": code}))
