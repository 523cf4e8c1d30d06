"""Bringing the database up to date, in one process at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.serving.copies import new_copy
from games.serving.encodings import allow_every_letter
from games.serving.trouble import cannot_write, explaining_the_database

ADVISORY_LOCK = int.from_bytes(b"kitchen")
LONGEST_WAIT = 3600


def migrate() -> Path | None:
    """Returns the copy that was made first, if a SQLite file in use had to change."""
    copy = None
    with explaining_the_database(), _alone():
        if not is_up_to_date():
            if connection.vendor == "sqlite" and connection.introspection.table_names():
                copy = _copy_sqlite()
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
