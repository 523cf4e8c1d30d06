"""How far somebody gets by road. A set of points is a number, with one bit for each."""

from collections.abc import Iterable
from functools import lru_cache

from insania.france import DISTANCE, NEIGHBOURS, POINTS, Point

Points = int
FARTHEST = 12


def bits(numbers: Iterable[int]) -> int:
    found = 0
    for number in numbers:
        found |= 1 << number
    return found


@lru_cache(maxsize=16384)
def members(mask: int) -> tuple[int, ...]:
    return tuple([number for number in range(mask.bit_length()) if mask >> number & 1])


_ON_THE_WAY = [
    [bits(p for p in POINTS if 0 < DISTANCE[start][p] < steps) for steps in range(FARTHEST + 1)]
    for start in POINTS
]


def reach(start: Point, steps: int, stops: Points, way_out: Point | None = None) -> Points:
    """Where a march can end, if entering any of `stops` ends it."""
    return _reach(start, steps, stops & _ON_THE_WAY[start][steps], way_out)


@lru_cache(maxsize=32768)
def _reach(start: Point, steps: int, stops: Points, way_out: Point | None) -> Points:
    found = 1 << start
    edge = list(NEIGHBOURS[start]) if way_out is None else [way_out]
    for _ in range(steps):
        further: list[Point] = []
        for point in edge:
            if not found >> point & 1:
                found |= 1 << point
                if not stops >> point & 1:
                    further += NEIGHBOURS[point]
        edge = further
    return found
