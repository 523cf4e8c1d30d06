"""All who stand on one point, drawn as one thing to tap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.remembering import remembered
from insania.actions import AnyAction, Go, Party
from insania.board.chart import PER_RANK, PLACE_NAMES, Banner, Piece
from insania.board.geography import STANDS
from insania.components import Side
from insania.france import Point
from insania.state import Stage, World
from insania.words import names

_roll_call = remembered(names.roll_call)


class Troop(NamedTuple):
    pictures: list[str]
    """From the back to the front."""
    size: int


class Stack(NamedTuple):
    point: Point
    x: int
    y: int
    troops: list[Troop]
    """Two where enemies meet."""
    label: str
    who: Party | None
    """What a tap picks, if anything. It opens the point's sheet in any case."""
    weary: bool


def stacks(
    world: World, pieces: list[Piece], banners: list[Banner], legal: Sequence[AnyAction]
) -> Iterator[Stack]:
    marchers = {action.who for action in legal if type(action) is Go}
    crowds: dict[Point, list[Piece]] = {}
    for piece in pieces:
        if not world.figures[piece.id].settled:
            crowds.setdefault(world.figures[piece.id].at, []).append(piece)
    for point, crowd in sorted(crowds.items()):
        sides = [[p for p in crowd if world.figures[p.id].side is side] for side in Side]
        troops = [_troop(world, side, len(crowd) == 1) for side in sides if side]
        parties = [banner.who for banner in banners if (banner.x, banner.y) == STANDS[point]]
        parties += [piece.who for piece in crowd if piece.who]
        who = max(parties, key=lambda party: party in marchers, default=None)
        if world.task.stage is Stage.MARKET:
            who = None  # The buyers stand beside the wares.
        roll_call = _roll_call([world.figures[piece.id].kind for piece in crowd])
        label = crowd[0].label if len(crowd) == 1 else f"{roll_call}, {PLACE_NAMES[point]}"
        own = [piece for piece in crowd if world.figures[piece.id].seat == world.task.seat]
        weary = bool(own) and all(piece.weary for piece in own)
        yield Stack(point, *STANDS[point], troops, label, who, weary)


def _troop(world: World, pieces: list[Piece], is_alone: bool) -> Troop:
    first = pieces[0]
    if is_alone:
        return Troop([first.picture, *first.marks], 1)
    side, depth = world.figures[first.id].side, min(len(pieces), PER_RANK)
    behind = [f"{side}-rank{depth}"] if depth > 1 else []
    owners = {mark for piece in pieces for mark in piece.marks if mark in ("s0", "s2")}
    return Troop([*behind, first.picture, *sorted(owners)], len(pieces))
