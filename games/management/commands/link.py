from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction

from games import catalog
from games.engine import N_
from games.management.addresses import served_at
from games.people import devices, rescue, seats
from games.people.models import Person
from games.serving.migrating import migrate
from games.serving.terminal import qr_code
from games.serving.trouble import Trouble, explaining_the_database
from games.tables.deeds import Deed
from games.tables.services import staff

TABLES_LISTED = 8


class Command(BaseCommand):
    help = "Print a new personal link for each person of that name, with their tables."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="+", metavar="NAME")
        parser.add_argument("--port", type=int, help="serve's port, if it cannot be found out")

    def handle(self, *args: Any, name: list[str], port: int | None, **others: Any) -> None:
        migrate()
        wanted, address = " ".join(name), served_at(port)
        with explaining_the_database(), transaction.atomic():
            found = [(each, devices.new_link(each)) for each in rescue.everybody_called(wanted)]
            if not found:
                raise Trouble(f"Nobody here is called {wanted}: look the name up in the admin.")
            staff.record(staff.TERMINAL, Deed(N_("Made a personal link for %(name)s"), name=wanted))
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
