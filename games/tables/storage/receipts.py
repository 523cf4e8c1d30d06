"""Doing what was asked once, however often it is sent."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from games import models
from games.engine import N_
from games.tables.errors import IdReused
from games.tables.sitting import Sitting
from games.tables.storage import store


class Done(NamedTuple):
    sitting: Sitting
    answer: str = ""
    """It is stored, so it is never a secret."""
    before: bool = False
    """This was a resend, and nothing was done now."""


def once(
    giver: object, id: str | None, request: object, do: Callable[[], tuple[Sitting, str]]
) -> Done:
    """`giver` is whatever tells this sender's ids from another's. A refusal uses up no id."""
    if id is None:
        return Done(*do())
    digest, asked = digest_of((giver, id)), digest_of(request)
    rows = models.Receipt.objects.filter(digest=digest)
    for code, asked_then, answer in rows.values_list("table__code", "request", "answer"):
        if asked_then != asked:
            raise IdReused(N_("That id was already used for something else."))
        return Done(store.load(code), answer, before=True)
    sitting, answer = do()
    models.Receipt.objects.create(digest=digest, table_id=sitting.id, request=asked, answer=answer)
    return Done(sitting, answer)


def withdraw(code: str, giver: object, id: str) -> bool:
    """Uses the id up, unless a move or a command has arrived under it."""
    sitting = store.load_to_change(code)
    if models.Entry.objects.filter(table_id=sitting.id, client_id=id.encode()).exists():
        return False
    try:
        once(giver, id, "withdrawn", lambda: (sitting, ""))
    except IdReused:
        return False
    return True


def digest_of(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()
