"""What an error of the database means: for the log, for the player, and for trying again."""

import logging
import sqlite3

from django.db import DataError, Error, IntegrityError, ProgrammingError

from games.engine import N_
from games.seldom import Seldom
from games.tables.errors import Unavailable

# Under a short `lock_timeout`, PostgreSQL now and then reports a lock as a cancelled query.
_LOCKED = (sqlite3.SQLITE_BUSY, "55P03", "40P01", "57014")
_FULL = (sqlite3.SQLITE_FULL, "53100")

logger = logging.getLogger(__name__)
logger.addFilter(Seldom())
_every_time = logger.getChild("rejected")


def is_locked(error: Error) -> bool:
    """Another connection was in the way. Nothing was stored, and a later try may succeed."""
    return _code(error) in _LOCKED


def is_full(error: Error) -> bool:
    return _code(error) in _FULL


def is_the_statements_own(error: Error) -> bool:
    return isinstance(error, IntegrityError | DataError | ProgrammingError)


def refusal(error: Error) -> Unavailable:
    """Also tells the log."""
    why = str(error).partition("\n")[0]
    if is_locked(error):
        logger.error("Another connection keeps the database locked (%s): end it.", why)
    elif is_full(error):
        logger.error("The database's disk is full (%s): make room on it.", why)
        return Unavailable(N_("The server's disk is full. Play goes on once there is room."))
    elif is_the_statements_own(error):
        _every_time.error("The database rejected a statement: %s", why)
    else:
        logger.error("The database failed: %s", why)
    return _out_of_reach()


def no_answer() -> Unavailable:
    """Also tells the log."""
    logger.error("The database does not answer in time: look after it, and its disk.")
    return _out_of_reach()


def _out_of_reach() -> Unavailable:
    return Unavailable(N_("The server cannot reach its storage just now. Please try again."))


def _code(error: Error) -> int | str | None:
    cause = error.__cause__
    if code := getattr(cause, "sqlite_errorcode", None):
        return int(code) & 0xFF
    return getattr(cause, "sqlstate", None)
