"""A row for each finished game, and one for each of its seats."""

from collections import Counter
from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.db.models import Min

from games.people.models import Hint, Participant, Result
from games.tables.errors import Unavailable
from games.tables.sitting import Sitting
from games.tables.storage import store
from games.tables.table import Table


def record(sitting: Sitting, **others: Any) -> None:
    """It runs in the transaction that ends the game."""
    if sitting.table.outcome:
        _write(installed_apps, sitting.id, sitting.table, sitting.table.version)


def correct(sitting: Sitting, **others: Any) -> None:
    outcome, rows = sitting.table.outcome, Result.objects.filter(table=sitting.id)
    if outcome is None:
        rows.delete()
    elif not rows.exists():
        record(sitting)
    else:
        for seat, place in enumerate(outcome.places):
            Participant.objects.filter(result__table=sitting.id, seat=seat).update(place=place)


def record_missing(apps: Apps = installed_apps) -> None:
    """For tables that release 1.0 finished. A migration passes the models of its own time."""
    lacking = apps.get_model("games.Table").objects.filter(status="finished", result=None)
    for pk in list(lacking.values_list("pk", flat=True)):
        try:
            table = store.read_record(lacking.values_list("record", flat=True).get(pk=pk))
        except Unavailable:
            continue
        if table.outcome and (version := _last_version_of_play(apps, pk, table)):
            _write(apps, pk, table, version)


def count_hint(sitting: Sitting, seat: int) -> None:
    hint = Hint(table_id=sitting.id, seat=seat, position=sitting.table.position)
    Hint.objects.bulk_create([hint], ignore_conflicts=True)


def _last_version_of_play(apps: Apps, pk: int, table: Table) -> int | None:
    """A rematch, or a change of settings, may have been logged long after the end."""
    entries = apps.get_model("games.Entry").objects.filter(table=pk, version__gte=table.position)
    resigning = entries.filter(note__contains='"type":"resigned"').order_by("-version").first()
    version: int | None = entries.aggregate(first=Min("version"))["first"]
    return resigning.version if resigning else version


def _write(apps: Apps, pk: int, table: Table, version: int) -> None:
    outcome = table.outcome
    assert outcome
    assert outcome.places
    last = apps.get_model("games.Entry").objects.get(table=pk, version=version)
    result = apps.get_model("games.Result").objects.create(
        table_id=pk,
        code=table.code,
        game=table.game,
        options=table.options,
        finished_at=last.at,
        format=last.format,
        state=last.state,
    )
    asked = apps.get_model("games.Hint").objects.filter(table=pk)
    hints = Counter(asked.values_list("seat", flat=True))
    participant = apps.get_model("games.Participant")
    participant.objects.bulk_create(
        participant(
            result=result,
            seat=seat,
            person_id=None if player.removed else player.person,
            name="" if player.removed and player.person else player.name,
            place=outcome.places[seat],
            score=outcome.scores[seat] if outcome.scores else None,
            bot="" if player.is_person else player.bot or "",
            resigned=player.resigned,
            hints=hints[seat],
        )
        for seat, player in enumerate(table.seats)
    )
