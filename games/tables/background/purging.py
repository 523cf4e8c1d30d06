"""Deleting the tables that the settings no longer keep. A game under way is always kept."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games import models
from games.engine import N_
from games.tables.deeds import Deed
from games.tables.errors import TableError
from games.tables.services import presence, site_settings, staff
from games.tables.storage import database, successors

EVERY = 3_600
BATCH = 10
"""Tables per transaction: few, because moves wait meanwhile."""


async def run() -> None:
    while True:
        with suppress(TableError):
            while await database.read(lambda: expired(site_settings.current()).exists()):
                await database.write(purge_some)
        await asyncio.sleep(EVERY)


def purge_some() -> None:
    doomed = expired(site_settings.current()).select_for_update().order_by("pk")
    codes = list(doomed.values_list("code", flat=True)[:BATCH])
    for code in codes:
        staff.delete(code)
    if codes:
        staff.record(
            staff.SERVER, Deed(N_("Deleted as too old: %(codes)s"), codes=", ".join(codes))
        )


def expired(site: models.Site) -> QuerySet[models.Table]:
    started = Exists(models.Entry.objects.filter(table=OuterRef("pk"), follows__isnull=False))
    lobbies = Q(~started, status__in=("lobby", "closed")) & _unvisited(site.keep_lobbies_days)
    lobbies &= ~Q(status="lobby", record__contains='"over_days":true')
    over = Q(started, status__in=("finished", "closed")) & _unvisited(site.keep_finished_days)
    # An evening's tables go from the last to the first, whose links and cards are still in use.
    tables = models.Table.objects.filter(lobbies | over).exclude(successors.leads_on())
    return tables if site.purge_staff_tables else tables.filter(made_by_staff=False)


def _unvisited(days: int | None) -> Q:
    if days is None:
        return Q(pk__in=())
    since = timezone.now() - timedelta(days=days)
    visits = models.Presence.objects.filter(table=OuterRef("pk"), seen_at__gt=since.timestamp())
    return Q(~Exists(visits.exclude(process__in=presence.NO_SOCKET)), changed_at__lt=since)
