"""Whether a move could be stored now. Only a write that is as large as a move's can tell."""

import asyncio
import os
import secrets

from django.db import connection
from django.utils import timezone

from games import models
from games.tables.storage import database

BALLAST = 64 * 1024
GATHERING = 0.1
"""Seconds for which askers gather to share one trial, so that a flood of them costs little."""

_next_trial: asyncio.Task[None] | None = None


async def require_storage() -> None:
    """Raises `Unavailable`, as a move would."""
    global _next_trial
    if _next_trial is None or _next_trial.done():
        _next_trial = asyncio.create_task(_try_soon())
        # All who asked may have hung up by the time it fails.
        _next_trial.add_done_callback(lambda trial: trial.cancelled() or trial.exception())
    await asyncio.shield(_next_trial)


async def _try_soon() -> None:
    global _next_trial
    await asyncio.sleep(GATHERING)
    _next_trial = None
    await database.write(_store_and_remove)


def _store_and_remove() -> None:
    """Nobody ever sees these rows, but the commit has to write their pages."""
    on_sqlite, ballast = connection.vendor == "sqlite", os.urandom(BALLAST)
    table = models.Table.objects.create(code=f"-{secrets.token_hex(3)[1:]}", version=0)
    models.Entry.objects.create(
        table=table, version=0, at=timezone.now(), format=0, state=ballast if on_sqlite else b""
    )
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM games_entry WHERE table_id = %s", [table.pk])
        cursor.execute("DELETE FROM games_table WHERE id = %s", [table.pk])
        if not on_sqlite:
            # Rows may fit into gaps that the next move's do not. A new file needs room on the disk.
            cursor.execute(
                "CREATE TEMPORARY TABLE trial ON COMMIT DROP AS SELECT %s::bytea", [ballast]
            )
