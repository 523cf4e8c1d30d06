import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.db import connection

from games.backups.saving import read_without_room, save
from games.serving.migrating import refuse_newer_data
from games.serving.trouble import Trouble, explaining_the_database


class Command(BaseCommand):
    help = "Save all tables, admins and settings to one file. Play can go on meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, nargs="?", metavar="FILE", help="default: one in the data folder"
        )

    def handle(self, *args: Any, file: Path | None, **others: Any) -> None:
        file = file or settings.DATA_FOLDER / f"saved-{time.strftime('%Y%m%d-%H%M%S')}.backup"
        with explaining_the_database():
            read_without_room()
            if not connection.introspection.table_names():
                raise Trouble(
                    f"Nothing was ever stored in {connection.settings_dict['NAME']}: "
                    "set KITCHENTABLE_DATA or DATABASE_URL as they are set for serve."
                )
            refuse_newer_data()
            tables = save(file)
        self.stdout.write(f"Saved {tables} {'table' if tables == 1 else 'tables'} to {file}.")
