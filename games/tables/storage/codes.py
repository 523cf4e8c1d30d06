"""Codes of tables, gatherings and TVs: short enough to read out, with no look-alikes or words."""

import re
import secrets

from django.apps import apps

from games.engine import N_
from games.tables.errors import NoSuchTable

ALPHABET = "CDFHJKMNPRTVWX3479"
LENGTH = 6

# Not right after the scheme, where `tv` is a computer's name.
_IN_A_LINK = re.compile(r"(?<!:/)/(?:t|tv|party|tournament)/((?:[\w-]|%20)+)", re.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def unused() -> str:
    """One field takes every kind of code, so no two things of any kind have the same."""
    code = new_code()
    while _is_taken(code):
        code = new_code()
    return code


def no_such_table() -> NoSuchTable:
    return NoSuchTable(N_("There is no table with that code."))


def read_code(typed: str) -> str:
    """The code in what somebody typed or pasted: in any case, spaced out, or inside a link."""
    if link := _IN_A_LINK.search(typed):
        typed = link[1].replace("%20", "")
    code = re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper()
    if not re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code):
        raise no_such_table()
    return code


def _is_taken(code: str) -> bool:
    first, *others = (
        model._default_manager.filter(code=code).values("code")
        for model in apps.get_app_config("games").get_models()
        if any(field.name == "code" and field.unique for field in model._meta.fields)
    )
    return bool(first.union(*others))
