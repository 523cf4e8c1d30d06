"""The record of what admins did. Nobody can edit it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games import models
from games.admin.common import table_url
from games.i18n import gettext


class RecordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("when", "who", "table", "deed")
    list_display_links = None
    ordering = ("-pk",)
    search_fields = ("staff", "code", "what")
    search_help_text = _("An admin’s name, a table’s code, or what was done.")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="games_staffaction_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": gettext("What admins have done")})

    @admin.display(description=_("when (UTC)"), ordering="at")
    def when(self, action: models.StaffAction) -> str:
        return f"{action.at:%Y-%m-%d %H:%M:%S}"

    @admin.display(description=_("staff"), ordering="staff")
    def who(self, action: models.StaffAction) -> str:
        return action.staff

    @admin.display(description=_("table"), ordering="code")
    def table(self, action: models.StaffAction) -> str:
        code = action.code
        return code and format_html('<a class="code" href="{}">{}</a>', table_url(code), code)

    @admin.display(description=_("what"), ordering="what")
    def deed(self, action: models.StaffAction) -> str:
        return format_html('<span lang="en">{}</span>', action.what)
