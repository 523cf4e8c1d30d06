"""The address that a running server gives to players, for other commands to read."""

import atexit
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings

from games.serving import other_servers


def leave_word(port: int, url: str) -> None:
    with suppress(OSError):  # A full disk stops no server here.
        _own_file(port).write_text(url)


def of_running_server() -> str | None:
    """A file that a killed server has left counts for nothing."""
    if running := other_servers.url_of_running():
        with suppress(OSError):
            return _file(urlsplit(running).port or 80).read_text() or None
    return None


@cache
def _own_file(port: int) -> Path:
    atexit.register(_clear_away, port)
    return _file(port)


def _clear_away(port: int) -> None:
    with suppress(OSError):
        _file(port).unlink()


def _file(port: int) -> Path:
    folder: Path = settings.DATA_FOLDER
    return folder / f"address-{port}"
