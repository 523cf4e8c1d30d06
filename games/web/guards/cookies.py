"""The one long-lived cookie by which a browser is known, and what all pages share."""

import re
from collections.abc import Callable, Coroutine, Mapping
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.tables.errors import TableError
from games.tables.storage import keys
from games.web import wire
from games.web.guards import limits

COOKIE = "kitchentable"
COOKIE_AGE = 400 * 86_400  # The longest that browsers allow. Every visit renews it.
TV_ROUTES = ("tv", "pair_tv", "party_tv", "tournament_tv")
"""Their browser may be too old for our other pages."""

Page = Callable[..., Coroutine[Any, Any, HttpResponse]]


def cookie_in(cookies: Mapping[str, str]) -> str | None:
    cookie = cookies.get(COOKIE, "")
    return cookie if re.fullmatch(r"[\w-]{32}", cookie, re.ASCII) else None


def cookie_of(request: HttpRequest) -> str:
    return request.COOKIES[COOKIE]


def page(view: Page) -> Page:
    """Gives the browser its cookie, reads the table's code, and shows refusals as a page."""

    @wraps(view)
    async def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        cookie = request.COOKIES[COOKIE] = cookie_in(request.COOKIES) or keys.new_secret()
        try:
            response = await with_code(view, request, parts)
        except TableError as error:
            response = problem(request, error)
        response["Cache-Control"] = "no-store"
        response.set_cookie(
            COOKIE, cookie, COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
        return response

    return guarded


async def with_code(view: Page, request: HttpRequest, parts: dict[str, Any]) -> HttpResponse:
    """Calls the view. If its address names a table, that is read, and counted if it is wrong."""
    if "code" not in parts:
        return await view(request, **parts)
    with limits.codes.trying(limits.client(request), parts["code"]) as code:
        return await view(request, **{**parts, "code": code})


def problem(request: HttpRequest, error: TableError) -> HttpResponse:
    context = {"problem": wire.refusal(error)["message"]}
    return render(request, _problem_template(request), context, status=error.status)


def _problem_template(request: HttpRequest) -> str:
    if getattr(request, "htmx", False):
        return "parts/problem.html"
    route = request.resolver_match and request.resolver_match.url_name
    return "tv/problem.html" if route in TV_ROUTES or "plain" in request.GET else "problem.html"
