"""The home page: the games, this browser's tables, and the two ways to a table."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games import catalog
from games.gatherings import codes, parties
from games.gatherings.tournaments import cards
from games.people import again, devices, overview
from games.tables.errors import Unavailable
from games.tables.services import lobby, site_settings, tvs
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, store
from games.web.addresses import path_to, seat_part, token_in
from games.web.guards import limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms, me, opening, tournaments

TABLES_SHOWN = 12
"""Besides all those that wait for this browser."""


@page
async def home(request: HttpRequest) -> HttpResponse:
    cookie = cookie_of(request)
    mine, site = await database.read(lambda: (overview.of_browser(cookie), site_settings.current()))
    if mine.is_first_visit_today:
        with suppress(Unavailable):
            await database.write(devices.record_visit, cookie, opening.kind_of_device(request))
    pressing = sum(each.need is not None for each in mine.tables)
    context = {
        "games": catalog.installed(),
        "offered": site_settings.offered(site),
        "openers": site.openers,
        "mine": mine,
        "tables": mine.tables[: pressing + TABLES_SHOWN],
        **await database.read(_gatherings, cookie),
    }
    return render(request, "home.html", context)


@page
async def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    game = await database.read(site_settings.find_offered, slug)
    if request.method != "POST":
        return render(request, "new.html", {"game": game, **await opening.who_may_open(request)})
    await opening.admit(request)
    sent, cookie, person = request.POST, cookie_of(request), opening.person_chosen(request)

    def open_table() -> Sitting:
        host = person()
        if "again" in sent:
            return again.open_table(slug, me.number_in(request, "again"), host, cookie)
        sitting, player = lobby.open_table(slug, host.name, {}, host.face)
        keys.admit_browser(sitting, player, cookie)
        return sitting

    return await forms.go_to_table(request, open_table)


@page
async def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = (request.POST or request.GET).get("code", "")
    if request.method == "POST" and (token := token_in(typed, "key")):
        return await me.bring_here(request, token)
    if request.method == "POST" and (token := token_in(typed, "card")):
        return await tournaments.bring_in(request, token)
    with limits.codes.trying(limits.client(request), typed) as code:
        if await database.read(tvs.is_shown, code):
            return forms.go_to(request, path_to("tv_scanned", code=code))
        if gathering := await database.read(codes.kind_of, code):
            return forms.go_to(request, path_to(gathering, code=code))
        await database.read(store.load, code)
    return forms.go_to(request, path_to("table", code=code) + seat_part(typed))


def _gatherings(cookie: str) -> dict[str, object]:
    return {
        "tournaments": cards.tournaments_of(cards.held_by(cookie)),
        "parties": parties.lately_of(cookie),
    }
