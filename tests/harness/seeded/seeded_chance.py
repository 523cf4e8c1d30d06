"""Chance from the tests' seed, in place of the operating system's. The product has no seed.

Tokens and table codes come from `secrets`, and stay as they are.
"""

import os
import secrets
import sys
import zlib
from pathlib import Path
from random import Random, SystemRandom

VARIABLE = "KITCHENTABLE_TEST_CHANCE"
"""Names a folder. Its file `now` holds the seed and the running test's number."""

_streams = {}
_began_in = {}
"""For each table, the test in which it first used chance."""


def install():
    for method in ("random", "getrandbits"):
        setattr(SystemRandom, method, _drawing_from_the_seed(method))
    initialise = Random.__init__

    def initialise_from_the_seed(self, x=None):
        caller = sys._getframe(1)
        is_ours = caller.f_globals.get("__name__", "").startswith(("games.", "tests."))
        if x is None and type(self) is Random and is_ours and (now := _now()):
            x = _seed_of_question(now, caller) or _next_seed(now, _purpose(caller))
        initialise(self, x)

    Random.__init__ = initialise_from_the_seed


def begin_test(folder, seed, number):
    (folder / "next").write_text(f"{seed} {number}")
    (folder / "next").replace(folder / "now")


def _drawing_from_the_seed(method):
    from_the_system = getattr(SystemRandom, method)

    def draw(self, *arguments):
        if self is secrets.choice.__self__ or not (now := _now()):
            return from_the_system(self, *arguments)
        # A stream for each function that draws, so that a late bot does not change the next deal.
        caller = sys._getframe(1)
        if code := _table_of(caller):
            now = _began_in.setdefault(code, now)
        stream = now, _purpose(caller)
        if stream not in _streams:
            _streams[stream] = Random(_next_seed(*stream))
        return getattr(_streams[stream], method)(*arguments)

    return draw


def _now():
    try:
        return Path(os.environ[VARIABLE], "now").read_text()
    except (KeyError, FileNotFoundError):
        return None


def _purpose(frame):
    while frame.f_globals.get("__name__") == "random":
        frame = frame.f_back
    return f"{frame.f_globals.get('__name__')}.{frame.f_code.co_name.strip('<>')}"


def _table_of(frame):
    """An earlier test's bots may still be playing, and must not use up this test's chance."""
    while frame and "sitting" not in frame.f_code.co_varnames:
        frame = frame.f_back
    sitting = frame and frame.f_locals.get("sitting")
    return sitting and sitting.table.code


def _seed_of_question(now, frame):
    """A bot's worker knows no table, so its chance goes by what it is asked, and not by how often.

    An earlier test had the same deal, so its late bot may well ask the same.
    """
    legal, view = frame.f_locals.get("legal"), frame.f_locals.get("view")
    return legal and f"{now.split()[0]} {zlib.crc32(repr((legal, view)).encode())}"


def _next_seed(now, purpose):
    """Counted in a file, since it is chance which process is asked next."""
    seed, test = now.split()
    with Path(os.environ[VARIABLE], f"{test}-{purpose}").open("ab", buffering=0) as tally:
        tally.write(b".")
        return f"{seed} {purpose} {tally.tell()}"
