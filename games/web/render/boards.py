"""Rendering a game's own templates from a scene."""

import re
from collections.abc import Hashable
from typing import Any

import msgspec
from django.templatetags.static import static
from markupsafe import Markup

from games.plugin import GameConfig, Scene, Surface
from games.tables.sitting import Sitting
from games.tables.table import Player, Table
from games.web.render.jinja import template

_INDENT = re.compile(r"\n\s+")


def scene_for(
    sitting: Sitting,
    seat: int | None,
    surface: Surface,
    *,
    shared: bool = False,
    in_the_open: bool = False,
) -> Scene[Any, Any]:
    table = sitting.table
    in_charge = seat if seat is not None and not table.seats[seat].bot else None
    return Scene(
        sitting.view(None if in_the_open else seat),
        seat,
        table.names_in_text,
        tuple(turn.seat for turn in table.turns),
        sitting.legal(in_charge),
        sitting.suggestions(in_charge),
        sitting.rules.outcome(sitting.state) and table.outcome,
        surface,
        shared,
        _portraits(table),
    )


def open_scene(sitting: Sitting, state: object) -> Scene[Any, Any]:
    """With every secret face up."""
    rules, names = sitting.rules, sitting.table.names_in_text
    view, outcome = rules.open_view(state), rules.outcome(state) and sitting.table.outcome
    to_act, portraits = rules.to_act(state), _portraits(sitting.table)
    return Scene(view, None, names, to_act, outcome=outcome, surface="replay", portraits=portraits)


def _portraits(table: Table) -> list[str]:
    return [_portrait(player) or f"#seat-{seat}" for seat, player in enumerate(table.seats)]


def _portrait(player: Player) -> str:
    if player.bot and not player.is_person:
        return f"{static('bots.svg')}#{player.bot}"
    return player.animal and f"{static('animals.svg')}#{player.animal}"


def draw(config: GameConfig, part: str, scene: Scene[Any, Any]) -> Markup:
    fields = {name: getattr(scene, name) for name in Scene.__dataclass_fields__}
    return compact(template(f"{config.label}/{part}.html").render(fields, **config.board(scene)))


def likeness(config: GameConfig, scene: Scene[Any, Any]) -> Hashable:
    """Equal for those scenes of one table and moment that are drawn the same."""
    known = msgspec.msgpack.encode((scene.view, scene.legal, scene.suggestions))
    return known, scene.surface, scene.shared, config.perspective(scene)


def picture(config: GameConfig, part: str) -> Markup:
    return compact(template(f"{config.label}/{part}.html").render(config.pictures()))


def compact(html: str) -> Markup:
    return Markup(_INDENT.sub("\n", html).strip())
