"""The list of tables, with its search, its filters and its buttons."""

import time
from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games import catalog, models
from games.admin import export, sheet, table_actions
from games.admin.common import SEE_TABLES, labelled, may, needs, new_command_id, table_url
from games.admin.summary import STATUSES, Glance, game_title, how_long
from games.engine import N_
from games.i18n import gettext
from games.tables.errors import NotFound
from games.tables.services import presence
from games.tables.storage.codes import read_code
from games.tables.table import NOT_OVER

Tables = QuerySet[models.Table]


class _Filter(admin.SimpleListFilter):
    def conditions(self) -> dict[str, tuple[str, Q]]:
        """For each value in the address, its label and the tables that it keeps."""
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, gettext(label)) for value, (label, _kept) in self.conditions().items()]

    def queryset(self, request: HttpRequest, queryset: Tables) -> Tables:
        _label, condition = self.conditions().get(self.value() or "", ("", Q()))
        return queryset.filter(condition)


class ByStatus(_Filter):
    title, parameter_name = _("status"), "status"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        live = {"live": (N_("Not over yet"), Q(status__in=NOT_OVER))}
        return live | {status: (label, Q(status=status)) for status, label in STATUSES.items()}


class ByGame(_Filter):
    title, parameter_name = _("game"), "game"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {slug: (config.title, Q(game=slug)) for slug, config in catalog.installed().items()}


class ByActivity(_Filter):
    title, parameter_name = _("activity"), "activity"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        seen = models.Presence.objects.filter(
            table=OuterRef("pk"), process__gt="", seen_at__gt=time.time() - presence.SILENCE
        ).exclude(process=presence.FOLLOWING)
        now = timezone.now()
        return {
            "here": (N_("Somebody is there"), Q(Exists(seen.exclude(player=presence.TV)))),
            "hour": (N_("Idle for an hour"), Q(changed_at__lt=now - timedelta(hours=1))),
            "week": (N_("Idle for a week"), Q(changed_at__lt=now - timedelta(weeks=1))),
        }


class ByOpener(_Filter):
    title, parameter_name = _("opener"), "opener"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "admin": (N_("An admin"), Q(made_by_staff=True)),
            "player": (N_("A player"), Q(made_by_staff=False)),
        }


class TableAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Only Django's list is used. None of its forms is, so no stored field can be edited."""

    list_display = ("table", "game_played", "state", "who", "turn", "idle")
    list_display_links = None
    list_filter = (ByStatus, ByGame, ByActivity, ByOpener)
    list_per_page = 50
    ordering = ("-changed_at",)
    search_fields = ("code", "players", "game")
    search_help_text = _("A player’s name, a table’s code or link, or a game.")
    show_facets = admin.ShowFacets.NEVER
    actions = (
        *map(table_actions.as_action, table_actions.VERBS),
        sheet.print_sheet,
        export.export_results,
    )

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("", guard(self.changelist_view), name="games_table_changelist"),
            path("<int:pk>/change/", guard(_by_number), name="games_table_change"),
        ]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return may(request, *SEE_TABLES)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(
            request, {"title": gettext("Tables"), "command_id": new_command_id()}
        )

    def get_search_results(
        self, request: HttpRequest, queryset: Tables, search_term: str
    ) -> tuple[Tables, bool]:
        found, _duplicates = super().get_search_results(request, queryset, search_term)
        sought = search_term.casefold()
        titled = [slug for slug in catalog.installed() if sought in game_title(slug).casefold()]
        try:
            return found | queryset.filter(code=read_code(search_term)), False
        except NotFound:
            return found | queryset.filter(game__in=titled), False

    @admin.display(description=_("table"), ordering="code")
    def table(self, row: models.Table) -> str:
        return format_html('<a class="code" href="{}">{}</a>', table_url(row.code), row.code)

    @admin.display(description=_("game"), ordering="game")
    def game_played(self, row: models.Table) -> str:
        return game_title(row.game)

    @admin.display(description=_("status"), ordering="status")
    def state(self, row: models.Table) -> str:
        return format_html('<span class="status {}">{}</span>', row.status, Glance(row).status)

    @admin.display(description=_("players"))
    def who(self, row: models.Table) -> str:
        return render_to_string("admin/kitchen/players.html", {"glance": Glance(row)})

    @admin.display(description=_("whose turn"))
    def turn(self, row: models.Table) -> str:
        glance = Glance(row)
        if glance.winners:
            won = gettext("Won by %(names)s") % {"names": ", ".join(glance.winners)}
            return format_html("<span>{}</span>", won)
        names = ", ".join(glance.on_turn)
        return names and labelled(gettext("whose turn"), names)

    @admin.display(description=_("idle for"), ordering="-changed_at")
    def idle(self, row: models.Table) -> str:
        return labelled(gettext("idle for"), how_long(row.changed_at))


@needs(*SEE_TABLES)
def _by_number(request: HttpRequest, pk: int) -> HttpResponse:
    """Where Django's own links to a row lead."""
    return redirect(table_url(get_object_or_404(models.Table, pk=pk).code))
