"""A tournament's page, which is also its wall, and the call that tells programs the same."""

from contextlib import suppress
from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from msgspec import Struct

from games.engine import N_
from games.gatherings.tournaments import arrivals, cards, overview
from games.gatherings.tournaments.overview import Overview, as_number, in_figures, name_of
from games.gatherings.tournaments.progress import Format, Pairing
from games.tables.errors import TableError, WrongStatus
from games.tables.storage import database
from games.web.addresses import address_of, path_to
from games.web.guards.cookies import cookie_of, page
from games.web.views import forms, opening
from games.web.views.api import answer, endpoint


class TournamentTable(Struct):
    round: int
    code: str
    players: list[str | None]
    """In the order of their seats. Null is somebody who has been forgotten."""


class Bye(Struct):
    round: int
    player: str | None


class Standing(Struct):
    id: str | None
    name: str
    place: int
    points: float
    opponents_points: float
    wins: int
    left: bool


class TournamentSnapshot(Struct):
    code: str
    game: str
    format: Format
    round: int
    rounds: int
    status: Literal["playing", "finished"]
    tables: list[TournamentTable]
    byes: list[Bye]
    standings: list[Standing]


@page
async def show(request: HttpRequest, code: str) -> HttpResponse:
    context = await _context(request, code)
    if newly_here := context["newly_here"]:
        with suppress(TableError):  # The standings can be read while nothing can be stored.
            await database.write(arrivals.note, newly_here)
    return render(request, "tournament/page.html", context)


@page
async def news(request: HttpRequest, code: str) -> HttpResponse:
    if (await database.read(overview.shared, code)).stamp == request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(request, "tournament/live.html", await _context(request, code))


@page
async def onward(request: HttpRequest, code: str) -> HttpResponse:
    """Tells the page of a table where its browser belongs now, if that is elsewhere."""
    at, cookie = request.GET.get("at"), cookie_of(request)
    shown, own, mine = await database.read(
        lambda: (overview.shared(code), cards.tables_now(code, cookie), _players_of(cookie, code))
    )
    plays_on = any(not shown.is_out(each) for each in shown.progress.players if each.id in mine)
    round = next((each.round for each in shown.progress.pairings if each.code == at), None)
    is_current = round == shown.progress.round and not shown.is_over
    go_to = None
    if own and at not in own:
        go_to = path_to("table", code=own[0])
    elif round is None or ("followed" in request.GET and not is_current):
        go_to = path_to("tournament", code=code)
    return answer({"go_to": go_to, "is_current": is_current, "plays_on": is_current and plays_on})


@require_POST
@page
async def open_card(request: HttpRequest, code: str) -> HttpResponse:
    return await bring_in(request, request.POST.get("token", ""))


async def bring_in(request: HttpRequest, token: str) -> HttpResponse:
    cookie, device = cookie_of(request), opening.kind_of_device(request)
    code = await database.write(lambda: cards.scan(token, cookie, device).tournament.code)
    return forms.go_to(request, path_to("tournament", code=code))


@page
async def certificates(request: HttpRequest, code: str) -> HttpResponse:
    context = await _context(request, code)
    if not context["shown"].is_over:
        raise WrongStatus(N_("Certificates come once the tournament is over."))
    return render(request, "tournament/certificates.html", context)


@endpoint("GET")
async def as_json(request: HttpRequest, code: str) -> HttpResponse:
    return answer(_snapshot(await database.read(overview.shared, code)))


async def _context(request: HttpRequest, code: str) -> dict[str, Any]:
    is_wall, cookie = "wall" in request.GET, cookie_of(request)
    shown, mine = await database.read(
        lambda: (overview.shared(code), {} if is_wall else _players_of(cookie, code))
    )
    return {
        "shown": shown,
        "progress": shown.progress,
        "code": code,
        "mine": set(mine),
        "newly_here": [player for player, has_come in mine.items() if not has_come],
        "is_wall": is_wall,
        "address": address_of(request),
        "figures": in_figures,
        "name_of": name_of,
    }


def _players_of(cookie: str, code: str) -> dict[int, bool]:
    """With whether each has come."""
    return dict(cards.held_by(cookie).filter(tournament__code=code).values_list("pk", "has_come"))


def _snapshot(shown: Overview) -> TournamentSnapshot:
    progress = shown.progress

    def people(pairing: Pairing) -> list[str | None]:
        return [progress.by_id[player].person for player in pairing.players]

    return TournamentSnapshot(
        shown.tournament.code,
        shown.tournament.game,
        progress.format,
        progress.round,
        shown.rounds,
        "finished" if shown.is_over else "playing",
        [TournamentTable(p.round, p.code, people(p)) for p in progress.pairings if not p.is_bye],
        [Bye(p.round, people(p)[0]) for p in progress.pairings if p.is_bye],
        [
            Standing(
                each.player.person,
                name_of(each.player),
                each.place,
                as_number(each.points),
                as_number(each.opponents),
                each.wins,
                each.player.has_left,
            )
            for each in shown.standings
        ],
    )
