"""The record of what admins did. Nobody can edit it."""

from typing import Any, NamedTuple

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games import models
from games.admin import local_time
from games.admin.common import table_url
from games.gatherings.models import Tournament
from games.i18n import gettext
from games.tables import deeds
from games.tables.services import staff


class Told(NamedTuple):
    when: str
    who: str
    what: str


def told(action: models.StaffAction) -> Told:
    """In the reader's language and time. An old line has only its English sentence."""
    what = format_html('<span lang="en">{}</span>', action.what)
    if action.sentence:
        what = format_html("{}", deeds.in_words(action.sentence, action.details))
    who = gettext(action.staff) if action.staff in (staff.SERVER, staff.TERMINAL) else action.staff
    return Told(local_time.time(action.at), who, what)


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

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.StaffAction]:
        tournament = Tournament.objects.filter(code=OuterRef("code"))
        return models.StaffAction.objects.annotate(is_tournament=Exists(tournament))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[models.StaffAction], search_term: str
    ) -> tuple[QuerySet[models.StaffAction], bool]:
        """Also by the words that the reader sees."""
        found, _duplicates = super().get_search_results(request, queryset, search_term)
        sentences = models.StaffAction.objects.values_list("sentence", flat=True).distinct()
        fitting = [each for each in sentences if search_term.casefold() in gettext(each).casefold()]
        return (found | queryset.filter(sentence__in=fitting) if search_term else found), False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": gettext("What admins have done")})

    @admin.display(description=_("when"), ordering="at")
    def when(self, action: models.StaffAction) -> str:
        return told(action).when

    @admin.display(description=_("staff"), ordering="staff")
    def who(self, action: models.StaffAction) -> str:
        return told(action).who

    @admin.display(description=_("table"), ordering="code")
    def table(self, action: models.StaffAction) -> str:
        code = action.code
        if not code:
            return ""
        is_tournament = getattr(action, "is_tournament", False)
        url = reverse("admin:tournament", args=[code]) if is_tournament else table_url(code)
        return format_html('<a class="code" href="{}">{}</a>', url, code)

    @admin.display(description=_("what"), ordering="what")
    def deed(self, action: models.StaffAction) -> str:
        return told(action).what
