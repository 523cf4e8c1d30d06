"""The home page: the games, this browser's tables, and the two ways to a table."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games import catalog
from games.i18n import language
from games.people import again, animals, devices, overview, persons
from games.tables.errors import Unavailable
from games.tables.services import lobby, site_settings, tvs
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, store
from games.web.addresses import seat_part
from games.web.guards import admission, limits
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms, me

TABLES_SHOWN = 12
"""Besides all those that wait for this browser."""


@page
async def home(request: HttpRequest) -> HttpResponse:
    cookie = cookie_of(request)
    mine, site = await database.read(lambda: (overview.of_browser(cookie), site_settings.current()))
    if mine.is_first_visit_today:
        with suppress(Unavailable):
            await database.write(devices.record_visit, cookie, me.kind_of_device(request))
    pressing = sum(each.need is not None for each in mine.tables)
    context = {
        "games": catalog.installed(),
        "offered": site_settings.offered(site),
        "openers": site.openers,
        "mine": mine,
        "tables": mine.tables[: pressing + TABLES_SHOWN],
    }
    return render(request, "home.html", context)


@page
async def new_table(request: HttpRequest, slug: str) -> HttpResponse:
    game = await database.read(site_settings.find_offered, slug)
    user, cookie = await request.auser(), cookie_of(request)
    is_staff = user.is_staff and await user.ahas_perm("games.add_table")
    if request.method != "POST":
        openers = "anyone" if is_staff else (await database.read(site_settings.current)).openers
        people = await database.read(devices.people_on, cookie)
        free = animals.free([person.animal for person in people])
        context = {"game": game, "openers": openers, "people": people, "animals": free}
        return render(request, "new.html", context)
    if not is_staff:
        await admission.admit(limits.client(request), request.POST.get("password"))
    sent, speaks, device = request.POST, language(), me.kind_of_device(request)

    def open_table() -> Sitting:
        if "person" in sent:
            host = devices.browser_key(cookie, sent.get("person", "")).person
        elif "animal" in sent:
            host = persons.pictured_on(cookie, sent.get("animal", ""), speaks, device)
        else:
            host = persons.named_on(cookie, sent.get("name", ""), speaks, device)
        if "again" in sent:
            return again.open_table(slug, me.number_in(request, "again"), host, cookie)
        sitting, player = lobby.open_table(slug, host.name, {}, host.face)
        keys.admit_browser(sitting, player, cookie)
        return sitting

    code = (await forms.once(request, open_table)).table.code
    limits.codes.found(limits.client(request), code)
    return forms.go_to(request, reverse("table", kwargs={"code": code}))


@page
async def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = (request.POST or request.GET).get("code", "")
    if request.method == "POST" and (token := devices.token_in(typed)):
        return await me.bring_here(request, token)
    with limits.codes.trying(limits.client(request), tvs.code_in(typed)) as code:
        if await database.read(tvs.is_shown, code):
            return forms.go_to(request, reverse("tv_scanned", kwargs={"code": code}))
        await database.read(store.load, code)
    return forms.go_to(request, reverse("table", kwargs={"code": code}) + seat_part(typed))
