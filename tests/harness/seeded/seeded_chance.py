"""Chance from the tests' seed, in place of the operating system's. The product has no seed.

Tokens and table codes come from `secrets`, and stay as they are.
"""

import os
import secrets
import sys
from pathlib import Path
from random import Random, SystemRandom

VARIABLE = "KITCHENTABLE_TEST_CHANCE"
"""Names a folder. Its file `now` holds the seed and the running test's number."""

_streams = {}


def install():
    for method in ("random", "getrandbits"):
        setattr(SystemRandom, method, _drawing_from_the_seed(method))
    initialise = Random.__init__

    def initialise_from_the_seed(self, x=None):
        caller = sys._getframe(1)
        is_ours = caller.f_globals.get("__name__", "").startswith(("games.", "tests."))
        if x is None and type(self) is Random and is_ours and (now := _now()):
            x = _next_seed(now, _purpose(caller))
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
        purpose = _purpose(sys._getframe(1))
        if _streams.get(purpose, (None,))[0] != now:
            _streams[purpose] = now, Random(_next_seed(now, purpose))
        return getattr(_streams[purpose][1], method)(*arguments)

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


def _next_seed(now, purpose):
    """Counted in a file, since it is chance which process is asked next."""
    seed, test = now.split()
    with Path(os.environ[VARIABLE], f"{test}-{purpose}").open("ab", buffering=0) as tally:
        tally.write(b".")
        return f"{seed} {purpose} {tally.tell()}"
