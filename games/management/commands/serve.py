import io
import shutil
import sys
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import segno
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand
from django.db import connection
from django.urls import reverse

from games.serving import other_servers
from games.serving.listening import free_address
from games.serving.migrating import migrate
from games.serving.reactor import avoid_deprecated_calls, prefer_uvloop
from games.web.addresses import address_for, listen_on


class Command(BaseCommand):
    help = "Bring the database up to date, then serve Kitchen Table."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: the whole local network")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")

    def handle(self, *args: Any, host: str, port: int, **others: Any) -> None:
        with suppress(KeyboardInterrupt):
            # First the port: if an older server still has it, its database must stay as it is.
            address = free_address(host, port)
            if copy := migrate():
                self.stdout.write(f"The database was upgraded. A copy from before is in {copy}.")
            has_admin = User.objects.filter(is_staff=True, is_active=True).exists()
            connection.close()
            listen_on(address)
            warning = other_servers.join(_here(address, port))
            prefer_uvloop()
            avoid_deprecated_calls()
            # Importing Daphne installs Twisted's reactor, which no other command should get.
            from games.serving.server import serve

            serve(address, port, lambda: self._welcome(address, port, warning, has_admin=has_admin))

    def _welcome(self, address: str, port: int, warning: str | None, *, has_admin: bool) -> None:
        url, reach = whereabouts(address, port)
        qr = io.StringIO()
        segno.make(url, micro=False).terminal(qr, compact=True, border=2)
        with suppress(UnicodeEncodeError):
            self.stdout.write(qr.getvalue())
        self.stdout.write(f"Kitchen Table is at {url}\n{reach}")
        if has_admin:
            self.stdout.write(f"The admin is at {url}{reverse('admin:index')}")
        else:
            self.stdout.write(f"There is no admin yet. To make one: {_program()} createsuperuser")
        self.stdout.write("Stop it with Ctrl+C.")
        self.stdout.flush()
        if warning:  # Last, where it is seen.
            self.stderr.write(f"Warning: {warning}")


def _program() -> str:
    """As it was called, since a clone's `kitchentable` is not on the path."""
    called = sys.argv[0]
    if called.endswith(".py"):
        return f"{sys.executable} {called}"
    return "kitchentable" if shutil.which("kitchentable") == called else called


def whereabouts(address: str, port: int) -> tuple[str, str]:
    """The address to give to players, and a line on who can reach it."""
    here = _here(address, port)
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL, f"Have your proxy or tunnel pass that on to {here}"
    if ip_address(address).is_loopback:
        return here, "Other devices cannot reach it. To let them, start it without --host."
    url = address_for(here.removeprefix("http://")).url
    return url, f"That works on this Wi-Fi only. On this computer: {here}"


def _here(address: str, port: int) -> str:
    ip = ip_address(address)
    name = "localhost" if ip.is_unspecified else f"[{ip}]" if ip.version == 6 else ip
    return f"http://{name}:{port}"
