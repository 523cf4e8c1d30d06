"""A pull on film. Its inputs would not do: other versions of pymunk play them out differently."""

import math
import sys
import zlib
from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate

from gulogulo.components import EGGS
from gulogulo.nest.pile import Pile, Pose
from gulogulo.nest.world import World

PER_MM = 5
TICKS_PER_PICTURE = 3
MOST_BYTES = 5_000
"""It travels in the update that follows the pull."""
ENDING = 30
"""So many of the last pictures are never cut: they show what set off an alarm."""
GONE = (0, -9999, 0)
"""The pose of an egg that is in the bag."""

Picture = list[int]
"""x, y and degrees of each egg by number, and then of the pole's foot."""
_PICTURE_SIZE = 3 * (len(EGGS) + 1)


def picture(world: World) -> Picture:
    return _picture(world.eggs, world.pole)


def still(pile: Pile) -> Picture:
    return _picture(pile.poses(), pile.pole.pose)


def _picture(eggs: Mapping[int, Pose], pole: Pose) -> Picture:
    numbers: Picture = []
    for pose in (*map(eggs.get, range(len(EGGS))), pole):
        if pose is None:
            numbers += GONE
        else:
            x, y, angle = pose
            numbers += round(x * PER_MM), round(y * PER_MM), round(math.degrees(angle))
    # At the bell, a whole degree would be a visible jump.
    numbers[-1] = round(math.degrees(pole.angle) * 10)
    return numbers


def cut(pictures: Sequence[Picture]) -> bytes:
    """The film of a pull. A long one shows all but its ending in time lapse."""
    lapse, ending, step = pictures[:-ENDING], pictures[-ENDING:], 1
    while len(film := develop([*lapse[::step], *ending])) > MOST_BYTES and step < len(lapse):
        step = max(step + 1, step * len(film) // MOST_BYTES)
    return film


def develop(pictures: Sequence[Picture]) -> bytes:
    """Each picture's changes from the one before, as deflated little-endian 32-bit numbers."""
    changes = array("i")
    for before, now in zip([[0] * _PICTURE_SIZE, *pictures], pictures, strict=False):
        changes.extend(new - old for old, new in zip(before, now, strict=True))
    if sys.byteorder == "big":
        changes.byteswap()
    return zlib.compress(changes.tobytes())


def project(film: bytes) -> list[Picture]:
    """The pictures that a film was developed from."""
    changes = array("i", zlib.decompress(film))
    if sys.byteorder == "big":
        changes.byteswap()
    tracks = (accumulate(changes[number::_PICTURE_SIZE]) for number in range(_PICTURE_SIZE))
    return [list(numbers) for numbers in zip(*tracks, strict=True)]
