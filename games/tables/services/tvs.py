"""Pairing a TV with a player's browser. For an evening, it then shows where that one plays."""

import time
from collections.abc import Sequence

from django.db.models import QuerySet

from games import models
from games.engine import N_
from games.tables.errors import NoSuchTable
from games.tables.storage import codes, keys

CODE_LASTS, EVENING = 3_600, 12 * 3_600


def show_code(cookie: str, address: str) -> models.Tv:
    """A TV that was paired starts anew. One that was only reloaded keeps its code."""
    if (tv := of_screen(cookie)) and not tv.follows:
        return tv
    digest = keys.browser_digest(cookie)
    models.Tv.objects.filter(expires_at__lte=time.time()).delete()
    models.Tv.objects.filter(digest=digest).delete()
    return models.Tv.objects.create(
        digest=digest,
        code=codes.unused(),
        address=address[:64],
        expires_at=time.time() + CODE_LASTS,
    )


def of_screen(cookie: str) -> models.Tv | None:
    return _current().filter(digest=keys.browser_digest(cookie)).first()


def following(cookie: str) -> models.Tv | None:
    return _current().filter(follows=keys.browser_digest(cookie)).order_by("expires_at").last()


def showing(code: str, cookie: str) -> models.Tv:
    """A code is good for the first browser that uses it, and for that one again."""
    tv = _current().filter(code=code, follows__in=("", keys.browser_digest(cookie))).first()
    if tv is None:
        raise no_such_tv()
    return tv


def no_such_tv() -> NoSuchTable:
    return NoSuchTable(N_("No TV shows that code now. Look at the TV, and try again."))


def is_shown(code: str) -> bool:
    return _current().filter(code=code).exists()


def pair(code: str, cookie: str, place: str, known: Sequence[str]) -> None:
    tv = showing(code, cookie)
    tv.follows, tv.place, tv.known = keys.browser_digest(cookie), place, list(known)
    tv.expires_at = time.time() + EVENING
    tv.save()


def move_on(tv: models.Tv) -> None:
    """Unless it has been paired anew since it was read."""
    unchanged = models.Tv.objects.filter(pk=tv.pk, expires_at=tv.expires_at)
    unchanged.update(place=tv.place, known=tv.known)


def _current() -> QuerySet[models.Tv]:
    return models.Tv.objects.filter(expires_at__gt=time.time())
