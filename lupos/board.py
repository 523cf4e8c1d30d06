"""What the templates draw, worked out from a scene."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from games.i18n import _, language, listed
from games.plugin import Scene
from games.remembering import remembered
from lupos import scenery, words
from lupos.components import (
    BLUE_TILES,
    LUPOS_TILES,
    OWLS,
    PLACES,
    ROUNDS,
    SPIRITS_TO_WIN,
    SYMBOLS,
    WOLVES,
    Symbol,
    Task,
)
from lupos.forest import FOREST
from lupos.rules import Forbidden, LuposRules
from lupos.state import Decline, GiveUp, Howl, LuposAction, Shoo, Swim, View, Walk, needs_met
from lupos.telling import farewell

_BAG_ORDER: list[str] = list(dict.fromkeys(BLUE_TILES))
_DRAWN_FROM = {
    "symbols": SYMBOLS,
    "niches": scenery.NICHES,
    "perches": scenery.PERCHES,
    "moon_path": scenery.MOON_PATH,
}


class Piece(NamedTuple):
    y: int
    x: int
    wolf: str
    label: str


class Sign(NamedTuple):
    task: Task
    met: list[bool]
    at: tuple[int, int]
    name: str
    text: str


def pictures() -> Mapping[str, Any]:
    spaces = range(len(FOREST.spaces))
    return _DRAWN_FROM | {
        "places": PLACES,
        "spaces": FOREST.spaces,
        "trails": scenery.trails(),
        "plants": scenery.plants(),
        "points": [scenery.point(space) for space in spaces],
        "stances": {wolf: [scenery.stance(wolf, space) for space in spaces] for wolf in WOLVES},
        "signs": scenery.SIGNS,
        "shields": scenery.SHIELDS,
    }


def variables(scene: Scene[View, LuposAction]) -> Mapping[str, Any]:
    view, choices = scene.view, _choices(scene)
    moves = [action for action in choices if isinstance(action, Walk | Swim | Howl)]
    tops = dict(zip(FOREST.forest_spaces, view.tops, strict=True))
    return _DRAWN_FROM | {
        **_forest(tops, view.undersides),
        "pieces": sorted(_piece(wolf, view.space_of(wolf)) for wolf in WOLVES),
        "pack": {wolf: (words.wolf_name(wolf), _(words.WOLF_LOOKS[wolf])) for wolf in WOLVES},
        "pickable": {m.wolf for m in moves} if view.before_drawing or not moves else WOLVES,
        "move": moves[0].__struct_config__.tag if moves else None,
        "targets": [
            (to, _label(to, tops.get(to), language())) for to in sorted({m.to for m in moves})
        ],
        "by_lair": {wolf: _dots(spaces) for wolf, spaces in _by_lair(moves).items()},
        "forbidden": Forbidden,
        "tracks": scenery.tracks(view.last_route) if view.last_route else "",
        "signs": _signs(view),
        "bag": sorted(view.bag, key=lambda tile: _BAG_ORDER.index(tile.removeprefix("yellow_"))),
        "bag_text": _bag_text(view),
        "drawn_name": words.tile_name(drawn) if (drawn := view.drawn or view.bonus) else "",
        "lupos_tiles": [
            (tile, view.lupos_tiles.count(tile), words.tile_name(tile), _(words.LUPOS_HELP[tile]))
            for tile in LUPOS_TILES
        ],
        "stack_text": listed([words.tile_name(tile) for tile in view.lupos_stack or ()]),
        "may_shoo": Shoo() in choices,
        "may_decline": Decline() in choices,
        "may_give_up": GiveUp() in choices,
        "place_names": {key: place.name for key, place in words.PLACES.items()},
        "farewell": farewell(view.ending) if view.ending else "",
        "tasks_of_round": partial(_tasks_of_round, view),
        "goal": SPIRITS_TO_WIN,
        "rounds": ROUNDS,
        "all_owls": OWLS,
    }


@remembered
def _forest(
    tops: Mapping[int, Symbol | None], known: Sequence[str | None] | None
) -> dict[str, Any]:
    undersides = known or [None] * len(tops)
    return {
        "forest_tiles": [
            (space, top, underside, *scenery.point(space))
            for (space, top), underside in zip(tops.items(), undersides, strict=True)
            if top
        ],
        "emptied": _dots(space for space, top in tops.items() if top is None),
    }


def _choices(scene: Scene[View, LuposAction]) -> Sequence[LuposAction]:
    """Onlookers get the same things as players, so that they see what is pointed at."""
    if scene.view.ending or scene.surface == "replay":
        return ()
    return scene.legal or scene.suggestions or list(LuposRules().choices(scene.view))


@remembered
def _piece(wolf: str, space: int) -> Piece:
    x, y = scenery.stance(wolf, space)
    return Piece(y, x, wolf, f"{_(words.WOLF_LOOKS[wolf])}: {words.space_name(space)}")


@cache
def _label(space: int, top: Symbol | None, in_language: str) -> str:
    label = words.space_name(space)
    if top:
        label += ", " + _("forest tile")
    if shown := top or FOREST.spaces[space].symbol:
        label += ", " + words.tile_name(shown)
    return label


def _by_lair(moves: Iterable[LuposAction]) -> dict[str, list[int]]:
    spaces: dict[str, list[int]] = {}
    for move in moves:
        if isinstance(move, Walk) and move.lair:
            spaces.setdefault(move.wolf, []).append(move.to)
    return spaces


def _dots(spaces: Iterable[int]) -> str:
    """SVG path data with a dot on each space."""
    return "".join("M{} {}h0".format(*scenery.point(space)) for space in spaces)


def _signs(view: View) -> list[Sign]:
    return [
        _sign(task, needs_met(task, FOREST.named[task.location], view.wolves))
        for task in view.tasks
    ]


@remembered
def _sign(task: Task, met: list[bool]) -> Sign:
    place = words.PLACES[task.location]
    text = _("The spirit %(at)s waits for %(wolves)s. There so far: %(count)d.") % {
        "at": _(place.at),
        "wolves": words.wolves_needed(task),
        "count": sum(met),
    }
    return Sign(task, met, scenery.SIGNS[task.location], _(place.name), text)


def _tasks_of_round(view: View, number: int) -> list[tuple[str, bool]]:
    """Each location that had a task, and whether its spirit was found."""
    settled = [past for past in view.spirits + view.missed if past.round == number]
    still_open = view.tasks if number == view.round else ()
    return [
        *((past.task.location, past in view.spirits) for past in settled),
        *((task.location, False) for task in still_open),
    ]


def _bag_text(view: View) -> str:
    counts = Counter(tile.removeprefix("yellow_") for tile in view.bag)
    tiles = [f"{counts[tile]} × {words.tile_name(tile)}" for tile in _BAG_ORDER if counts[tile]]
    return _("In the bag: %(tiles)s.") % {"tiles": listed(tiles)}
