"""Knowing of other servers on the same SQLite file. Without Redis, they only half work together.

Each server keeps a note beside the database, which it has locked for as long as it lives. The
note is a SQLite file, since SQLite's locks work alike on every system and end with their process.
"""

import atexit
import os
import re
import secrets
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db import connection

from games.serving.migrating import sqlite_lock


def running() -> str | None:
    """Words that say where Kitchen Table is already running, if it is."""
    if _are_a_problem():
        with suppress(OSError, sqlite3.Error), sqlite_lock():
            return _where_they_are()
    return None


def url_of_running() -> str | None:
    """As that server knows itself: `localhost` stands for all of this computer's addresses."""
    found = re.search(r"http://\S+", running() or "")
    return found[0] if found else None


@cache  # A process that starts its work anew is still the same server.
def join(url: str | None) -> str | None:
    """Leaves this server's note. Returns a warning, if it is not the only one."""
    others = None
    if _are_a_problem():
        with suppress(OSError, sqlite3.Error), sqlite_lock():  # A full disk stops no server here.
            others = _where_they_are()
            _leave_note(f"at {url} (process {os.getpid()})" if url else f"(process {os.getpid()})")
    return others and (
        f"{others}, with the same tables. Two servers only half work: players see each other's "
        "moves late, and cannot watch or steer an egg pull. Stop this one, and use that."
    )


def _are_a_problem() -> bool:
    return connection.vendor == "sqlite" and not settings.CHANNEL_LAYERS


def _where_they_are() -> str | None:
    database = Path(connection.settings_dict["NAME"])
    notes = sorted(database.parent.glob(f"{database.name}-server-{'?' * 8}"))
    places = " and ".join(filter(None, map(_read_or_clear_away, notes)))
    return f"Kitchen Table is already running {places}" if places else None


def _read_or_clear_away(file: Path) -> str | None:
    with closing(sqlite3.connect(file, timeout=0)) as note:
        try:
            note.execute("BEGIN IMMEDIATE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return str(note.execute("SELECT place FROM server").fetchone()[0])
    file.unlink(missing_ok=True)
    return None


def _leave_note(place: str) -> None:
    file = Path(f"{connection.settings_dict['NAME']}-server-{secrets.token_hex(4)}")
    note = sqlite3.connect(file, check_same_thread=False)
    atexit.register(file.unlink, missing_ok=True)
    atexit.register(note.close)
    note.execute("CREATE TABLE server AS SELECT ? AS place", [place])
    note.execute("BEGIN IMMEDIATE")  # Others can still read it.
