"""What a TV shows while its players are at no table. A new TV gets a tournament's wall instead."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from markupsafe import Markup

from games import catalog
from games.gatherings import parties
from games.gatherings.tournaments import overview
from games.tables.services import site_settings
from games.tables.storage import database
from games.tables.table import NOT_OVER
from games.web.addresses import for_open_page, path_to, qr_svg
from games.web.guards.cookies import page


@page
async def party(request: HttpRequest, code: str) -> HttpResponse:
    home = for_open_page(request.get_host()).url
    invite = {"qr": Markup(qr_svg(home + path_to("party", code=code))), "home": home}
    context = await database.read(_about_party, code)
    return render(request, "tv/party.html", context | invite)


@page
async def tournament(request: HttpRequest, code: str) -> HttpResponse:
    shown = await database.read(overview.shared, code)
    context = {"shown": shown, "figures": overview.in_figures, "name_of": overview.name_of}
    return render(request, "tv/tournament.html", context)


def _about_party(code: str) -> dict[str, Any]:
    parties.find(code)
    tables = [table for table in parties.tables_of(code) if catalog.find(table.game)]
    going_on = [table for table in tables if table.status in NOT_OVER]
    seated = {player.person for table in going_on for player in table.seats if player.is_person}
    return {
        "code": code,
        # A table with room is what people look for, and a result what they talk about.
        "tables": sorted(tables, key=lambda it: (it.status != "lobby", it.status == "finished")),
        "free": [guest.face for guest in parties.company(code) if guest.face.id not in seated],
        "games": catalog.installed(),
        "offered": site_settings.offered(site_settings.current()),
    }
