"""What the templates need beside the view."""

from typing import Any

from msgspec.structs import replace

from games.i18n import _
from games.plugin import Scene
from wowars import drawing, words
from wowars.components import ROUTE_LENGTH, STRIPS, VILLAGE, Face, Motif
from wowars.routes import sounds_of
from wowars.state import Action, Chase, Phase, Stay, View
from wowars.village import PAWN_MOVES


def pictures() -> dict[str, Any]:
    return {
        "village": VILLAGE,
        "at": drawing.AT,
        "spots": drawing.SPOTS,
        "trail": drawing.trail,
        "villagers": {motif: _(name) for motif, name in words.NAMES.items()},
        "calls": {motif: _(call) for motif, call in words.CALLS.items()},
        "example": STRIPS[0].front,
        "example_sounds": sounds_of(STRIPS[0].front),
    }


def board(scene: Scene[View, Action]) -> dict[str, Any]:
    cue = words.cue(scene)
    # A peek is over the table, with the others close by, so it shows no more than it must.
    view = replace(scene.view, route=()) if cue else scene.view
    heard = len(view.sounds)
    revealed = _revealed(scene)
    sounds = sounds_of(revealed.route) if revealed and view.phase is Phase.OVER else view.sounds
    notebook = [sound or "gone" for sound in sounds] + ["later"] * (ROUTE_LENGTH - len(sounds))
    is_choosing = bool(view.offered) and scene.surface == "page"
    is_pursuer = scene.surface == "page" and scene.seat not in (None, view.dragon)
    is_common_board = scene.shared and view.phase is not Phase.CHOOSE and not view.route
    return pictures() | {
        "view": view,
        "cue": cue,
        "round": min(len(view.chases) + 1, len(view.chips)),
        "heard": heard,
        "latest": _latest(view),
        "notebook": notebook,
        "strip": sounds_of(view.route) or notebook,
        "is_choosing": is_choosing,
        "is_pursuer": is_pursuer,
        "has_pencil": view.phase is not Phase.OVER and (is_pursuer or is_common_board),
        "is_last_turn": heard == ROUTE_LENGTH,
        "may_stay": Stay() in scene.legal,
        "reach": _reach(scene),
        "revealed": revealed,
        "chips_in_words": words.chips_in_words,
        "square_name": words.square_name,
        "route_in_words": words.route_in_words,
    }


def _latest(view: View) -> Motif | None:
    """The dragon sees it in the window even when it is left to the ear."""
    if not view.sounds:
        return None
    return VILLAGE[view.route[len(view.sounds) - 1]] if view.route else view.sounds[-1]


def _reach(scene: Scene[View, Action]) -> tuple[int, ...]:
    """Where the pawn can go. Onlookers are spared a ring around every square."""
    view = scene.view
    if view.phase is not Phase.MOVE or view.face is None:
        return ()
    return () if view.face is Face.DRAGON and not scene.legal else PAWN_MOVES[view.face][view.pawn]


def _revealed(scene: Scene[View, Action]) -> Chase | None:
    """The last round stays on the board until the next has begun."""
    view = scene.view
    if scene.shared and view.phase is Phase.SLIDE:
        return None  # The dragon would take it for the route that they have just chosen.
    return view.chases[-1] if view.chases and not view.sounds and not view.route else None
