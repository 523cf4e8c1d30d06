"""What staff do to one seat."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.admin.common import acting, needs, page, table_url
from games.admin.sheet import seat_card
from games.admin.summary import game_title
from games.engine import N_
from games.engine.game import LEVELS
from games.i18n import gettext
from games.tables.errors import Malformed
from games.tables.services import links, seating, standins
from games.tables.storage import store
from games.tables.table import Player, Staff, Table


@require_POST
@needs("change_table")
def rename(request: HttpRequest, code: str) -> HttpResponse:
    _, player = _chosen(request, code)
    name = request.POST.get("name", "").strip()
    with _doing(
        request, code, N_("Renamed %(old)s to %(new)s."), old=player.name, new=name
    ) as actor:
        seating.rename(code, actor, player.id, name)
    return redirect(table_url(code))


@require_POST
@needs("change_table")
def seat_bot(request: HttpRequest, code: str) -> HttpResponse:
    level = next((level for level in LEVELS if level == request.POST.get("level")), None)
    if level is None:
        raise Malformed(N_("Please choose a kind of bot."))
    if "player" not in request.POST:
        with _doing(request, code, N_("Put a bot in a free seat.")) as actor:
            seating.add_bot(code, actor, level)
        return redirect(table_url(code))
    table, player = _chosen(request, code)
    service = seating.give_to_bot if table.status == "lobby" else standins.hand_to_bot
    with _doing(request, code, N_("Put a bot in the seat of %(name)s."), name=player.name) as actor:
        service(code, actor, player.id, level)
    return redirect(table_url(code))


@require_POST
@needs("change_table")
def unseat(request: HttpRequest, code: str) -> HttpResponse:
    _, player = _chosen(request, code)
    with _doing(request, code, N_("Freed the seat of %(name)s."), name=player.name) as actor:
        seating.unseat(code, actor, player.id)
    return redirect(table_url(code))


@require_POST
@needs("change_table")
def new_link(request: HttpRequest, code: str) -> HttpResponse:
    table, player = _chosen(request, code)
    with acting(request, f"Made a new link for {player.name}", code) as actor:
        token = links.reissue(code, actor, player.id)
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


@contextmanager
def _doing(request: HttpRequest, code: str, sentence: str, **names: str) -> Iterator[Staff]:
    """The sentence goes into the record in English, and to the admin in their language."""
    with acting(request, sentence.removesuffix(".") % names, code) as actor:
        yield actor
    messages.success(request, gettext(sentence) % names)
