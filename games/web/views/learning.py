"""A game's tutorials, and the real game that follows one."""

from django.http import HttpRequest, HttpResponse

from games.engine.course import Course
from games.i18n import gettext, language
from games.people import devices, persons
from games.plugin import GameConfig
from games.tables.errors import TableError
from games.tables.services import lobby, seating, site_settings
from games.tables.sitting import Sitting
from games.tables.storage import database, keys, store
from games.tables.table import Table
from games.web.guards import limits
from games.web.guards.cookies import cookie_of, page
from games.web.render import lessons
from games.web.views import forms, opening
from games.web.views.pages import render_game


@page
async def learn(request: HttpRequest, slug: str, key: str = "") -> HttpResponse:
    game = await database.read(site_settings.find_offered, slug)
    if not key and len(game.tutorials) > 1:
        return render_game(request, "learn/choose.html", game, {})
    course = lessons.find_course(game, key)
    if request.method == "POST":
        await opening.admit(request)
        return await _start_real_game(request, game, course)
    context = {
        "course": course,
        "own_table": await _table_to_return_to(request),
        **await opening.who_may_open(request),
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
    speaks, device, guest = language(), opening.kind_of_device(request), gettext("Guest")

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

    return await forms.go_to_table(request, start)
