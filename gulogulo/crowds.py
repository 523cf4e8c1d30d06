"""Where the Gulos stand on the path, so that none hides another, or the egg on a tile."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import dist
from typing import NamedTuple

from gulogulo.drawing import SPOTS


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Pawn(NamedTuple):
    x: int
    y: int
    """Where its feet are."""
    sits: bool
    """In a crowd a Gulo sits up, and so takes a third of the room."""

    @property
    def box(self) -> Box:
        return (SITTING if self.sits else WALKING).moved(self.x, self.y)


PICTURE = Box(0, 0, 720, 560)
WALKING = Box(-48, -58, 48, 0)
SITTING = Box(-16, -52, 16, 0)
EGG = Box(-14, -16, 14, 16)
"""The middle of a tile, which shows its colour and its pattern."""

_BEHIND, _BESIDE, _BEFORE = -16, 38, 70
_ROW = [(-32, _BEHIND), (0, _BEHIND), (32, _BEHIND)]
_SIDES = [(-32, _BESIDE), (32, _BESIDE)]
_WISHES = {
    1: [(0, _BEHIND)],
    2: [(-16, _BEHIND), (16, _BEHIND)],
    3: _ROW,
    4: [(-16, _BEHIND), (16, _BEHIND), *_SIDES],
    5: _ROW + _SIDES,
    6: [(-16, _BEHIND), (16, _BEHIND), (-48, _BEHIND), (48, _BEHIND), *_SIDES],
}
"""Where a crowd of each size would like to stand, from its tile's middle."""


def pawns(gulos: Sequence[int]) -> list[Pawn]:
    """By seat. The largest crowd chooses first, for it has the least choice."""
    placed: dict[int, Pawn] = {}
    for place in sorted(set(gulos), key=lambda place: (-gulos.count(place), place)):
        crowd = [seat for seat, there in enumerate(gulos) if there == place]
        for seat, wish in zip(crowd, _wishes(place, len(crowd)), strict=True):
            taken = [pawn.box for pawn in placed.values()]
            choices = _choices(place, wish, is_alone=len(crowd) == 1)
            free = (pawn for pawn in choices if not any(map(pawn.box.overlaps, taken)))
            placed[seat] = next(free, choices[0])
    return [placed[seat] for seat in range(len(gulos))]


def _wishes(place: int, count: int) -> list[tuple[int, int]]:
    """The start has no egg to keep clear of, so there they stand in the middle."""
    if place:
        return _WISHES[count]
    if count <= len(_ROW):
        return [(right, 20) for right, _ in _WISHES[count]]
    return _ROW + [(right, _BESIDE) for right, _ in _WISHES[count - len(_ROW)]]


@cache
def _choices(place: int, wish: tuple[int, int], *, is_alone: bool) -> list[Pawn]:
    """The best first. One that is alone stays on all fours, if there is room."""
    x, y, _ = SPOTS[place]
    walking = [Pawn(x + right, y + wish[1], sits=False) for right in (0, -8, 8, -16, 16)]
    sitting = sorted(_seats_at(place), key=lambda pawn: dist(pawn[:2], (x + wish[0], y + wish[1])))
    return [*(pawn for pawn in walking if is_alone and _is_clear(pawn)), *sitting]


@cache
def _seats_at(place: int) -> list[Pawn]:
    x, y, _ = SPOTS[place]
    grid = product(range(-48, 49, 16), range(_BEHIND - 9, _BEFORE + 5, 9))
    around = (Pawn(x + right, y + down, sits=True) for right, down in grid)
    return [pawn for pawn in around if _is_clear(pawn) and _belongs(pawn, place)]


def _belongs(pawn: Pawn, place: int) -> bool:
    """No other tile is plainly nearer."""
    middle = pawn.x, (pawn.box.top + pawn.box.bottom) / 2
    distances = [dist(middle, spot[:2]) for spot in SPOTS]
    return distances[place] <= min(distances) + SITTING.right


def _is_clear(pawn: Pawn) -> bool:
    box = pawn.box
    is_inside = min(box.left, box.top, PICTURE.right - box.right, PICTURE.bottom - box.bottom) >= 0
    return is_inside and not any(box.overlaps(EGG.moved(x, y)) for x, y, _ in SPOTS[1:])
