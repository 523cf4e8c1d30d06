"""The admin's frame: its menu, its front page, and the way in."""

from functools import wraps
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.contrib.admin.exceptions import DisallowedModelAdminLookup
from django.core.exceptions import PermissionDenied
from django.db import OperationalError
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import SimpleTemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import models
from games.admin import local_time
from games.admin.common import SEE_TABLES, may, page, table_url
from games.engine import N_
from games.i18n import gettext
from games.tables.errors import NoSuchTable, TableError, TooFast
from games.web.guards import limits


class Section(NamedTuple):
    title: str
    about: str
    url_name: str
    permissions: tuple[str, ...]
    """Any one of them opens it. None means that it is for superusers."""


SECTIONS = (
    Section(
        N_("Tables"),
        N_("See who is playing. Watch, pause, rewind or close a game, and export results."),
        "games_table_changelist",
        SEE_TABLES,
    ),
    Section(
        N_("Set up tables"),
        N_("One table or many, with a QR code for each seat to print."),
        "games_table_add",
        ("add_table",),
    ),
    Section(
        N_("Tournaments"),
        N_("A club night from a list of names to a champion, with one card for each player."),
        "tournaments",
        ("organise",),
    ),
    Section(
        N_("People"),
        N_("Find somebody, give them a new link, rename, merge or forget them."),
        "games_person_changelist",
        ("change_person",),
    ),
    Section(N_("Notice"), N_("Tell all tables something at once."), "notice", ("send_notice",)),
    Section(
        N_("Settings"),
        N_("Which games are offered, who may open tables, and how long old ones are kept."),
        "settings",
        ("change_site",),
    ),
    Section(
        N_("Admins"),
        N_("Let others help, and choose what each may do."),
        "auth_user_changelist",
        (),
    ),
    Section(
        N_("Record"),
        N_("Everything that admins have done here."),
        "games_staffaction_changelist",
        ("view_staffaction",),
    ),
)


class KitchenSite(admin.AdminSite):
    site_header = site_title = _("Kitchen Table admin")
    password_change_template = "admin/kitchen/password.html"
    enable_nav_sidebar = False

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        sections = [
            {
                "title": gettext(section.title),
                "about": gettext(section.about),
                "url": reverse(f"admin:{section.url_name}"),
            }
            for section in SECTIONS
            if request.user.is_superuser or may(request, *section.permissions)
        ]
        within = [each["url"] for each in sections if request.path.startswith(each["url"])]
        menu = {"sections": sections, "section_url": max(within, key=len, default="")}
        return super().each_context(request) | menu

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def answering(request: HttpRequest, *args: Any, **parts: Any) -> HttpResponse:
            with timezone.override(local_time.zone_of(request)):
                return self._framed(request, _or_refusal(view, request, *args, **parts))

        return super().admin_view(answering, cacheable)

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        counts = models.Table.objects.values_list("status").annotate(Count("pk"))
        shown = dict(counts) if may(request, *SEE_TABLES) else None
        return page(request, "index", gettext("What would you like to do?"), counts=shown)

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return redirect("admin:index")

    def log_in(self, request: HttpRequest) -> HttpResponse:
        """Django's login, with wrong passwords throttled."""
        return self._framed(request, self._throttled_login(request))

    def _throttled_login(self, request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return self.login(request)
        try:
            limits.logins.take(limits.client(request))
        except TooFast as error:
            return _problem(request, N_("Not so fast"), str(error), error.status)
        response = self.login(request)
        if response.status_code == 302:
            limits.logins.give_back(limits.client(request))
        return response

    def _framed(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if isinstance(response, SimpleTemplateResponse):
            response.context_data = self.each_context(request) | (response.context_data or {})
            response.render()
        return response


def _or_refusal(view: Any, request: HttpRequest, *args: Any, **parts: Any) -> HttpResponse:
    try:
        response: HttpResponse = view(request, *args, **parts)
    except PermissionDenied:
        why = gettext(
            "Your account may not do this. An admin with all rights can allow it, under Admins."
        )
        return _problem(request, N_("Not allowed"), why, 403)
    except DisallowedModelAdminLookup:
        why = gettext("The list cannot be filtered by that.")
        return _problem(request, N_("That did not work"), why, 400)
    except OperationalError:
        why = gettext("The server cannot reach its storage just now. Please try again.")
        return _problem(request, N_("That did not work"), why, 503)
    except TableError as error:
        if request.method != "POST" or "code" not in parts or isinstance(error, NoSuchTable):
            return _problem(request, N_("That did not work"), str(error), error.status)
        messages.error(request, str(error))
        return redirect(table_url(parts["code"]))
    return response


def _problem(request: HttpRequest, title: str, why: str, status: int) -> HttpResponse:
    response = page(request, "problem", gettext(title), why=why)
    response.status_code = status
    return response
