"""The `kitchentable` command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from config.version import VERSION


def main() -> None:
    if "--version" in sys.argv[1:] or sys.argv[1:] == ["version"]:  # Django would give its own.
        print(f"kitchentable {VERSION}")
        return
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    except ImproperlyConfigured as mistake:
        sys.exit(str(mistake))
    execute_from_command_line(sys.argv)
