"""The database and Redis, as DATABASE_URL and REDIS_URL name them."""

import os
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from config.environment import given

_SQLITE_OPTIONS = {
    "transaction_mode": "IMMEDIATE",
    "init_command": (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
        # Without these, macOS leaves a commit in the drive's cache.
        "PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON"
    ),
}
# A database that vanishes without a word must end in an error, not in an endless wait.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}


def database(folder: Path) -> dict[str, Any]:
    url = given("DATABASE_URL")
    if not url:
        file = folder / "kitchentable.sqlite3"
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": _SQLITE_OPTIONS}
    scheme = _scheme(url)
    if scheme not in ("postgres", "postgresql", "sqlite"):
        raise _unreadable("DATABASE_URL", "postgres://USER:PASSWORD@HOST/DATABASE")
    if scheme != "sqlite":
        _require("psycopg", "DATABASE_URL")
    config: dict[str, Any] = environ.Env.db_url_config(url)
    usual = _SQLITE_OPTIONS if scheme == "sqlite" else _POSTGRESQL_OPTIONS | _without_a_home()
    return config | {"OPTIONS": usual | config.get("OPTIONS", {})}


def channel_layers() -> dict[str, Any]:
    """One process hands its news over directly, and needs no layer."""
    url = given("REDIS_URL")
    if not url:
        return {}
    if _scheme(url) not in ("redis", "rediss", "unix"):
        raise _unreadable("REDIS_URL", "redis://HOST:6379/0")
    _require("channels_redis", "REDIS_URL")
    host = {"address": url, "health_check_interval": 10}
    # Redis delivers messages across its numbered databases, so the prefix keeps sites apart.
    config = {"hosts": [host], "prefix": f"site{urlsplit(url).path.strip('/') or 0}"}
    backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
    return {"default": {"BACKEND": backend, "CONFIG": config}}


def _without_a_home() -> dict[str, str]:
    """libpq looks for a client's certificate in the home folder. If it may not even look, as under
    systemd's ProtectHome, it gives up TLS without a word. So it is sent to where there is none."""
    try:
        Path("~/.postgresql/postgresql.crt").expanduser().stat()
    except PermissionError:
        return {} if given("PGSSLCERT") else {"sslcert": f"{os.devnull}/none"}
    except (OSError, RuntimeError):
        pass
    return {}


def _scheme(url: str) -> str | None:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.port != 0:
            return parts.scheme
    return None


def _unreadable(name: str, example: str) -> ImproperlyConfigured:
    # The value is not repeated, as it may hold a password.
    return ImproperlyConfigured(
        f"{name} cannot be read: write it as {example}, with any special characters "
        "in a password percent-encoded."
    )


def _require(module: str, name: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{name} needs the server extra: in Kitchen Table's folder, "
            "run pip install -c constraints.txt '.[server]'"
        )
