"""The checks that read this computer's disk. They change nothing."""

import shutil
import time
from collections import deque
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from games.backups import file
from games.doctor.findings import Finding
from games.models import Table
from games.people.models import Person
from games.serving.migrating import is_up_to_date, refuse_newer_data
from games.serving.trouble import Trouble, explaining_the_database
from games.tables.background import daily_backups

MEGABYTE = 1_000_000
LITTLE_ROOM = 100 * MEGABYTE
DAY = 86_400
BACKUP_AT_MOST = 2 * DAY


def examine() -> Iterator[Finding]:
    database, has_tables = _database()
    yield database
    yield _disk(settings.DATA_FOLDER)
    if not settings.BACKUP_FOLDER.is_relative_to(settings.DATA_FOLDER):
        yield _disk(settings.BACKUP_FOLDER)
    yield _last_backup(has_tables=has_tables)


def _database() -> tuple[Finding, bool]:
    name = connection.settings_dict["NAME"]
    fix = "If the server has run before, set KITCHENTABLE_DATA or DATABASE_URL as they are for it."
    empty = Finding("note", "database", f"Nothing is stored in {name}.", fix), False
    if connection.vendor == "sqlite" and not Path(name).exists():
        return empty
    try:
        with explaining_the_database():
            if not connection.introspection.table_names():
                return empty
            refuse_newer_data()
            if not is_up_to_date():
                fix = "Start the server anew. It makes a copy, and then upgrades."
                return Finding("FAIL", "database", f"{name} is of an older version.", fix), True
            return Finding("ok", "database", f"{name} is up to date."), daily_backups.is_worth_it()
    except Trouble as trouble:
        found, _, fix = str(trouble).rpartition(": ")
        return Finding("FAIL", "database", f"{found}.", fix[0].upper() + fix[1:]), True


def _disk(folder: Path) -> Finding:
    try:
        there = next(each for each in (folder, *folder.parents) if each.exists())
        free = shutil.disk_usage(there).free
    except OSError as error:
        found = f"{folder} cannot be looked at ({error.strerror})."
        return Finding("FAIL", "disk", found, "Run this as the user who runs the server.")
    found = f"{free // MEGABYTE:,} MB are free for {folder}."
    if free < LITTLE_ROOM:
        return Finding("FAIL", "disk", found, "Make room there, or moves will soon be refused.")
    return Finding("ok", "disk", found)


def _last_backup(*, has_tables: bool) -> Finding:
    if not settings.BACKUPS_KEPT:
        fix = "Unset KITCHENTABLE_BACKUPS_KEPT, unless you make your own."
        return Finding("note", "backup", "Daily backups are off.", fix)
    folder, made_at = settings.BACKUP_FOLDER, daily_backups.last_made_at()
    fix = "A running server makes one within a minute. If it cannot, its log says why."
    if made_at is None:
        if has_tables and _is_brand_new():
            return Finding("ok", "backup", "The first one is made within a minute of play.")
        if has_tables:
            return Finding("FAIL", "backup", f"There is none in {folder}.", fix)
        return Finding("ok", "backup", "There is nothing to back up yet.")
    last, age = max(daily_backups.kept(), key=lambda it: it.stat().st_mtime), time.time() - made_at
    try:
        deque(file.read(last), maxlen=0)
    except Trouble:
        fix = "Delete it, so that the running server makes another, and check its disk."
        return Finding("FAIL", "backup", f"{last} cannot be read back.", fix)
    if age > BACKUP_AT_MOST and has_tables:
        return Finding("FAIL", "backup", f"The last is {age // DAY:.0f} days old: {last}", fix)
    return Finding("ok", "backup", f"{last} is whole, and {max(age, 0) // 3600:.0f} h old.")


def _is_brand_new() -> bool:
    """So that the server has not had the time for a backup."""
    lately = timezone.now() - timedelta(seconds=2 * daily_backups.LOOK_EVERY)
    try:
        return not any(it.objects.filter(created_at__lt=lately).exists() for it in (Table, Person))
    except DatabaseError:  # That has a finding of its own.
        return False
