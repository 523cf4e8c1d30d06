"""Setting the house password from the terminal, where there may be no admin yet."""

import os
import sys
from getpass import getpass

from django.contrib.auth.hashers import make_password
from django.db import transaction

from games import models
from games.engine import N_
from games.serving.trouble import explaining_the_database
from games.tables.deeds import Deed
from games.tables.services import site_settings, staff

Openers = models.Site.Openers
LONGEST = 200


def can_ask() -> bool:
    """A job in the background would be stopped for asking."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    try:
        return sys.platform == "win32" or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:
        return False


def ask(question: str) -> str:
    """Twice, since it does not show. Empty if none is wanted."""
    try:
        while password := getpass(question):
            if len(password) > LONGEST:
                print(f"That is longer than {LONGEST} letters.")
            elif getpass("The same again: ") == password:
                return password
            else:
                print("Those two were not the same.")
    except EOFError:
        print()
    return ""


def require(password: str) -> None:
    _change(Deed(N_("Set the house password")), Openers.PASSWORD, make_password(password))


def lift() -> None:
    _change(Deed(N_("Lifted the house password")), Openers.ANYONE, "")


def _change(what: Deed, openers: str, password_hash: str) -> None:
    with explaining_the_database(), transaction.atomic():
        site_settings.change(openers=openers, password_hash=password_hash)
        staff.record(staff.TERMINAL, what)
