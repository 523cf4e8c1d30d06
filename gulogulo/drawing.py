"""Geometry for the picture, in SVG's terms: y grows downwards."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from gulogulo.components import EGGS, TILES
from gulogulo.nest.pile import Point, Pose
from gulogulo.nest.shapes import bowl_outline, egg_outline

DRAWN_EGG_WIDTH = 20
TILE_SPACING = 98

_BENDS = [
    (-20, 520), (72, 498), (200, 508), (340, 492), (480, 508), (600, 498), (660, 440),
    (610, 378), (490, 362), (350, 380), (220, 364), (110, 368), (56, 306), (108, 244),
    (230, 232), (360, 250), (490, 234), (606, 238), (660, 176), (608, 114), (490, 98),
    (360, 114), (230, 98), (100, 112), (0, 100),
]  # fmt: skip


class Spot(NamedTuple):
    x: int
    y: int
    facing: int
    """1 where the path runs to the right, and -1 where it runs to the left."""


def _trail() -> list[Point]:
    """A Catmull-Rom curve through the bends."""

    def between(axis: tuple[float, ...], t: float) -> float:
        a, b, c, d = axis
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    return [
        Point(*(between(axis, step / 60) for axis in zip(*_BENDS[n : n + 4], strict=True)))
        for n in range(len(_BENDS) - 3)
        for step in range(60)
    ]


def _spots() -> list[Spot]:
    trail = _trail()
    spots = [Spot(round(trail[0].x), round(trail[0].y), 1)]
    for here, ahead in zip(trail, trail[20:], strict=False):
        room = TILE_SPACING + (22 if len(spots) == 1 else 0)
        if math.dist(here, spots[-1][:2]) >= room:
            spots.append(Spot(round(here.x), round(here.y), 1 if ahead.x > here.x else -1))
    return spots[: len(TILES) + 2]


SPOTS = _spots()
"""By place: the start, every tile, and room for the deck behind the last."""


def trail() -> str:
    return _line(_trail()[::10])


def arc(origin: int, place: int) -> str:
    """A leap from one place to another, which stops short of both."""
    (x1, y1, _), (x2, y2, _) = SPOTS[origin], SPOTS[place]
    rise = 40 + math.dist((x1, y1), (x2, y2)) / 5
    return f"M{x1} {y1 - 34}Q{(x1 + x2) // 2} {min(y1, y2) - 30 - rise:.0f} {x2} {y2 - 30}"


def standing(gulos: Sequence[int], seat: int) -> tuple[int, int, float]:
    """A Gulo's place and size in a huddle, for programs written against 1.0. See `crowds`."""
    x, y, _ = SPOTS[gulos[seat]]
    crowd = [other for other, place in enumerate(gulos) if place == gulos[seat]]
    if len(crowd) == 1:
        return x, y + 12, 1.05
    number = crowd.index(seat)
    if len(crowd) == 2:
        return x + 24 * number - 12, y + 38 * number - 6, 0.86
    rows = math.ceil(len(crowd) / 2)
    row, column = divmod(number, 2)
    across = 0 if number == len(crowd) - 1 and not column else 54 * column - 27
    return x + across, y + 16 + round(36 * (row - (rows - 1) / 2)), 0.72


def placed(pose: Pose) -> str:
    return f"translate({pose.x:.1f} {-pose.y:.1f})rotate({-math.degrees(pose.angle):.1f})"


def egg_scale(egg: int) -> float:
    return EGGS[egg].width / DRAWN_EGG_WIDTH


def egg_shape() -> str:
    return _line(_upright(egg_outline(DRAWN_EGG_WIDTH, corners=40, inset=0.3))) + "Z"


def bowl(outset: float) -> str:
    return _line(_upright(bowl_outline(12, outset)))


def twigs(seed: int, count: int, outsets: tuple[float, float]) -> str:
    """Bent sticks that follow the nest's wall, at a distance between the two outsets."""
    rng, sticks = Random(seed), []
    for _ in range(count):
        first = rng.randrange(-2, 47)
        along = (max(first, 0), min(first + 3, 48), min(first + rng.randint(5, 7), 49))
        start, bend, end = _upright(bowl_outline(24, rng.uniform(*outsets))[n] for n in along)
        sticks.append(f"M{_xy(start)}Q{_xy(bend)} {_xy(end)}")
    return "".join(sticks)


def straw(seed: int, count: int) -> str:
    """Sagging stalks for the far side of the nest."""
    rng, stalks = Random(seed), []
    for _ in range(count):
        x, y, length = rng.uniform(-95, 65), rng.uniform(-66, -2), rng.uniform(20, 42)
        slope = rng.uniform(-5, 5) - (x + length / 2) * length / 330
        stalks.append(
            f"M{x:.0f} {y:.0f}q{length / 2:.0f} {slope / 2 + 3:.0f} {length:.0f} {slope:.0f}"
        )
    return "".join(stalks)


def _upright(points: Iterable[Point]) -> list[Point]:
    return [Point(x, -y) for x, y in points]


def _line(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(_xy, points))


def _xy(point: Point) -> str:
    return f"{point.x:.1f} {point.y:.1f}"
