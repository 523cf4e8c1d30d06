"""The sheet to print and cut up, with a QR code for each seat."""

from dataclasses import dataclass
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from games import models
from games.admin.common import needs, page, record, staff_of
from games.admin.summary import game_title
from games.engine import N_
from games.i18n import gettext
from games.tables.deeds import Deed
from games.tables.errors import WrongStatus
from games.tables.services import links, seating
from games.tables.storage import store
from games.tables.table import Table
from games.web.addresses import address_of, qr_svg

MOST_TABLES = 50


@dataclass(frozen=True)
class Card:
    """With no name it is for a free seat, and its link is the table's invite."""

    url: str
    name: str = ""

    @property
    def qr(self) -> str:
        return mark_safe(qr_svg(self.url))


@dataclass(frozen=True)
class Part:
    table: Table
    cards: list[Card]

    @property
    def game(self) -> str:
        return game_title(self.table.game)


def seat_card(request: HttpRequest, code: str, name: str, token: str) -> Card:
    return Card(address_of(request).seat_link(code, token), name)


def sheet_url(table_codes: list[str]) -> str:
    return f"{reverse('admin:sheet')}?tables={','.join(table_codes)}"


@admin.action(description=_("Print sheet"), permissions=["add"])
def print_sheet(_admin: Any, request: HttpRequest, rows: QuerySet[models.Table]) -> HttpResponse:
    waiting = list(_waiting(rows).values_list("code", flat=True)[: MOST_TABLES + 1])
    if len(waiting) > MOST_TABLES:
        raise WrongStatus(N_("A sheet has room for %(most)d tables. Tick fewer."), most=MOST_TABLES)
    return redirect(sheet_url(waiting))


@needs("add_table")
def sheet(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("tables", "").split(",")[:MOST_TABLES]
    rows = _waiting(models.Table.objects.filter(code__in=filter(str.isalnum, wanted)))
    with transaction.atomic():
        parts = [_part(request, code) for code in rows.values_list("code", flat=True)]
    if not parts:
        raise WrongStatus(
            N_(
                "A sheet is for tables that an admin set up, and that have not started. "
                "For any other seat, open its table and make a new link."
            )
        )
    return page(request, "sheet", gettext("Seat cards"), parts=parts, address=address_of(request))


def _waiting(rows: QuerySet[models.Table]) -> QuerySet[models.Table]:
    """Anywhere else, a link that nobody is told of would be a way to a player's secrets."""
    return rows.filter(status="lobby", made_by_staff=True).order_by("pk")


def _part(request: HttpRequest, code: str) -> Part:
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("lobby")
    cards = [
        seat_card(request, code, each.name, links.token_for(code, staff_of(request), each.id))
        for each in table.seats
        if each.expected
    ]
    free = seating.capacity(sitting) - len(table.seats)
    record(request, Deed(N_("Opened the sheet with the seats’ links")), code)
    return Part(table, cards + [Card(address_of(request).invite(code))] * free)
