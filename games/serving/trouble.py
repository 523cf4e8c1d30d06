"""Ending a command with one sentence that names the fix."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import DatabaseError as SqliteError

from django.db import DatabaseError, connection

from config import disk

_POSTGRESQL_DISK_FULL = "53100"
# A refused connection carries no such code.
_WORDS_FOR_FULL = ("No space left on device", "could not write init file")


class Trouble(SystemExit):
    """Python prints the sentence alone, and exits with status 1."""


@contextmanager
def explaining_the_database() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, SqliteError) as error:
        raise Trouble(_about_the_database(error)) from None


def cannot_write(path: Path, error: OSError, fix: str) -> Trouble:
    if disk.lacked_room(error):
        return Trouble(f"Cannot write {path}, because its disk is full: make room there.")
    return Trouble(f"Cannot write {path} ({error.strerror}): {fix}.")


def _about_the_database(error: Exception) -> str:
    why = str(error).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip()
    given = connection.settings_dict
    name = given["NAME"]
    if connection.vendor != "sqlite":
        place = ":".join(str(part) for part in (given["HOST"], given["PORT"]) if part)
        name = f"{name} at {place or 'this computer'}"
        code = getattr(error.__cause__, "sqlstate", None)
        if code == _POSTGRESQL_DISK_FULL or any(words in why for words in _WORDS_FOR_FULL):
            return f"Cannot use the database {name} ({why}): its disk is full, so make room there."
        fix = "start PostgreSQL, or correct DATABASE_URL"
    elif "malformed" in why or "not a database" in why:
        fix = "move it away, and bring a backup back with kitchentable restore"
    elif "locked" in why:
        fix = "close the program that has it open"
    elif "disk is full" in why or ("readonly" not in why and disk.is_full(Path(name).parent)):
        return (
            f"Cannot use the database {name}, because its disk is full: make room there. "
            "Nothing is lost, and kitchentable backup can save the tables to another disk."
        )
    else:
        # Never another folder: that would start an empty installation.
        fix = "see that you may write to it and to its folder, and that its disk has room"
    return f"Cannot use the database {name} ({why}): {fix}."
