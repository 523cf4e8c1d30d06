"""A table's pages, and the rules."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games.engine import N_
from games.plugin import GameConfig, Surface
from games.tables.errors import NotFound, Unavailable
from games.tables.services import links, lobby, unversioned
from games.tables.sitting import Sitting
from games.tables.storage import database, formats, log, store
from games.tables.storage.health import require_storage
from games.web.addresses import address_of, qr_svg
from games.web.assets.modules import AT_TABLE, GAME_DRAWN
from games.web.broadcast.painter import abridged
from games.web.commands import callers
from games.web.guards.cookies import cookie_of, page, problem
from games.web.render import boards, screens, wording
from games.web.render.devices import Device
from games.web.render.updates import Update


@page
async def table(request: HttpRequest, code: str, surface: Surface = "page") -> HttpResponse:
    cookie = cookie_of(request) if surface == "page" else ""
    sitting, device = await _visit(code, cookie)
    around = await database.read(unversioned.load, sitting.id)
    screen = screens.Screen(sitting, around, device, surface, address_of(request), Update())
    context = {
        "table": sitting.table,
        "surface": surface,
        "address": screen.address,
        "onlooker": request.resolver_match and request.resolver_match.url_name == "watch",
        "regions": screen.regions(screens.REGIONS),
        "opening": _opening_offer(screen),
        "at_table": True,
    }
    request.META[AT_TABLE] = True
    name = "plain_tv" if surface == "tv" and "plain" in request.GET else "page"
    return render_game(request, f"table/{name}.html", sitting.config, context)


@page
async def whole_log(request: HttpRequest, code: str) -> HttpResponse:
    sitting, device = await _visit(code, cookie_of(request))
    seat, _curtained = device.shown_and_curtained(sitting)
    lines = wording.lines(sitting, await database.read(log.entries, sitting), seat)
    context = {"table": sitting.table, "game": sitting.config, "lines": lines}
    return render(request, "log.html", context)


@page
async def invite_qr(request: HttpRequest, code: str) -> HttpResponse:
    await database.read(store.load, code)
    svg = qr_svg(address_of(request).invite(code))
    standalone = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return HttpResponse(standalone, "image/svg+xml")


@require_POST
@page
async def open_seat_link(request: HttpRequest, code: str) -> HttpResponse:
    await database.write(links.open_link, code, request.POST.get("token", ""), cookie_of(request))
    return HttpResponse(status=204)


@page
async def rules(request: HttpRequest, slug: str) -> HttpResponse:
    return render_game(request, "rules.html", lobby.find_game(slug), {})


async def health(request: HttpRequest) -> HttpResponse:
    try:
        await require_storage()
    except Unavailable as error:
        return HttpResponse(str(error), "text/plain", 503)
    return HttpResponse("ok", "text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, NotFound(N_("There is nothing at this address.")))


def render_game(
    request: HttpRequest, name: str, config: GameConfig, context: dict[str, Any]
) -> HttpResponse:
    """A page that shows a game's art."""
    request.META[GAME_DRAWN] = config.label
    drawing = {"game": config, "game_drawn": config.label, "picture": boards.picture}
    return render(request, name, drawing | context)


def _opening_offer(screen: screens.Screen) -> str:
    """What can be played before the socket is open. A curtain or a recap has to come first."""
    table, scene = screen.table, screen.scene
    if table.status != "playing" or screen.is_shared or table.house.over_days:
        return ""
    if not (scene and scene.legal):
        return ""
    standing = {"version": table.version, "position": table.position, "seat": screen.seat}
    return formats.to_text(standing | {"held": screen.held, "legal": abridged(scene.legal)})


async def _visit(code: str, cookie: str) -> tuple[Sitting, Device]:
    sitting, caller = await callers.find(code, cookie=cookie)
    caller.device.follow_turn(sitting)
    return sitting, caller.device
