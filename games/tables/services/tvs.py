"""Pairing a TV with a player's browser. For an evening, it then shows where that one plays."""

import re
import time

from django.db.models import Max, QuerySet

from games import models
from games.engine import N_
from games.tables.errors import NoSuchTable
from games.tables.storage import codes, keys, parties, store

CODE_LASTS, EVENING = 3_600, 12 * 3_600


def show_code(cookie: str, address: str) -> models.Tv:
    """A TV that was paired starts anew. One that was only reloaded keeps its code."""
    if (tv := of_screen(cookie)) and not tv.follows:
        return tv
    digest = keys.browser_digest(cookie)
    models.Tv.objects.filter(expires_at__lte=time.time()).delete()
    models.Tv.objects.filter(digest=digest).delete()
    return models.Tv.objects.create(
        digest=digest, code=_new_code(), address=address[:64], expires_at=time.time() + CODE_LASTS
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


def code_in(pasted: str) -> str:
    """The code in a TV's link. Anything else stays as it is."""
    link = re.search(r"\btv/([\w-]+)", pasted, re.IGNORECASE)
    return link[1] if link else pasted


def pair(code: str, cookie: str, table_code: str) -> None:
    """Without a table, the TV waits for the next one that the browser sits down at."""
    tv = showing(code, cookie)
    if table_code:
        store.load(table_code)
    tv.follows, tv.table_code = keys.browser_digest(cookie), table_code
    tv.last_key = _keys_of(tv).aggregate(last=Max("pk"))["last"] or 0
    tv.expires_at = time.time() + EVENING
    tv.save()


def where_to(tv: models.Tv, at: str) -> str | None:
    """The table that it is to go to. To a party's next game it goes by itself, after the ending."""
    newest = _keys_of(tv).filter(pk__gt=tv.last_key).order_by("pk").last()
    chain = _chain_from(newest.table.code if newest else tv.table_code)
    return chain[-1] if chain and chain[-1] not in _chain_from(at) else None


def _chain_from(code: str) -> list[str]:
    row = models.Table.objects.filter(code=code).first() if code else None
    return [code, *(later.code for later in parties.later_tables(row))] if row else []


def _keys_of(tv: models.Tv) -> QuerySet[models.Key]:
    return models.Key.objects.filter(digest=tv.follows)


def _current() -> QuerySet[models.Tv]:
    return models.Tv.objects.filter(expires_at__gt=time.time())


def _new_code() -> str:
    """Never a table's, since the home page's field takes both."""
    while True:
        code = codes.new_code()
        if not any(kind.objects.filter(code=code).exists() for kind in (models.Tv, models.Table)):
            return code
