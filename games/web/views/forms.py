"""The server's half of `parts/once.html`: a form counts once, however often it is sent."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect

from games.tables.sitting import Sitting
from games.tables.storage import database, receipts
from games.web.addresses import path_to
from games.web.guards import limits
from games.web.guards.cookies import cookie_of

_NOT_ASKED = ("once", "csrfmiddlewaretoken", "password")


async def once(request: HttpRequest, service: Callable[[], Sitting]) -> Sitting:
    """Runs the service in a transaction. A resend gets the same table, and changes nothing."""
    fields = {name: values for name, values in request.POST.lists() if name not in _NOT_ASKED}
    # A form that was filled in differently is another request, although its id is the same.
    giver = (cookie_of(request), request.path, fields)
    form_id = request.POST.get("once") or None
    done = await database.write(receipts.once, giver, form_id, "form", lambda: (service(), ""))
    return done.sitting


async def go_to_table(request: HttpRequest, service: Callable[[], Sitting]) -> HttpResponse:
    """The table at which the service seats the sender, `once`."""
    code = (await once(request, service)).table.code
    limits.codes.found(limits.client(request), code)
    return go_to(request, path_to("table", code=code))


def go_to(request: HttpRequest, path: str) -> HttpResponse:
    """A script is told where to go, so that the next page is fetched only once."""
    return HttpResponseClientRedirect(path) if getattr(request, "htmx", False) else redirect(path)
