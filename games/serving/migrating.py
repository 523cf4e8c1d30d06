"""Bringing the database up to date, in one process at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import StringIO
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from config.version import VERSION
from games.serving.copies import new_copy
from games.serving.encodings import allow_every_letter
from games.serving.trouble import Trouble, cannot_write, explaining_the_database

ADVISORY_LOCK = int.from_bytes(b"kitchen")
LONGEST_WAIT = 3600


def migrate() -> Path | None:
    """Returns the copy that was made first, if a database in use had to change."""
    copy = None
    with explaining_the_database(), _alone():
        refuse_newer_data()
        if not is_up_to_date():
            copy = safety_copy()
            call_command("migrate", verbosity=0, skip_checks=True)
        with connection.cursor() as cursor:
            # Changes nothing, but fails if the database can only be read.
            cursor.execute("DELETE FROM django_migrations WHERE id < 0")
        if connection.vendor == "postgresql":
            allow_every_letter()
    return copy


def is_up_to_date() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def refuse_newer_data() -> None:
    """This version would neither fill in nor back up what a newer one has added."""
    loader = MigrationExecutor(connection).loader
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys()
    if any(app == "games" for app, _ in unknown):
        raise Trouble(
            f"The database is from a newer Kitchen Table than this {VERSION}, so nothing was "
            "changed: upgrade, or restore a backup of this version into an empty database."
        )


def safety_copy() -> Path | None:
    """As the version before would take it back. A new database needs none."""
    tables = connection.introspection.table_names()
    if connection.vendor == "sqlite":
        return _copy_sqlite() if tables else None
    return _back_up() if "games_table" in tables else None


@contextmanager
def sqlite_lock() -> Iterator[None]:
    """Keeps out other processes that are starting, and holds up no move."""
    file = f"{connection.settings_dict['NAME']}-lock"
    with closing(sqlite3.connect(file, timeout=LONGEST_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _alone() -> Iterator[None]:
    """Either lock ends with its connection, so a process that is killed leaves none behind."""
    if connection.vendor == "sqlite":
        with sqlite_lock(), closing(connection):
            yield
    else:
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield


def _copy_sqlite() -> Path:
    file = Path(connection.settings_dict["NAME"])
    try:
        with (
            new_copy(file.with_stem(f"{file.stem}-before")) as copy,
            closing(sqlite3.connect(copy)) as target,
        ):
            target.execute("PRAGMA fullfsync=ON")
            connection.connection.backup(target)
    except OSError as error:
        raise cannot_write(file.parent, error, "make it writable, for the upgrade") from None
    return copy


def _back_up() -> Path:
    folder: Path = settings.DATA_FOLDER
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with new_copy(folder / "before-upgrade.backup") as copy:
            call_command("backup", copy, stdout=StringIO())
    except OSError as error:
        raise cannot_write(folder, error, "make it writable, for the upgrade") from None
    return copy
