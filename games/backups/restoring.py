"""Bringing a backup back: all of it, or nothing."""

from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.management.color import no_style
from django.core.serializers.base import DeserializationError
from django.core.serializers.python import Deserializer
from django.db import DataError, IntegrityError, connection, transaction

from games import models
from games.backups import file, saving
from games.backups.contents import goes_by_name, kept_models
from games.people import results
from games.people.models import Person, PushKey
from games.serving.copies import new_copy
from games.serving.migrating import migrate
from games.serving.trouble import Trouble, cannot_write


@dataclass(frozen=True)
class Restored:
    tables: int
    replaced: Path | None
    """A backup of what was there before, if anything had to give way."""


def restore(path: Path, *, replace: bool) -> Restored:
    _verify(path)
    migrate()
    try:
        with transaction.atomic():
            replaced = _make_room(replace=replace)
            return Restored(_insert(path), replaced)
    except (DeserializationError, DataError, IntegrityError, KeyError):
        raise file.damaged(path) from None


def _verify(path: Path) -> None:
    """Fields that an older backup lacks get their defaults. Unknown ones would be lost."""
    known = {
        model._meta.label_lower: {field.name for field in model._meta.get_fields()}
        for model in kept_models()
    }
    unknown = False
    for row in file.read(path):
        match row:
            case {"model": str(model), "fields": dict(fields)}:
                unknown |= model not in known or not known[model].issuperset(fields)
            case _:
                raise file.damaged(path)
    if unknown:  # Only the checksum at the end tells a newer file from a damaged one.
        raise file.too_new(path)


def _make_room(*, replace: bool) -> Path | None:
    emptied = [model for model in kept_models() if not goes_by_name(model)]
    if connection.vendor == "postgresql":
        # Until the end, nothing is written that the copy would lack. A move locks its table first.
        names = ", ".join(["games_table", *(model._meta.db_table for model in emptied)])
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
    if not replace and (present := models.Table.objects.count()):
        raise Trouble(
            f"This database has tables already ({present}), so nothing was changed: "
            "add --replace to put the backup's in their place."
        )
    if not replace and (present := Person.objects.count()):
        raise Trouble(
            f"This database has people already ({present}), so nothing was changed: "
            "add --replace to put the backup's in their place."
        )
    # Every server makes itself a key at its first start, and one without subscribers is worthless.
    is_used = any(model._base_manager.exists() for model in emptied if model is not PushKey)
    replaced = _save_what_is_there() if is_used else None
    for model in reversed(emptied):
        model._base_manager.all().delete()
    return replaced


def _save_what_is_there() -> Path:
    folder: Path = settings.DATA_FOLDER
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with new_copy(folder / "before-restore.backup") as copy:
            saving.save_in_transaction(copy)
    except OSError as error:
        raise cannot_write(folder, error, "make it writable, for a copy of what is there") from None
    return copy


def _insert(path: Path) -> int:
    # A table gets a new id, by which a running server sees that what it remembers is void.
    new_ids: dict[int, int] = {}
    for each in Deserializer(file.read(path)):
        row = each.object
        if isinstance(row, models.Table):
            old_id, row.pk = row.pk, None
            each.save()
            new_ids[old_id] = row.pk
        elif not goes_by_name(type(row)):
            for field in row._meta.fields:
                if field.related_model is models.Table and getattr(row, field.attname):
                    setattr(row, field.attname, new_ids[getattr(row, field.attname)])
            each.save(force_insert=True)
        elif row.pk is None:  # An admin who is here already keeps their present password.
            each.save()
    numbered = [model for model in kept_models() if model is not models.Table]
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), numbered):
            cursor.execute(statement)
    results.record_missing()
    return len(new_ids)
