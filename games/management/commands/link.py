from argparse import ArgumentParser
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import transaction

from games import catalog
from games.people import devices, rescue, seats
from games.people.models import Person
from games.serving import other_servers, whereabouts
from games.serving.listening import invite_under
from games.serving.migrating import migrate
from games.serving.terminal import qr_code
from games.serving.trouble import Trouble, explaining_the_database
from games.tables.services import staff
from games.web.addresses import Address, address_for, listen_on

TABLES_LISTED = 8


class Command(BaseCommand):
    help = "Print a new personal link for each person of that name, with their tables."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="+", metavar="NAME")
        parser.add_argument("--port", type=int, help="serve's port, if it cannot be found out")

    def handle(self, *args: Any, name: list[str], port: int | None, **others: Any) -> None:
        migrate()
        wanted, address = " ".join(name), _address(port)
        with explaining_the_database(), transaction.atomic():
            found = [(each, devices.new_link(each)) for each in rescue.everybody_called(wanted)]
            if not found:
                raise Trouble(f"Nobody here is called {wanted}: look the name up in the admin.")
            staff.record("(the terminal)", f"Made a personal link for {wanted}")
        for person, token in found:
            self._print(person, address.personal_link(token))

    def _print(self, person: Person, link: str) -> None:
        self.stdout.write(f"{person.name}, the {person.animal}, since {person.created_at:%Y-%m-%d}")
        for table in seats.tables_of([person.id], only_open=False)[:TABLES_LISTED]:
            title = config.title if (config := catalog.find(table.game)) else table.game
            self.stdout.write(f"  {table.code}  {title}, {table.status}: {', '.join(table.names)}")
        if self.stdout.isatty():
            with suppress(UnicodeEncodeError):
                self.stdout.write(qr_code(link))
        self.stdout.write(f"  {link}\n\n")


def _address(port: int | None) -> Address:
    if not (port or settings.PUBLIC_URL) and (given := whereabouts.of_running_server()):
        return Address(given, wifi_only=given.startswith("http:"))
    invite_under(settings.INVITE_ADDRESS)
    served = urlsplit(other_servers.url_of_running() or "http://localhost:8000")
    if served.hostname and served.hostname != "localhost":
        listen_on(served.hostname)
    return address_for(f"localhost:{port or served.port}")
