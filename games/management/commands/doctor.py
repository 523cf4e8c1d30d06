import asyncio
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from config import environment
from games.doctor import inside, outside
from games.doctor.findings import Finding
from games.serving import other_servers, whereabouts
from games.serving.terminal import program
from games.serving.trouble import Trouble


class Command(BaseCommand):
    help = "Check this installation as a guest reaches it, and name the fix for each failure."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", nargs="?", metavar="URL", help="default: the one in invites")

    def handle(self, *args: Any, url: str | None, **others: Any) -> None:
        if url := _checked(url) if url else _own_address():
            findings = asyncio.run(outside.examine(url))
        else:
            fix = f"Start it with {program()} serve, or add its address to this command."
            findings = [Finding("FAIL", "address", "No running server is known here.", fix)]
        findings += inside.examine()
        self.stdout.write("\n".join(map(str, findings)))
        if failed := [finding.check for finding in findings if finding.verdict == "FAIL"]:
            self.stdout.write(f"\nTo be mended: {', '.join(dict.fromkeys(failed))}.")
            sys.exit(1)
        self.stdout.write("\nNothing stands in the way of play.")


def _checked(typed: str) -> str:
    if url := environment.origin_of(typed):
        return url
    raise Trouble(f"Cannot check {typed!r}: give an address such as https://games.example.org.")


def _own_address() -> str | None:
    return settings.PUBLIC_URL or whereabouts.of_running_server() or other_servers.url_of_running()
