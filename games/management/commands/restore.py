from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.backups.restoring import restore
from games.serving.trouble import Trouble, explaining_the_database


class Command(BaseCommand):
    help = "Bring back the tables, admins and settings of a backup."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", metavar="FILE")
        parser.add_argument(
            "--replace", action="store_true", help="remove the tables that are there now"
        )

    def handle(self, *args: Any, file: Path | None, replace: bool, **others: Any) -> None:
        if file is None:
            raise Trouble(
                f"Name a file after `restore`. The daily backups are in {settings.BACKUP_FOLDER}."
            )
        with explaining_the_database():
            done = restore(file, replace=replace)
        self.stdout.write(f"Restored {done.tables} {'table' if done.tables == 1 else 'tables'}.")
        if done.replaced:
            self.stdout.write(f"What was there before is in {done.replaced}.")
