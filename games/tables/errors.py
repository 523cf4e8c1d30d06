"""Why a request was refused. `code` and `status` are the ones that the API documents."""

from typing import ClassVar

from games.i18n import as_pattern, gettext, isolated


class TableError(Exception):
    code: ClassVar[str]
    status: ClassVar[int]

    def __init__(self, message: str, **details: object) -> None:
        """The message is marked with `N_`, and has a placeholder for each detail."""
        super().__init__(message)
        self.message = message
        self.details = details

    def __str__(self) -> str:
        text = gettext(self.message)
        details = {k: isolated(v) if isinstance(v, str) else v for k, v in self.details.items()}
        return as_pattern(text) % details if details else text


class Malformed(TableError):
    code, status = "malformed", 400


class UnknownToken(TableError):
    code, status = "unknown_token", 401


class Forbidden(TableError):
    code, status = "forbidden", 403


class NotFound(TableError):
    code, status = "not_found", 404


class NoSuchTable(NotFound):
    pass


class Stale(TableError):
    code, status = "stale", 409


class NotYourTurn(TableError):
    code, status = "not_your_turn", 409


class IdReused(TableError):
    code, status = "id_reused", 409


class TableFull(TableError):
    code, status = "table_full", 409


class NameTaken(TableError):
    code, status = "name_taken", 409


class WrongStatus(TableError):
    code, status = "wrong_status", 409


class TooLarge(TableError):
    code, status = "too_large", 413


class Illegal(TableError):
    code, status = "illegal", 422


class BadOption(TableError):
    code, status = "bad_option", 422


class TooFast(TableError):
    code, status = "too_fast", 429


class Unavailable(TableError):
    code, status = "unavailable", 503
