from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management.base import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Make, compile and check the German and French catalogues of a game of your own."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "job",
            choices=("update", "check"),
            help="update: collect the marked strings, and compile; check: fail on any gap",
        )
        parser.add_argument("folder", type=Path, help="the game's app, which holds apps.py")

    def handle(self, *args: Any, job: str, folder: Path, **others: Any) -> None:
        if not find_spec("babel"):
            raise CommandError("This needs Babel, from Kitchen Table's extra `testing`.")
        if not (folder / "apps.py").is_file():
            raise CommandError(f"{folder} is not the folder of an app: it holds no apps.py.")
        from games import translating

        app = translating.App(folder.resolve())
        if job == "update":
            translating.update([app])
            for language in translating.LANGUAGES:
                self.stdout.write(f"Wrote and compiled {translating.po_file(app, language)}")
            return
        installed = [translating.App(Path(each.path)) for each in apps.get_app_configs()]
        found = [
            *translating.problems([app], "kitchentable translations update"),
            *translating.overruled(app, [each for each in installed if str(each) != str(app)]),
        ]
        if found:
            raise CommandError("\n".join(found))
