"""The steady bot: it knows the rules of thumb, but does not always stop to think."""

from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction
from insania.bots.gentle import gentle
from insania.bots.sharp import sharp
from insania.state import Stage, View

HASTE = {Stage.BID: 1.0, Stage.ENROL: 1.0, Stage.ACTIONS: 0.8}
"""How often it goes by its first idea."""


def steady(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    is_hasty = rng.random() < HASTE.get(view.world.task.stage, 0)
    return (gentle if is_hasty else sharp)(view, legal, rng)
