"""Table codes: short enough to read out, with no look-alikes and no words."""

import re
import secrets

from games.engine import N_
from games.tables.errors import NoSuchTable

ALPHABET = "CDFHJKMNPRTVWX3479"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def no_such_table() -> NoSuchTable:
    return NoSuchTable(N_("There is no table with that code."))


def read_code(typed: str) -> str:
    """The code in what somebody typed or pasted: in any case, spaced out, or inside a link."""
    if link := re.search(r"/(?:t|party|tournament)/((?:[\w-]|%20)+)", typed, re.IGNORECASE):
        typed = link[1].replace("%20", "")
    code = re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper()
    if not re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code):
        raise no_such_table()
    return code
