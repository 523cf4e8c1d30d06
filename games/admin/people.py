"""Finding people, and giving them a link, another name, one identity, or oblivion."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from games import catalog
from games.admin import local_time
from games.admin.common import acting, labelled, may, needs, page
from games.engine import N_
from games.i18n import gettext
from games.people import animals, devices, merging, persons, privacy, seats
from games.people.models import Person
from games.tables.deeds import Deed
from games.tables.errors import Malformed, NotFound, TableError
from games.tables.text import same_name
from games.web.addresses import address_of, qr_svg

TABLES_SHOWN = NAMESAKES_SHOWN = 20


class PersonAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("who", "picture", "games", "since")
    list_display_links = actions = None
    ordering = ("name", "created_at")
    search_fields = ("name", "=memberships__table__code")
    search_help_text = _("A name, or the code of a table.")

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("", guard(self.changelist_view), name="games_person_changelist"),
            path("<slug:person>/", guard(show), name="person"),
            path("<slug:person>/link/", guard(new_link), name="person_link"),
            path("<slug:person>/rename/", guard(rename), name="rename_person"),
            path("<slug:person>/merge/", guard(merge), name="merge_people"),
            path("<slug:person>/forget/", guard(forget), name="forget_person"),
        ]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return may(request, "change_person")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Person]:
        return Person.objects.annotate(played=Count("participations", distinct=True))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": gettext("People")})

    @admin.display(description=_("name"), ordering="name")
    def who(self, person: Person) -> str:
        return format_html('<a href="{}"><bdi>{}</bdi></a>', _url(person), person.name)

    @admin.display(description=_("animal"))
    def picture(self, person: Person) -> str:
        return gettext(animals.NAMES[person.animal])

    @admin.display(description=_("finished games"), ordering="played")
    def games(self, person: Any) -> str:
        return labelled(gettext("finished games"), person.played)

    @admin.display(description=_("here since"), ordering="created_at")
    def since(self, person: Person) -> str:
        return labelled(gettext("here since"), local_time.day(person.created_at))


@needs("change_person")
def show(request: HttpRequest, person: str) -> HttpResponse:
    who, wanted = _find(person), request.GET.get("q", "").strip()
    others = Person.objects.exclude(pk=person).annotate(played=Count("participations"))
    tables = [
        (table, config.title if (config := catalog.find(table.game)) else table.game)
        for table in seats.tables_of([person], only_open=False)[:TABLES_SHOWN]
    ]
    return page(
        request,
        "person",
        who.name,
        person=who,
        tables=tables,
        wanted=wanted or who.name,
        others=others.filter(name__icontains=wanted or who.name).order_by("name")[:NAMESAKES_SHOWN],
    )


@require_POST
@needs("change_person")
def new_link(request: HttpRequest, person: str) -> HttpResponse:
    who, replacing = _find(person), "replace" in request.POST
    what = (
        N_("Replaced the personal link of %(name)s")
        if replacing
        else N_("Made a personal link for %(name)s")
    )
    with acting(request, Deed(what, name=who.name)):
        if replacing:
            devices.end_all_keys(who)
        token = devices.new_link(who)
    url = address_of(request).personal_link(token)
    card = {"name": who.name, "url": url, "qr": mark_safe(qr_svg(url))}
    return page(request, "person_link", who.name, person=who, card=card)


@require_POST
@needs("change_person")
def rename(request: HttpRequest, person: str) -> HttpResponse:
    who, name = _find(person), request.POST.get("name", "")
    try:
        with acting(request, Deed(N_("Renamed the person %(id)s"), id=who.id)):
            persons.change(who, name, who.animal, who.language)
    except TableError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, gettext("The new name stands in all their games."))
    return redirect(_url(who))


@require_POST
@needs("change_person")
def merge(request: HttpRequest, person: str) -> HttpResponse:
    who, other = _find(person), _find(request.POST.get("other", ""))
    if "sure" not in request.POST:
        raise Malformed(N_("Tick the box to say that you are sure."))
    with acting(
        request, Deed(N_("Merged %(other)s into %(name)s"), other=other.name, name=who.name)
    ):
        merging.merge(who, other)
    messages.success(request, gettext("The two are one person now."))
    return redirect(_url(who))


@require_POST
@needs("change_person")
def forget(request: HttpRequest, person: str) -> HttpResponse:
    who = _find(person)
    if not same_name(who.name, request.POST.get("name", "")):
        raise Malformed(N_("To be sure, type the name %(name)s."), name=who.name)
    with acting(request, Deed(N_("Forgot a person"))):
        privacy.forget(who)
    messages.success(request, gettext("That person is forgotten."))
    return redirect("admin:games_person_changelist")


def _find(person: str) -> Person:
    if person.isalnum() and (found := Person.objects.filter(pk=person).first()):
        return found
    raise NotFound(N_("There is no such person here."))


def _url(person: Person) -> str:
    return reverse("admin:person", args=[person.id])
