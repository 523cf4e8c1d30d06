"""The fixed picture of the forest, grown from the board's coordinates."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import dist
from random import Random
from typing import NamedTuple

from lupos.components import BOARD_SIZE
from lupos.forest import FOREST

Point = tuple[float, float]

MARGIN = 190
"""How far the trees reach beyond the board, to fill screens of other shapes."""
TREES = ("pine", "pine", "fir", "fir", "beech", "birch")
UNDERGROWTH = ("fern", "tuft", "tuft", "flowers", "fireflies")


NICHES = tuple((42 + 36 * index, 112 - 3 * min(index, 6 - index)) for index in range(7))
"""Where the spirits stand in the picture of Wolves' Rock."""
PERCHES = ((30, 56), (78, 50), (126, 58))
"""Where the owls land in the picture of the bare trees."""
MOON_PATH = ((24, 46), (56, 27), (92, 22), (126, 32))
"""Where the moon stands in each round, on its way to the sunrise."""
SIGNS = {
    "tower": (128, 44),
    "waterfall": (516, 256),
    "mill": (822, 42),
    "cottage": (738, 572),
    "bridge": (890, 1036),
    "oak": (530, 806),
    "camp": (112, 1040),
    "well": (272, 566),
}
"""Where each location's task hangs."""
SHIELDS = {
    "tower": (-72, -70),
    "waterfall": (-70, -92),
    "mill": (88, -42),
    "cottage": (70, -92),
    "bridge": (26, -92),
    "oak": (94, -56),
    "camp": (30, -90),
    "well": (-70, -98),
}
"""Where each location shows its symbol, from its middle, so that no wolf hides it."""
STANCES = {"grey": (-54, 22), "brown": (48, 22), "black": (-35, 72), "white": (33, 72)}
"""Where each wolf stands on a space that holds many, from its middle. None hides another."""


class Plant(NamedTuple):
    y: int
    x: int
    kind: str
    scale: float


def point(space: int) -> tuple[int, int]:
    return FOREST.spaces[space].x, FOREST.spaces[space].y


def stance(wolf: str, space: int) -> tuple[int, int]:
    x, y = point(space)
    if space in FOREST.light:
        return x, y + 14
    right, down = STANCES[wolf]
    if space == FOREST.start:
        return x + right, y + down + 22  # Any higher, and their heads would hide two spaces.
    return x + right, y + down - (0 if space in FOREST.locations else 34)


def winding(points: Sequence[Point]) -> str:
    """SVG path data for a smooth curve through the points (a Catmull-Rom spline)."""
    padded = [points[0], *points, points[-1]]
    data = "M{:.0f} {:.0f}".format(*points[0])
    for index in range(len(points) - 1):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = padded[index : index + 4]
        controls = (bx + (cx - ax) / 5, by + (cy - ay) / 5, cx - (dx - bx) / 5, cy - (dy - by) / 5)
        data += "C" + " ".join(f"{number:.0f}" for number in (*controls, cx, cy))
    return data


def trails() -> str:
    return "".join(winding([point(space) for space in trail]) for trail in FOREST.trails)


def tracks(route: Sequence[int]) -> str:
    """SVG path data for the parts of a route that lie above ground."""
    parts = [[point(route[0])]]
    for one, other in pairwise(route):
        if other not in FOREST.paths[one]:
            parts.append([])
        parts[-1].append(point(other))
    return "".join(map(winding, parts))


@cache
def plants() -> list[Plant]:
    """Trees wherever they hide nothing, and undergrowth in the gaps, from back to front."""
    rng, clear = Random(7), list(_kept_clear())
    width, height = BOARD_SIZE
    grown = []
    for row, top in enumerate(range(-MARGIN // 2, height + MARGIN, 50)):
        for left in range(-MARGIN + row % 2 * 28, width + MARGIN, 56):
            x, y = left + rng.randint(-15, 15), top + rng.randint(-13, 13)
            room = min(dist((x, y - 30), centre) - radius for centre, radius in clear)
            if room > 22:
                scale = min(rng.uniform(0.85, 1.3), room / 36)
                grown.append(Plant(y, x, rng.choice(TREES), round(scale, 1)))
            elif room > 2:
                grown.append(Plant(y - 24, x, rng.choice(UNDERGROWTH), 1))
    return sorted(grown)


def _kept_clear() -> Iterator[tuple[Point, float]]:
    for number, space in enumerate(FOREST.spaces):
        if space.kind == "location":
            yield (space.x, space.y - 20), 84
        elif space.kind == "lair":
            yield (space.x, space.y - 26), 46
        else:
            yield (space.x, space.y), 30 if number in FOREST.light else 80
    for trail in FOREST.trails:
        for (ax, ay), (bx, by) in pairwise(map(point, trail)):
            yield ((ax + bx) / 2, (ay + by) / 2), 22
