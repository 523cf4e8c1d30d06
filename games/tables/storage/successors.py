"""The chain of tables that the same people have played at, one after the other.

Links to any of them lead on to the last.
"""

from contextlib import suppress

from django.db.models import Exists, OuterRef, Q, Value
from django.db.models.functions import StrIndex, Substr
from msgspec.structs import replace

from games import models
from games.tables.errors import Unavailable
from games.tables.storage import codes, store

# The database looks for this in the record's text, so that one damaged record fails no query.
_SUCCESSOR = '"successor":"'


def leads_on() -> Q:
    """Finds the tables whose players went on to one that is still there."""
    start = StrIndex(OuterRef("record"), Value(_SUCCESSOR)) + len(_SUCCESSOR)
    code = Substr(OuterRef("record"), start, codes.LENGTH)
    successor = models.Table.objects.filter(code=code, pk__gt=OuterRef("pk"))
    return Q(Exists(successor), record__contains=_SUCCESSOR)


def later_tables(row: models.Table) -> list[models.Table]:
    later: list[models.Table] = []
    while (code := _successor_of(row)) and (
        following := models.Table.objects.filter(code=code, pk__gt=row.pk).first()
    ):
        later.append(row := following)
    return later


def lead_past(row: models.Table, successor: str | None) -> None:
    """Whichever table leads to this one then leads to `successor`, or may go on anew."""
    earlier = models.Table.objects.filter(pk__lt=row.pk, record__contains=_SUCCESSOR + row.code)
    for code, changed_at in earlier.order_by("-pk").values_list("code", "changed_at")[:1]:
        with suppress(Unavailable):
            sitting = store.load_to_change(code)
            store.append(sitting, replace(sitting.table, successor=successor))
            # Nobody has played there, so it is no newer for the home page or for purging.
            models.Table.objects.filter(code=code).update(changed_at=changed_at)


def _successor_of(row: models.Table) -> str:
    return row.record.partition(_SUCCESSOR)[2][: codes.LENGTH]
