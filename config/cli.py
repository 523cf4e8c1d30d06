"""The `kitchentable` command."""

import os
import sys
from importlib import import_module
from textwrap import fill

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

from config.version import VERSION

LISTED = (
    *("serve", "doctor", "createsuperuser", "changepassword", "housepassword", "link"),
    *("backup", "restore", "migrate", "tournament", "selfplay", "translations"),
)


def main() -> None:
    if "--version" in sys.argv[1:] or sys.argv[1:] == ["version"]:  # Django would give its own.
        print(f"kitchentable {VERSION}")
        return
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    except ImproperlyConfigured as mistake:
        sys.exit(str(mistake))
    if sys.argv[1:] in ([], ["help"], ["--help"], ["-h"]):
        print(_overview())
    else:
        execute_from_command_line(sys.argv)


def _overview() -> str:
    """Django would list all of its own too, and describe none."""
    django.setup()
    lines = (
        fill(
            load_command_class("games", name).help,
            width=80,
            initial_indent=f"  {name:17}",
            subsequent_indent=" " * 19,
        )
        for name in LISTED
    )
    return "\n".join(
        [
            "usage: kitchentable COMMAND [options]\n",
            *lines,
            "\n`COMMAND --help` gives its options. `help --commands` also names Django's.",
        ]
    )
