"""Starting, pausing, resuming, closing and deleting: one table, or all that are ticked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from games import models
from games.admin.common import acting, give, needs, page, table_url
from games.admin.summary import Glance
from games.engine import N_
from games.i18n import gettext
from games.tables.deeds import Deed
from games.tables.errors import TableError
from games.tables.services import staff
from games.tables.storage import codes
from games.tables.table import Staff
from games.web.commands import giving
from games.web.commands.base import TableCommand
from games.web.commands.callers import Caller
from games.web.commands.table import Close, Pause, Resume, Start

REFUSALS_SHOWN = 5
TABLES_SHOWN = 30


@dataclass(frozen=True)
class Question:
    title: str
    warning: str
    yes: str


@dataclass(frozen=True)
class _Giving:
    command: TableCommand

    def __call__(self, code: str, staff: Staff) -> object:
        return giving.give(code, self.command, Caller(staff=staff))


@dataclass(frozen=True)
class Verb:
    service: Callable[[str, Staff], object]
    label: str
    recorded: str
    done: str
    refused: str
    more_refused: str
    permission: str = "change"
    question: Question | None = None
    """For what cannot be undone, and so is asked about first."""


VERBS = {
    "start": Verb(
        _Giving(Start()),
        label=N_("Start"),
        recorded=N_("Started the table"),
        done=N_("Started %(tables)s."),
        refused=N_("Table %(code)s was not started. %(why)s"),
        more_refused=N_("%(count)d more could not be started either."),
    ),
    "pause": Verb(
        _Giving(Pause()),
        label=N_("Pause"),
        recorded=N_("Paused the table"),
        done=N_("Paused %(tables)s."),
        refused=N_("Table %(code)s was not paused. %(why)s"),
        more_refused=N_("%(count)d more could not be paused either."),
    ),
    "resume": Verb(
        _Giving(Resume()),
        label=N_("Resume"),
        recorded=N_("Resumed the table"),
        done=N_("Resumed %(tables)s."),
        refused=N_("Table %(code)s was not resumed. %(why)s"),
        more_refused=N_("%(count)d more could not be resumed either."),
    ),
    "close": Verb(
        _Giving(Close()),
        label=N_("Close"),
        recorded=N_("Closed the table"),
        done=N_("Closed %(tables)s."),
        refused=N_("Table %(code)s was not closed. %(why)s"),
        more_refused=N_("%(count)d more could not be closed either."),
        question=Question(
            N_("Close %(tables)s?"),
            N_("A closed game ends without a winner, and cannot go on. Its log is kept."),
            N_("Yes, close"),
        ),
    ),
    "delete": Verb(
        # No command, since it must also work on a table that cannot be opened.
        lambda code, _: staff.delete(code),
        label=N_("Delete"),
        recorded=N_("Deleted the table"),
        done=N_("Deleted %(tables)s."),
        refused=N_("Table %(code)s was not deleted. %(why)s"),
        more_refused=N_("%(count)d more could not be deleted either."),
        permission="delete",
        question=Question(
            N_("Delete %(tables)s?"),
            N_("The game, its log and its chat are then gone for good. Albums keep its result."),
            N_("Yes, delete"),
        ),
    ),
}


def as_action(name: str) -> Any:
    def action(_: Any, request: HttpRequest, rows: QuerySet[models.Table]) -> HttpResponse | None:
        return _ask_or_do(request, name, rows)

    action.__name__ = name
    verb = VERBS[name]
    return admin.action(description=gettext_lazy(verb.label), permissions=[verb.permission])(action)


@require_POST
def at_one(request: HttpRequest, code: str, name: str) -> HttpResponse:
    @needs(f"{VERBS[name].permission}_table")
    def act(request: HttpRequest) -> HttpResponse:
        rows = models.Table.objects.filter(code=code)
        if not rows.exists():
            raise codes.no_such_table()
        if question := _ask_or_do(request, name, rows):
            return question
        return redirect(table_url(code) if rows.exists() else "admin:games_table_changelist")

    return act(request)


def _ask_or_do(
    request: HttpRequest, name: str, rows: QuerySet[models.Table]
) -> HttpResponse | None:
    if name == "delete":
        rows = rows.order_by("-pk")  # A next game holds on to the tables before it.
    verb, chosen = VERBS[name], list(rows.values_list("code", flat=True))
    if verb.question and "sure" not in request.POST:
        return page(
            request,
            "sure",
            gettext(verb.question.title) % {"tables": _named(chosen)},
            name=name,
            warning=gettext(verb.question.warning),
            yes=gettext(verb.question.yes),
            codes=" ".join(chosen),
            glances=[Glance(row) for row in rows[:TABLES_SHOWN]],
            more=max(0, len(chosen) - TABLES_SHOWN),
        )
    if verb.question:
        # "All tables" may have become more since the question was asked.
        asked_about = set(request.POST["sure"].split())
        chosen = [code for code in chosen if code in asked_about]
    _do(request, verb, chosen)
    return None


def _do(request: HttpRequest, verb: Verb, chosen: list[str]) -> None:
    done, refusals = [], []
    for code in chosen:
        try:
            if isinstance(verb.service, _Giving):
                give(request, code, verb.service.command, Deed(verb.recorded))
            else:
                with acting(request, Deed(verb.recorded), code) as actor:
                    verb.service(code, actor)
            done.append(code)
        except TableError as error:
            refusals.append(gettext(verb.refused) % {"code": code, "why": error})
    if done:
        messages.success(request, gettext(verb.done) % {"tables": _named(done)})
    for refusal in refusals[:REFUSALS_SHOWN]:
        messages.warning(request, refusal)
    if others := len(refusals[REFUSALS_SHOWN:]):
        messages.warning(request, gettext(verb.more_refused) % {"count": others})


def _named(chosen: list[str]) -> str:
    if len(chosen) == 1:
        return gettext("table %(code)s") % {"code": chosen[0]}
    return gettext("%(count)d tables") % {"count": len(chosen)}
