"""Writing a backup, while play goes on."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.core.serializers.python import Serializer
from django.db import connection, transaction

from games.backups import file
from games.backups.contents import stored_models

ROWS_AT_ONCE = 500


def save(path: Path) -> int:
    """Returns the number of tables."""
    with _one_moment():
        return save_in_transaction(path)


def read_without_room() -> None:
    """To be called before the first query.

    SQLite's readers share an index of its log, in a file for which a full disk has no room. If
    that file cannot be made, no server is running, and a sole reader keeps the index in memory.
    """
    if connection.vendor != "sqlite":
        return
    given = connection.settings_dict
    try:
        with closing(sqlite3.connect(given["NAME"])) as trial:
            trial.execute("PRAGMA schema_version")
    except sqlite3.OperationalError:
        given["OPTIONS"] = given["OPTIONS"] | {"init_command": "PRAGMA locking_mode=EXCLUSIVE"}


def save_in_transaction(path: Path) -> int:
    counted: Counter[str] = Counter()

    def rows() -> Iterator[file.Row]:
        for model in stored_models():
            stored = model._base_manager.order_by("pk").iterator(ROWS_AT_ONCE)
            while some := list(islice(stored, ROWS_AT_ONCE)):
                counted[model._meta.label_lower] += len(some)
                yield from Serializer().serialize(
                    some, use_natural_foreign_keys=True, use_natural_primary_keys=True
                )

    file.write(path, rows())
    return counted["games.table"]


@contextmanager
def _one_moment() -> Iterator[None]:
    """All that is read inside is of one moment, and no writer has to wait."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
