"""What a host's tools ask: the metrics, and how a request has arrived."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from config.version import VERSION
from games import catalog, metrics, models
from games.people.models import Notification
from games.tables.background import daily_backups
from games.tables.errors import TableError, Unavailable
from games.tables.storage import database
from games.web.addresses import address_of
from games.web.guards import limits
from games.web.views.api import answer, token_of, unknown

STATUSES = ("lobby", "playing", "paused", "finished", "closed")


@dataclass(frozen=True)
class _LookedUp:
    families: list[Metric]

    def collect(self) -> list[Metric]:
        return self.families


class Arrival(Struct):
    """It tells a visitor only of their own request."""

    version: str
    invites: str
    visitor: str
    secure: bool
    forwarded_for: str
    proxy: bool
    """Whether the request came through one that is trusted."""


async def show_arrival(request: HttpRequest) -> HttpResponse:
    arrival = Arrival(
        version=VERSION,
        invites=address_of(request).url,
        visitor=limits.client(request),
        secure=request.is_secure(),
        forwarded_for=request.headers.get("X-Forwarded-For", ""),
        proxy="proxy" in getattr(request, "scope", ()),
    )
    return answer(arrival)


async def show_metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return await unknown(request)
    if not _has_the_token(request):
        advice = "Send Authorization: Bearer, with KITCHENTABLE_METRICS_TOKEN.\n"
        return HttpResponse(advice, "text/plain", 401, headers={"WWW-Authenticate": "Bearer"})
    stored: list[Metric] = []
    with suppress(Unavailable):  # The other figures matter most when the database is down.
        stored = await database.read(lambda: [*_stored()])
    is_up = GaugeMetricFamily("kitchentable_database_up", "Whether it answers.", bool(stored))
    looked_up = _LookedUp([is_up, *stored, await asyncio.to_thread(_last_backup)])
    text = generate_latest(metrics.REGISTRY) + generate_latest(looked_up)
    return HttpResponse(text, CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"})


def _has_the_token(request: HttpRequest) -> bool:
    try:
        return constant_time_compare(token_of(request) or "", settings.METRICS_TOKEN)
    except TableError:
        return False


def _stored() -> Iterator[Metric]:
    counts = {(game, status): 0 for game in catalog.installed() for status in STATUSES}
    rows = models.Table.objects.values_list("game", "status").annotate(count=Count("pk"))
    counts |= {(game, status): count for game, status, count in rows}
    tables = GaugeMetricFamily("kitchentable_tables", "Stored tables.", labels=["game", "status"])
    for labels, count in counts.items():
        tables.add_metric(labels, count)
    yield tables
    unsent = Notification.objects.count()
    yield GaugeMetricFamily("kitchentable_outbox", "Notifications that are not sent yet.", unsent)


def _last_backup() -> Metric:
    return GaugeMetricFamily(
        "kitchentable_last_backup_timestamp_seconds",
        "When the newest daily backup was made, or 0.",
        daily_backups.last_made_at() or 0,
    )
