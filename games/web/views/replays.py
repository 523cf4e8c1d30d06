"""The replay page, which steps through a finished game."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from games.engine import N_
from games.tables.errors import NotFound
from games.tables.sitting import Sitting
from games.tables.storage import database, formats, log, replay
from games.web.commands import callers
from games.web.guards import cookies
from games.web.render import boards
from games.web.views.api import answer
from games.web.views.pages import render_game


@cookies.page
async def page(request: HttpRequest, code: str) -> HttpResponse:
    sitting = await callers.look_in(code, cookies.cookie_of(request))
    versions = await database.read(replay.versions, sitting)
    state = await database.read(log.state_at, sitting, versions[0])
    context = {
        "table": sitting.table,
        "last": len(versions) - 1,
        "board": _board(sitting, state),
        "milestones": await _milestones(sitting, versions),
    }
    return render_game(request, "replay.html", sitting.config, context)


@cookies.page
async def moment(request: HttpRequest, code: str, number: int) -> HttpResponse:
    sitting = await callers.look_in(code, cookies.cookie_of(request))
    versions = (await database.read(replay.versions, sitting))[number : number + 1]
    if not versions:
        raise NotFound(N_("That is no earlier move of this game."))
    (row,) = await database.read(replay.stored, sitting, versions)
    events = formats.read_events(sitting.rules, row.events, row.format)
    told = (sitting.config.tell(event, sitting.table.names_in_text) for event in events)
    board = _board(sitting, formats.unpack_state(sitting.rules, row.state, row.format))
    return answer({"board": str(board), "events": events, "text": " ".join(filter(None, told))})


async def _milestones(sitting: Sitting, versions: Sequence[int]) -> dict[int, str]:
    told = await replay.events(sitting, versions)
    names = ((n, sitting.config.milestone(e)) for n, events in enumerate(told) for e in events)
    return {number: name for number, name in names if name}


def _board(sitting: Sitting, state: object) -> str:
    return boards.draw(sitting.config, "board", boards.open_scene(sitting, state))
