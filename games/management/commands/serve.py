import os
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand
from django.db import connection

from games.serving import other_servers
from games.serving.listening import free_address, invite_under
from games.serving.migrating import migrate
from games.serving.reactor import avoid_deprecated_calls, prefer_uvloop
from games.serving.sharing import house_password, programs, trust
from games.serving.sharing.tunnel import Tunnel
from games.serving.terminal import Openers, Terminal, here
from games.serving.terminal import whereabouts as whereabouts
from games.tables.services import site_settings
from games.web.addresses import listen_on
from games.web.broadcast import readdressing


class Command(BaseCommand):
    help = "Bring the database up to date, then serve Kitchen Table."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: the whole local network")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument(
            "--address",
            help="the adapter, IP address or host name for invites; default: the Wi-Fi's",
        )
        parser.add_argument(
            "--share",
            nargs="?",
            const=True,
            choices=programs.PROGRAMS,
            help="open it to the internet through that tunnel; default: the first on PATH",
        )

    def handle(self, *args: Any, host: str, port: int, **given: Any) -> None:
        share = given.get("share")
        _stand_where_workers_can()
        with suppress(KeyboardInterrupt), ExitStack() as at_the_end:
            program = programs.find(None if share is True else share) if share else None
            # First the port: if an older server still has it, its database must stay as it is.
            address = free_address(host, port)
            target = trust.expect_tunnel(address, port) if program else ""
            invite_under(given.get("address") or settings.INVITE_ADDRESS)
            terminal = self._prepare(address, port, sharing=bool(program))
            listen_on(address)
            warning = other_servers.join(here(address, port))

            def moved(url: str) -> None:
                trust.move_to(url)
                terminal.tunnel_moved(url)

            def on_listening() -> None:
                terminal.welcome(program.name if program else None)
                if warning:  # Last, where it is seen.
                    self.stderr.write(f"Warning: {warning}")
                readdressing.listeners.append(terminal.network_changed)
                if program:
                    tunnel = Tunnel(program, target, moved, terminal.say)
                    at_the_end.callback(tunnel.stop)
                    tunnel.start()

            prefer_uvloop()
            avoid_deprecated_calls()
            # Importing Daphne installs Twisted's reactor, which no other command should get.
            from games.serving.server import serve

            serve(address, port, on_listening)

    def _prepare(self, address: str, port: int, *, sharing: bool) -> Terminal:
        if copy := migrate():
            self.stdout.write(f"The database was upgraded. A copy from before is in {copy}.")
        if sharing and site_settings.current().openers == Openers.ANYONE:
            self._offer_the_house_password()
        has_admin = User.objects.filter(is_staff=True, is_active=True).exists()
        openers = site_settings.current().openers
        connection.close()
        return Terminal(self._write, address, port, has_admin, openers)

    def _offer_the_house_password(self) -> None:
        if house_password.can_ask():
            self._write(
                "Kitchen Table is about to go on the internet. With a house password, only those\n"
                "who know it can open a table. Your guests join by their link, and never need it."
            )
            if password := house_password.ask("Type one, or press Enter to go without: "):
                house_password.require(password)

    def _write(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _stand_where_workers_can() -> None:
    """Bots and backups start in our folder, which after `sudo -u` may be closed to this user."""
    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir(os.sep)
