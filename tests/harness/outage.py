"""Looking into a running server's SQLite database, and putting a part of it out of reach."""

import sqlite3
from contextlib import closing, contextmanager


def query(server, sql, *values):
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3", 30)) as database, database:
        return database.execute(sql, values).fetchall()


@contextmanager
def failing_writes(server, table):
    """Meanwhile, whatever adds a row to this table gets a 503."""
    refuse = "SELECT RAISE(ABORT, 'out of order')"
    query(server, f"CREATE TRIGGER outage BEFORE INSERT ON {table} BEGIN {refuse}; END")
    try:
        yield
    finally:
        query(server, "DROP TRIGGER outage")
