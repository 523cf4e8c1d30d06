"""What every page of the admin does alike: check permission, act, record, and answer."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import translation
from django.utils.html import format_html
from msgspec.structs import replace

from games.engine import N_
from games.i18n import speaking
from games.tables.errors import Malformed
from games.tables.services import staff
from games.tables.storage.receipts import Done
from games.tables.table import Staff
from games.web.commands import giving
from games.web.commands.base import TableCommand
from games.web.commands.callers import Caller

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

# Whoever may act on tables has to be able to find them.
SEE_TABLES = ("view_table", "add_table", "change_table", "delete_table", "see_secrets")


def may(request: HttpRequest, *any_of: str) -> bool:
    return any(request.user.has_perm(f"games.{permission}") for permission in any_of)


def needs(*any_of: str) -> Callable[[View[P]], View[P]]:
    def decorate(view: View[P]) -> View[P]:
        @wraps(view)
        def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
            if not may(request, *any_of):
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return guarded

    return decorate


def staff_of(request: HttpRequest) -> Staff:
    """Under the name that players read."""
    assert isinstance(request.user, User)
    return Staff(request.user.first_name or request.user.username)


@contextmanager
def in_english() -> Iterator[None]:
    """For taking our own words out of a form, as the record stores them."""
    with translation.override("en"), speaking("en"):
        yield


def record(request: HttpRequest, what: str, code: str = "") -> None:
    staff.record(request.user.get_username(), what, code)


@contextmanager
def acting(request: HttpRequest, what: str, code: str = "") -> Iterator[Staff]:
    """An action and its record are stored together, or neither is."""
    with transaction.atomic():
        yield staff_of(request)
        record(request, what, code)


def new_command_id() -> str:
    return secrets.token_hex(8)


def give(request: HttpRequest, code: str, command: TableCommand, what: str) -> Done:
    """Gives a command under the id of the form that was sent, and records it."""
    command = replace(command, id=request.POST.get("command_id") or None)
    with transaction.atomic():
        done = giving.give(code, command, Caller(staff=staff_of(request)))
        if not done.before:
            record(request, what, code)
    return done


def page(request: HttpRequest, name: str, title: str, /, **context: Any) -> TemplateResponse:
    context = {"title": title, "command_id": new_command_id(), **context}
    return TemplateResponse(request, f"admin/kitchen/{name}.html", context)


def number_in(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name, "")
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise Malformed(N_("Please choose one first."))
    return int(text)


def labelled(heading: str, text: str) -> str:
    """A list's cell that names itself on a phone, where there is no row of headings."""
    return format_html('<span data-heading="{}">{}</span>', heading, text)


def table_url(code: str) -> str:
    return reverse("admin:table", args=[code])
