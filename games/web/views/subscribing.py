"""Switching notifications on and off in one browser, for some of its people."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.people import devices, persons
from games.people.notifications import signing, subscriptions
from games.tables.storage import database
from games.web import wire
from games.web.guards.cookies import cookie_of, page


@page
async def push_key(request: HttpRequest) -> HttpResponse:
    return HttpResponse(await database.write(signing.public_key), "text/plain")


@require_POST
@page
async def subscribe(request: HttpRequest) -> HttpResponse:
    """Without a subscription, it unsubscribes."""
    cookie, origin = cookie_of(request), origin_of(request)
    people, zone = request.POST.get("people", "").split(), request.POST.get("zone", "")
    sent = request.POST.get("subscription")
    offer = wire.decode(sent.encode(), subscriptions.Offer) if sent else None

    def change() -> None:
        for key in (devices.browser_key(cookie, person) for person in people):
            subscriptions.unsubscribe(key, unless=offer and offer.endpoint)
            if offer:
                subscriptions.subscribe(key, offer, origin)
                persons.set_time_zone(key.person, zone)

    await database.write(change)
    return HttpResponse(status=204)


def origin_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")
