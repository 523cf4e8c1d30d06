"""Making do with a PostgreSQL database that is not in UTF-8."""

import logging

from django.db import connection

logger = logging.getLogger(__name__)


def allow_every_letter() -> None:
    """Where PostgreSQL was installed without a locale, `createdb` gives SQL_ASCII.

    That stores UTF-8 unchanged, but takes a column's length for bytes. The lengths are dropped
    there, as SQLite ignores them too: each text has been measured before it is stored.
    """
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
        if encoding == "SQL_ASCII":
            cursor.execute(
                "SELECT table_name, column_name FROM information_schema.columns"
                " WHERE table_schema = current_schema() AND table_name = ANY(%s)"
                " AND character_maximum_length IS NOT NULL",
                [connection.introspection.django_table_names()],
            )
            for names in cursor.fetchall():
                table, column = map(connection.ops.quote_name, names)
                cursor.execute(f"ALTER TABLE {table} ALTER {column} TYPE varchar")
        elif encoding != "UTF8":
            logger.warning(
                "The database is in %s, and cannot store every name or line of chat: "
                "back it up, and restore it into one that is made with --encoding UTF8.",
                encoding,
            )
