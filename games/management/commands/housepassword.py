import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from games.serving.migrating import migrate
from games.serving.sharing import house_password
from games.serving.trouble import Trouble


class Command(BaseCommand):
    help = "Set the password that opening a table takes. A running server asks for it at once."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--off", action="store_true", help="let anybody open a table again")

    def handle(self, *args: Any, off: bool, **others: Any) -> None:
        migrate()
        if off:
            house_password.lift()
            self.stdout.write("Anybody who can reach this server can open a table.")
            return
        password = ""
        with suppress(KeyboardInterrupt):
            piped = not sys.stdin.isatty()
            password = _first_line() if piped else house_password.ask("The house password: ")
        if not 0 < len(password) <= house_password.LONGEST:
            raise Trouble(
                f"Nothing was changed: give a password of 1 to {house_password.LONGEST} letters."
            )
        house_password.require(password)
        self.stdout.write("Opening a table now takes the house password. Joining one never does.")


def _first_line() -> str:
    return sys.stdin.readline().rstrip("\r\n")
