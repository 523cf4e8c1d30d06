"""A game's tutorials, and the real game that follows one."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.engine.course import Course
from games.i18n import gettext, language
from games.people import devices, persons
from games.plugin import GameConfig
from games.tables.errors import TableError
from games.tables.services import lobby, seating, site_settings
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, store
from games.tables.table import Table
from games.web.guards import admission, limits
from games.web.guards.cookies import cookie_of, page
from games.web.render import lessons
from games.web.views import forms, me
from games.web.views.pages import render_game


@page
async def learn(request: HttpRequest, slug: str, key: str = "") -> HttpResponse:
    game = await database.read(site_settings.find_offered, slug)
    if not key and len(game.tutorials) > 1:
        return render_game(request, "learn/choose.html", game, {})
    course = lessons.find_course(game, key)
    user = await request.auser()
    is_staff = user.is_staff and await user.ahas_perm("games.add_table")
    if request.method == "POST":
        if not is_staff:
            await admission.admit(limits.client(request), request.POST.get("password"))
        return await _start_real_game(request, game, course)
    context = {
        "course": course,
        "own_table": await _table_to_return_to(request),
        "people": await database.read(devices.people_on, cookie_of(request)),
        "openers": "anyone" if is_staff else (await database.read(site_settings.current)).openers,
    }
    return render_game(request, "learn/page.html", game, context)


async def _table_to_return_to(request: HttpRequest) -> Table | None:
    """A table that is gone or closed keeps nobody from learning."""
    if not (typed := request.GET.get("lobby") or request.GET.get("table")):
        return None
    try:
        with limits.codes.trying(limits.client(request), typed) as code:
            table = (await database.read(store.load, code)).table
    except TableError:
        return None
    return None if table.status == "closed" else table


async def _start_real_game(request: HttpRequest, game: GameConfig, course: Course) -> HttpResponse:
    sent, cookie, tutorial = request.POST, cookie_of(request), course.tutorial
    speaks, device, guest = language(), me.kind_of_device(request), gettext("Guest")

    def start() -> Sitting:
        face = None
        if "person" in sent:
            face = devices.browser_key(cookie, sent.get("person", "")).person.face
        elif name := sent.get("name", "").strip():
            face = persons.named_on(cookie, name, speaks, device).face
        sitting, player = lobby.open_table(game.label, face.name if face else guest, {}, face)
        keys.admit_browser(sitting, player, cookie)
        code = sitting.table.code
        for _ in range(tutorial.seats - 1):
            seating.add_bot(code, player, "gentle")
        for _ in range(-tutorial.seat % tutorial.seats):
            seating.move_up(code, player, player)
        return lobby.start(code, player)

    code = (await forms.once(request, start)).table.code
    limits.codes.found(limits.client(request), code)
    return forms.go_to(request, reverse("table", kwargs={"code": code}))
