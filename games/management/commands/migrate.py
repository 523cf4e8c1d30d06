from typing import Any

from django.core.management.commands import migrate

from games.serving.migrating import is_up_to_date, refuse_newer_data, safety_copy
from games.serving.trouble import explaining_the_database


class Command(migrate.Command):
    help = "Bring the database up to date, after making a copy. `serve` does that by itself."
    _called_from_command_line: bool

    def handle(self, *args: Any, **options: Any) -> None:
        if self._called_from_command_line and not (options["plan"] or options["check_unapplied"]):
            with explaining_the_database():
                refuse_newer_data()
                may_change = options["migration_name"] or not is_up_to_date()
                if may_change and (copy := safety_copy()):
                    self.stdout.write(f"A copy from before is in {copy}.")
        super().handle(*args, **options)
