"""One table's page: its log and its chat, winding it back, and looking at its secrets."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST

from games import models
from games.admin import record
from games.admin.common import SEE_TABLES, give, may, needs, number_in, page, table_url
from games.admin.summary import Glance, bot_labels
from games.engine import N_
from games.i18n import gettext
from games.tables.deeds import Deed
from games.tables.errors import Unavailable
from games.tables.services import chat, seating
from games.tables.sitting import Sitting
from games.tables.storage import codes, log, store
from games.web.addresses import address_of
from games.web.commands.staff import LookAtSecrets, RemoveChatLine, Rewind
from games.web.render import boards, wording
from games.web.views.pages import render_game

CHAT_LINES_SHOWN = 200
_PICTURES = {
    "laugh": pgettext_lazy("picture", "laugh"),
    "wow": pgettext_lazy("picture", "wow"),
    "think": pgettext_lazy("picture", "think"),
    "sad": pgettext_lazy("picture", "sad"),
    "heart": pgettext_lazy("picture", "heart"),
    "star": pgettext_lazy("picture", "star"),
}


@needs(*SEE_TABLES)
def show(request: HttpRequest, code: str) -> HttpResponse:
    row = models.Table.objects.filter(code=code).first()
    if row is None:
        raise codes.no_such_table()
    glance = Glance(row)
    lines = chat.lines(row.pk, row.party)[:CHAT_LINES_SHOWN]
    actions = models.StaffAction.objects.filter(code=code, at__gte=row.created_at)
    return page(
        request,
        "table",
        gettext("%(game)s, table %(code)s") % {"game": glance.game, "code": code},
        glance=glance,
        table=glance.table,
        invite=address_of(request).invite(code),
        bots=bot_labels(),
        chat=[(line, _PICTURES.get(line.reaction, line.reaction)) for line in lines],
        actions=[record.told(each) for each in actions.order_by("-pk")]
        if may(request, "view_staffaction")
        else (),
        **_opened(code),
    )


@needs("change_table")
def rewind(request: HttpRequest, code: str) -> HttpResponse:
    sitting = store.load(code)
    sitting.table.require_status("playing", "paused")
    moves = _moves(sitting)
    if request.method != "POST":
        title = gettext("Rewind table %(code)s") % {"code": code}
        return page(request, "rewind", title, code=code, moves=moves)
    position = number_in(request, "position")
    number = next((move["number"] for move in moves if move["follows"] == position), 0)
    give(
        request,
        code,
        Rewind(position),
        Deed(N_("Rewound the game to before move %(number)d"), number=number),
    )
    done = gettext("The game is back at move %(number)d. The table has been told.")
    messages.success(request, done % {"number": number})
    return redirect(table_url(code))


@needs("see_secrets")
def secrets(request: HttpRequest, code: str) -> HttpResponse:
    """Only the answer to the announced click holds them, so each further look is announced too."""
    if request.method != "POST":
        store.load(code).table.require_status("playing", "paused")
        title = gettext("See the secrets of table %(code)s?") % {"code": code}
        return page(request, "secrets", title, code=code)
    sitting = give(request, code, LookAtSecrets(), Deed(N_("Looked at the secrets"))).sitting
    board = boards.draw(sitting.config, "board", boards.open_scene(sitting, sitting.state))
    context = {"table": sitting.table, "board": board, "back": table_url(code)}
    return render_game(request, "admin/face_up.html", sitting.config, context)


@require_POST
@needs("change_table")
def remove_chat_line(request: HttpRequest, code: str) -> HttpResponse:
    give(
        request,
        code,
        RemoveChatLine(number_in(request, "line")),
        Deed(N_("Removed a chat message")),
    )
    messages.success(request, gettext("The message is removed."))
    return redirect(table_url(code))


def _opened(code: str) -> dict[str, Any]:
    try:
        sitting = store.load(code)
        lines = wording.lines(sitting, log.entries(sitting), None)
    except Unavailable as error:
        return {"unavailable": str(error)}
    table = sitting.table
    has_room = table.status == "lobby" and len(table.seats) < seating.capacity(sitting)
    return {"lines": lines[::-1], "has_room": has_room}


def _moves(sitting: Sitting) -> list[dict[str, Any]]:
    """The players' moves that led here, the latest first, as a spectator read of them."""
    told: dict[int, list[str]] = {}
    for line in wording.lines(sitting, log.entries(sitting), None):
        told.setdefault(line.version, []).append(line.text)
    untold = gettext("%(name)s moves.")
    made = [(link, link.seat) for link in log.steps_back(sitting) if link.seat is not None]
    return [
        {
            "number": len(made) - place,
            "follows": link.follows,
            "text": " ".join(
                told.get(link.version, [untold % {"name": sitting.table.names[seat]}])
            ),
        }
        for place, (link, seat) in enumerate(made)
    ]
