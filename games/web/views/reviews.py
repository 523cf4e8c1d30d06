"""A seat's review of a finished game, as a page and as JSON."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from games.tables.background import reviews
from games.tables.sitting import Sitting
from games.tables.storage import formats
from games.web import answers
from games.web.commands import callers
from games.web.guards import cookies
from games.web.render import boards, wording
from games.web.views.api import answer, caller_of, endpoint
from games.web.views.pages import render_game


@endpoint("GET")
async def as_json(request: HttpRequest, code: str) -> HttpResponse:
    sitting, caller = await caller_of(request, code)
    seat = sitting.table.require_seat(caller.player)
    if (review := reviews.of(sitting, seat)) is None:
        return answer({}, 202, **{"Retry-After": "1"})
    moments = [
        answers.TurningPoint(
            moment.version,
            moment.played,
            moment.judgement.best,
            wording.why(reviews.why(sitting, seat, moment)),
        )
        for moment in review.moments
    ]
    return answer(answers.Review([answers.Chance(*each) for each in review.chances], moments))


@cookies.page
async def page(request: HttpRequest, code: str, seat: int, number: int = 0) -> HttpResponse:
    sitting, caller = await callers.find(code, cookie=cookies.cookie_of(request))
    table = sitting.table
    if seat not in caller.device.seats(table):
        table.require_seat(None)
    review = reviews.of(sitting, seat)
    moments = review.moments if review else []
    moment = moments[number % len(moments)] if moments else None
    context = {
        "table": table,
        "seat": seat,
        "review": review,
        "moment": moment,
        "why": moment and wording.why(reviews.why(sitting, seat, moment)),
        "played": moment and formats.to_text(moment.played),
        "better": moment and formats.to_text(moment.judgement.best),
        "board": _board(sitting, seat, moment),
    }
    response = render_game(request, "review.html", sitting.config, context)
    response.status_code = 200 if review else 202
    return response


def _board(sitting: Sitting, seat: int, moment: reviews.Judged | None) -> str:
    """As the seat saw it then."""
    scene, rules = boards.scene_for(sitting, seat, "page"), sitting.rules
    if moment:
        view, legal = rules.view(moment.before, seat), rules.legal(moment.before, seat)
        scene = replace(scene, view=view, to_act=(seat,), legal=legal, outcome=None)
    return boards.draw(sitting.config, "board", scene)
