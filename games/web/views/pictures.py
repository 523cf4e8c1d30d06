"""The album's picture of a game: its last board, drawn anew, since names can change."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.clickjacking import xframe_options_sameorigin

from games.engine import N_
from games.i18n import gettext, isolated
from games.people import album, devices
from games.people.models import Result
from games.plugin import Scene
from games.tables.errors import NotFound
from games.tables.services import lobby
from games.tables.storage import database, formats
from games.web.guards.cookies import cookie_of, page
from games.web.render import boards
from games.web.views.pages import render_game

_NO_SCRIPT_IN_OUR_FRAME = "default-src 'self'; script-src 'none'; frame-ancestors 'self'"


@xframe_options_sameorigin
@page
async def last_board(request: HttpRequest, number: int) -> HttpResponse:
    result = await database.read(_result, cookie_of(request), number)
    config = lobby.find_game(result.game)
    rules, players = config.game.rules, result.participants.all()
    state = formats.unpack_state(rules, result.state, result.format)
    names = [isolated(each.name) or gettext("Somebody") for each in players]
    outcome = rules.placed(state, len(names), [each.seat for each in players if each.resigned])
    view = rules.open_view(state)
    board = boards.draw(config, "board", Scene(view, None, names, (), (), (), outcome, "replay"))
    response = render_game(request, "me/picture.html", config, {"board": board})
    response["Content-Security-Policy"] = _NO_SCRIPT_IN_OUR_FRAME
    return response


def _result(cookie: str, number: int) -> Result:
    theirs = album.results_of([person.id for person in devices.people_on(cookie)])
    if result := theirs.defer(None).filter(pk=number).first():
        return result
    raise NotFound(N_("That game is not in your album."))
