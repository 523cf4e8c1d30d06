from itertools import combinations, combinations_with_replacement

from gulogulo.crowds import EGG, Box, pawns
from gulogulo.drawing import SPOTS

TILE = Box(-43, -38, 43, 38)


def crowds():
    """Six Gulos on any three places in a row."""
    for first in range(len(SPOTS) - 3):
        yield from combinations_with_replacement(range(first, first + 3), 6)


def test_no_gulo_hides_another():
    for gulos in crowds():
        for one, other in combinations(pawns(gulos), 2):
            assert not one.box.overlaps(other.box), gulos


def test_each_gulo_stands_at_its_own_tile_and_leaves_every_egg_in_sight():
    eggs = [EGG.moved(x, y) for x, y, _ in SPOTS[1:]]
    for gulos in crowds():
        for pawn, place in zip(pawns(gulos), gulos, strict=True):
            assert pawn.box.overlaps(TILE.moved(*SPOTS[place][:2])), gulos
        assert not any(pawn.box.overlaps(egg) for pawn in pawns(gulos) for egg in eggs), gulos


def test_a_gulo_sits_up_only_in_company():
    assert [pawn.sits for pawn in pawns((2, 3, 3))] == [False, True, True]
