"""How long a serving process waits for its database. Commands such as `backup` wait on."""

from functools import partial
from typing import Any

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper

SHARE_FOR_LOCKS = 0.4
"""Of the patience. A page then hears why its move waits before it gives up on its socket."""


def limit(connection: BaseDatabaseWrapper, *, waits_for_locks: bool) -> None:
    """For a connection that has just been opened."""
    raw, whole = connection.connection, round(1000 * settings.PATIENCE)
    for_locks = round(SHARE_FOR_LOCKS * whole) if waits_for_locks else 1
    if connection.vendor == "sqlite":
        raw.execute(f"PRAGMA busy_timeout = {for_locks}")
        # Or a record that was torn inside a character would fail every list that holds it.
        raw.text_factory = partial(str, encoding="utf-8", errors="replace")
        return
    raw.wait = partial(_wait_at_most, raw)
    # The last frees the rows of one of our own processes, should it hang in a transaction.
    raw.execute(
        f"SET lock_timeout = {for_locks}; SET statement_timeout = {2 * whole};"
        f" SET idle_in_transaction_session_timeout = {whole}"
    )


def _wait_at_most(raw: Any, *args: Any, **kwargs: Any) -> Any:
    """A server that hangs enforces no timeout of its own, and its system still answers TCP."""
    try:
        return type(raw).wait(raw, *args, **{"timeout": settings.PATIENCE, **kwargs})
    except raw.OperationalError:
        if raw.info.transaction_status.name == "ACTIVE":
            raw.close()
        raise
