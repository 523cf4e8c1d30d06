"""Bots that do as their view says: hang, die, or wait for a file."""

import os
import time
from pathlib import Path

from acorns.game import GAME as ACORNS

from games.engine import Choice, Game, Reason


def obey(view, legal, rng):
    if view == "die":
        os._exit(1)
    if isinstance(view, Path):
        view.with_suffix(".begun").touch()
        while not view.exists():
            time.sleep(0.01)
    return Choice(legal[-1], Reason("%(name)s resigns.", {"name": "Gentle bot"}))


GAME = Game(rules=ACORNS.rules, bots={"sharp": obey})
