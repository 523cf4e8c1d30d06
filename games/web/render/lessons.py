"""A tutorial's positions, drawn for the learner."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from games.engine import N_, Step
from games.engine.course import Course
from games.engine.tutorial import Tutorial
from games.plugin import GameConfig, Scene
from games.tables.errors import NotFound
from games.tables.services.seating import BOT_NAMES
from games.web.render import boards


def find_course(config: GameConfig, key: str) -> Course:
    for tutorial in config.tutorials:
        if tutorial.key == key:
            return _course(config, tutorial)
    raise NotFound(N_("There is no such tutorial here."))


@cache
def _course(config: GameConfig, tutorial: Tutorial) -> Course:
    return Course(config.game, tutorial)


def scene_for(course: Course, state: Any, learner: str) -> Scene[Any, Any]:
    rules, seat, seats = course.game.rules, course.tutorial.seat, course.tutorial.seats
    names = [name for name in BOT_NAMES if name != learner][: seats - 1]
    names.insert(seat, learner)
    to_act = rules.to_act(state)
    legal = rules.legal(state, seat) if seat in to_act else ()
    outcome = rules.placed(state, seats)
    return Scene(rules.view(state, seat), seat, names, to_act, legal, outcome=outcome)


def beats(
    config: GameConfig, course: Course, steps: Sequence[Step[Any]], learner: str
) -> list[dict[str, object]]:
    """For each step, the events to play and the board to show after them."""
    scenes = [scene_for(course, step.state, learner) for step in steps]
    return [
        {
            "events": [event for event in step.events if event.reaches(scene.seat)],
            "board": str(boards.draw(config, "board", scene)),
            "legal": scene.legal,
        }
        for step, scene in zip(steps, scenes, strict=True)
    ]
