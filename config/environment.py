"""What the host has set in the environment, checked so that a mistake names its fix."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from django.core.exceptions import ImproperlyConfigured

from config import disk

_USUAL_PORTS = {"http": 80, "https": 443}


def given(name: str) -> str:
    return os.environ.get(name, "").strip()


def data_folder() -> Path:
    folder = given("KITCHENTABLE_DATA") or platformdirs.user_data_dir("kitchentable")
    return Path(folder).expanduser().absolute()


def secret_key(folder: Path) -> str:
    """The key from the environment, or else the one in the data folder, which is made once."""
    key, file = given("KITCHENTABLE_SECRET_KEY"), folder / "secret-key"
    try:
        if not (key and given("DATABASE_URL")):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if key:
            return key
        if not file.exists():
            _create_once(file, secrets.token_urlsafe(48))
        return file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(_about_the_folder(folder, error)) from None


def public_url() -> str:
    url = given("KITCHENTABLE_URL")
    if url and not origin_of(url):
        raise ImproperlyConfigured(
            f"KITCHENTABLE_URL is {url!r}: set it to an address without a path, "
            "such as https://games.example.org."
        )
    return origin_of(url)


def origin_of(url: str) -> str:
    """Spelled as a browser spells it, so that the two can be compared. Empty if it is none."""
    with suppress(ValueError):
        parts = urlsplit(url.rstrip("/"))
        extras = parts.path or parts.query or parts.fragment or parts.username or " " in url
        if parts.scheme in _USUAL_PORTS and parts.hostname and not extras:
            name = parts.hostname.encode("idna").decode()
            port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{port}"
    return ""


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    usual = "127.0.0.0/8 ::1" if given("KITCHENTABLE_URL") else ""
    text = os.environ.get("KITCHENTABLE_TRUSTED_PROXIES", usual)
    try:
        return [ip_network(each, strict=False) for each in text.replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(
            f"KITCHENTABLE_TRUSTED_PROXIES is {text!r}: set it to addresses or networks, "
            "such as 127.0.0.1,10.0.0.0/24."
        ) from None


def push_origins() -> list[str]:
    text = given("KITCHENTABLE_PUSH_ORIGINS")
    origins = [each.rstrip("/").lower() for each in text.replace(",", " ").split()]
    if not all(re.fullmatch(r"https?://[a-z0-9.-]+(:[0-9]+)?", each) for each in origins):
        raise ImproperlyConfigured(
            f"KITCHENTABLE_PUSH_ORIGINS is {text!r}: set it to addresses without a path, "
            "such as https://push.example.org."
        )
    return origins


def is_on(name: str) -> bool:
    text = os.environ.get(name, "").strip().lower()
    if text not in ("", "on", "off"):
        raise ImproperlyConfigured(f"{name} is {text!r}: set it to on or off.")
    return text != "off"


def seconds(name: str, default: float) -> float:
    text = os.environ.get(name) or str(default)
    try:
        if 0 <= float(text) <= 86_400:
            return float(text)
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} is {text!r}: set it to seconds, such as {default}.")


def count(name: str, default: int) -> int:
    text = given(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,4}", text):
        raise ImproperlyConfigured(f"{name} is {text!r}: set it to a number, such as {default}.")
    return int(text)


def backup_folder(data: Path) -> Path:
    return Path(given("KITCHENTABLE_BACKUP_FOLDER") or data / "backups").expanduser().absolute()


def _about_the_folder(folder: Path, error: OSError) -> str:
    if disk.lacked_room(error):
        return f"Cannot use the data folder {folder}, because its disk is full: make room there."
    fix = "set KITCHENTABLE_DATA to a folder that you may write to"
    if os.path.isdir(folder):  # noqa: PTH112  Path's raises where this one says no.
        fix = f"run this as the user who owns it, or, to start without its tables, {fix}"
    return f"Cannot use the data folder {folder} ({error.strerror}): {fix}."


def _create_once(file: Path, text: str) -> None:
    # Linking a finished draft lets processes that start together agree on one whole key.
    handle, draft = tempfile.mkstemp(dir=file.parent)
    try:
        with os.fdopen(handle, "w") as opened:
            opened.write(text)
            opened.flush()
            disk.flush(handle)
        with suppress(FileExistsError):
            os.link(draft, file)
    finally:
        Path(draft).unlink()
    disk.flush_names(file.parent)
