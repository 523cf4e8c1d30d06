"""What the templates get to draw with."""

from collections.abc import Container, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from games.i18n import language
from games.plugin import Scene
from games.remembering import remembered
from gulogulo import components, crowds, drawing, words
from gulogulo.components import EGGS, Colour
from gulogulo.live import practice_nest
from gulogulo.nest.pile import Pile
from gulogulo.nest.reading import read
from gulogulo.state import GuloAction, TurnTile, View

_AT = [Markup(f'transform="translate({x} {y})"') for x, y, _ in drawing.SPOTS]
_pawns = remembered(crowds.pawns)


class DrawnEgg(NamedTuple):
    number: int
    colour: Colour
    height: float
    transform: Markup
    label: str


def variables(scene: Scene[View, GuloAction]) -> dict[str, Any]:
    view = scene.view
    seats = range(len(view.gulos))
    goals = _goals(view, scene.legal)
    return {
        "drawing": drawing,
        "words": words,
        "at": _AT,
        "here": view.gulos[view.seat],
        "goals": goals,
        "tiles": _other_tiles(view, goals),
        "gulos": _pawns(view.gulos),
        "standings": sorted(seats, key=lambda seat: (seat != view.winner, -view.gulos[seat])),
        "choosing": bool(scene.legal),
        "may_turn": TurnTile() in scene.legal,
        "eggs": _drawn_eggs(view.nest, language() if scene.legal else None),
    }


def pictures() -> dict[str, Any]:
    nest = practice_nest()
    return {
        "drawing": drawing,
        "box": components,
        "nest": nest,
        "eggs": _drawn_eggs(nest, language()),
    }


@lru_cache(maxsize=256)
def _drawn_eggs(nest: Pile, described_in: str | None) -> list[DrawnEgg]:
    """Every screen at a table draws the same nest, and mostly for several moves in a row."""
    lies = read(nest) if described_in else {}
    return [
        DrawnEgg(
            egg,
            EGGS[egg].colour,
            pose.y,
            Markup(drawing.placed(pose)),
            words.describe_egg(egg, lies[egg]) if described_in else "",
        )
        for egg, pose in nest.poses().items()
    ]


def _goals(view: View, legal: Sequence[GuloAction]) -> dict[int, Colour | None]:
    """The tiles to tap, by place: where each colour leads, and the one to turn over."""
    if not legal or view.at_deck:
        return {}
    goals: dict[int, Colour | None] = {each.success: each.colour for each in view.prospects}
    return goals | {view.face_up + 1: None} if TurnTile() in legal else goals


def _other_tiles(view: View, goals: Container[int]) -> dict[Colour | None, list[int]]:
    """Places by colour, so that a keyboard has five stops and not two dozen."""
    tiles: dict[Colour | None, list[int]] = {}
    for place, colour in enumerate(view.path, 1):
        if place not in goals:
            tiles.setdefault(colour if place <= view.face_up else None, []).append(place)
    return tiles
