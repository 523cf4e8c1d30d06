"""An organiser may do everything in their own tournaments, and nothing else."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.admin import common
from games.gatherings.models import Tournament
from games.gatherings.tournaments import loading
from games.tables.deeds import Deed
from games.tables.errors import TableError
from games.tables.table import Staff

View = Callable[..., HttpResponse]


def own(request: HttpRequest) -> QuerySet[Tournament]:
    assert isinstance(request.user, User)
    return loading.run_by(request.user)


def for_its_organisers(view: View) -> View:
    """The view gets the tournament. A refused form leads back to its page, which says why."""

    @wraps(view)
    @common.needs("organise")
    def guarded(request: HttpRequest, /, tournament: str, **parts: Any) -> HttpResponse:
        found = loading.find(tournament)
        if not own(request).filter(pk=found.pk).exists():
            raise PermissionDenied
        try:
            return view(request, found, **parts)
        except TableError as error:
            if request.method != "POST":
                raise
            messages.error(request, str(error))
            return back(found)

    return guarded


def acting(
    request: HttpRequest, tournament: Tournament, sentence: str, /, **details: Any
) -> AbstractContextManager[Staff]:
    return common.acting(request, Deed(sentence, **details), tournament.code)


def back(tournament: Tournament) -> HttpResponse:
    return redirect(reverse("admin:tournament", args=[tournament.code]))
