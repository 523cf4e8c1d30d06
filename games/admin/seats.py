"""What staff do to one seat."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.admin.common import give, needs, page, table_url
from games.admin.sheet import seat_card
from games.admin.summary import game_title
from games.engine import N_
from games.engine.game import LEVELS
from games.i18n import gettext
from games.tables.deeds import Deed
from games.tables.errors import Malformed
from games.tables.storage import store
from games.tables.table import Player, Table
from games.web.commands.base import TableCommand
from games.web.commands.staff import NewLink, Rename, SeatBot
from games.web.commands.table import AddBot, Unseat

_RECORDED = {
    "Renamed %(old)s to %(new)s.": N_("Renamed %(old)s to %(new)s"),
    "Put a bot in a free seat.": N_("Put a bot in a free seat"),
    "Put a bot in the seat of %(name)s.": N_("Put a bot in the seat of %(name)s"),
    "Freed the seat of %(name)s.": N_("Freed the seat of %(name)s"),
}
"""Other languages word the answer to an admin differently from a line of the record."""


@require_POST
@needs("change_table")
def rename(request: HttpRequest, code: str) -> HttpResponse:
    _, player = _chosen(request, code)
    name = request.POST.get("name", "").strip()
    said = N_("Renamed %(old)s to %(new)s.")
    return _do(request, code, Rename(player.id, name), said, old=player.name, new=name)


@require_POST
@needs("change_table")
def seat_bot(request: HttpRequest, code: str) -> HttpResponse:
    level = next((level for level in LEVELS if level == request.POST.get("level")), None)
    if level is None:
        raise Malformed(N_("Please choose a kind of bot."))
    if "player" not in request.POST:
        return _do(request, code, AddBot(level), N_("Put a bot in a free seat."))
    _, player = _chosen(request, code)
    if "ask" in request.POST:
        return _ask_first(request, code, player, gettext("Put a bot in this seat"), level=level)
    said = N_("Put a bot in the seat of %(name)s.")
    return _do(request, code, SeatBot(player.id, level), said, name=player.name)


@require_POST
@needs("change_table")
def unseat(request: HttpRequest, code: str) -> HttpResponse:
    _, player = _chosen(request, code)
    if "ask" in request.POST:
        return _ask_first(request, code, player, gettext("Free this seat"))
    said = N_("Freed the seat of %(name)s.")
    return _do(request, code, Unseat(player.id), said, name=player.name)


@require_POST
@needs("change_table")
def new_link(request: HttpRequest, code: str) -> HttpResponse:
    table, player = _chosen(request, code)
    deed = Deed(N_("Made a new link for %(name)s"), name=player.name)
    token = give(request, code, NewLink(player.id), deed).answer
    return page(
        request,
        "link",
        gettext("New link for %(name)s") % {"name": player.name},
        card=seat_card(request, code, player.name, token),
        code=code,
        game=game_title(table.game),
    )


def _chosen(request: HttpRequest, code: str) -> tuple[Table, Player]:
    table = store.load(code).table
    return table, table.seats[table.find(request.POST.get("player", ""))]


def _ask_first(
    request: HttpRequest, code: str, player: Player, yes: str, level: str = ""
) -> HttpResponse:
    title = gettext("Take the seat from %(name)s?") % {"name": player.name}
    return page(
        request, "sure_seat", title, back=table_url(code), player=player, yes=yes, level=level
    )


def _do(
    request: HttpRequest, code: str, command: TableCommand, sentence: str, **names: str
) -> HttpResponse:
    give(request, code, command, Deed(_RECORDED[sentence], **names))
    messages.success(request, gettext(sentence) % names)
    return redirect(table_url(code))
