"""The teammates. None ever gives up: that is for the people at the table to decide."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from lupos.components import OWLS, ROUNDS, SPIRITS_TO_WIN, SYMBOLS, WOLVES, YELLOW_TILES, Task
from lupos.forest import FOREST
from lupos.planning import Planner, chances, teams
from lupos.rules import undersides_left
from lupos.state import Draw, GiveUp, Howl, LuposAction, Shoo, Swim, View, Walk, needs_met

TILE_WORTH = 0.14
"""What `sharp` makes of one more move, in spirits."""
EMPTIED_WORTH = 0.01
"""And of one more emptied space, for each round to come."""
PRICES = {"lair": 0.15, "fly_away": 0.1, "howl": 0.25}
"""What `sharp` must gain, in spirits, to part with a Lupos tile before the last round."""
LONG_WAY = 5
"""The steps that `gentle` wants a Lair tile to save."""
CURIOSITY = 1
"""The steps that `gentle` gives for a look under a forest tile."""
EAGERNESS = 5
"""And for finishing a task now."""
HASTE = 0.6
"""How often `steady` moves without a plan."""


def gentle(view: View, legal: Sequence[LuposAction], rng: Random) -> LuposAction:
    """Heads for the nearest task, likes forest tiles, and uses a Lupos tile when it is obvious."""
    if view.before_drawing:
        for action in legal:
            if isinstance(action, Howl) and _finishes_a_task(view, action):
                return action
        return Shoo() if Shoo() in legal and view.owls == OWLS - 1 else Draw()

    nearest = min(view.tasks, key=lambda task: _steps_left(task, view.wolves))

    def steps_left(action: LuposAction) -> float:
        wolves = _after(view, action)
        steps = (_steps_left(nearest, wolves) or -EAGERNESS) + rng.random() / 10
        steps += sum(_steps_left(task, wolves) for task in view.tasks) / 5
        if isinstance(action, Walk):
            steps += LONG_WAY * action.lair - CURIOSITY * (action.to in FOREST.forest_spaces)
        return steps

    return min((action for action in legal if action != GiveUp()), key=steps_left)


def steady(view: View, legal: Sequence[LuposAction], rng: Random) -> LuposAction:
    """Plans like `sharp`, but now and then just heads for the nearest task."""
    return (gentle if rng.random() < HASTE else sharp)(view, legal, rng)


def sharp(view: View, legal: Sequence[LuposAction], rng: Random) -> LuposAction:
    """Plans all open tasks, and weighs each choice by the odds of what is left in the bag."""
    choices = [action for action in legal if action != GiveUp() and not _is_early(view, action)]
    if len(view.spirits) == SPIRITS_TO_WIN - 1:
        choices = [action for action in choices if _finishes_a_task(view, action)] or choices
    if len(choices) == 1:
        return choices[0]
    planner = Planner(view)
    return max(choices, key=lambda action: _worth(planner, action))


def _is_early(view: View, action: LuposAction) -> bool:
    """Whether a Lupos tile would do as much good later on, when more is known."""
    if isinstance(action, Howl):
        missing = _missing_at(view, action.to, _after(view, action))
        before = _missing_at(view, action.to, view.wolves)
        return missing is None or missing == before or missing >= view.lupos_tiles.count("howl")
    return isinstance(action, Shoo) and view.owls < OWLS - 1


def _worth(planner: Planner, action: LuposAction) -> float:
    view = planner.view
    wolves = _after(view, action)
    thrift = sqrt(ROUNDS - view.round) / 1.5 + 0.01
    match action:
        case Shoo():
            odds = chances(planner.tiles, OWLS - view.owls + 1)
            return planner.worth(wolves, odds=odds) - thrift * PRICES["fly_away"]
        case Howl():
            return planner.worth(wolves, howls_spent=1) - thrift * PRICES["howl"] + 0.02
        case Walk(lair=lair):
            return _worth_of_walk(planner, action, wolves) - lair * thrift * PRICES["lair"]
    return planner.worth(wolves)


def _worth_of_walk(planner: Planner, walk: Walk, wolves: Sequence[int]) -> float:
    view, worth = planner.view, planner.worth(wolves)
    top = dict(zip(FOREST.forest_spaces, view.tops, strict=True)).get(walk.to)
    if top is None:
        return worth
    rounds_left = ROUNDS - view.round
    undersides = undersides_left(top, view.turned)
    surprises = 0.0
    for underside in undersides:
        if underside in SYMBOLS:
            surprises += TILE_WORTH
        elif underside in YELLOW_TILES:
            surprises += TILE_WORTH * (0.6 + 0.75 * rounds_left)
        elif underside == "squirrel":
            surprises -= TILE_WORTH * 0.7
        else:
            surprises += planner.worth(_after(view, Walk(walk.wolf, FOREST.start))) - worth
    return worth + surprises / len(undersides) + EMPTIED_WORTH * rounds_left


def _after(view: View, action: LuposAction) -> list[int]:
    wolves = list(view.wolves)
    if isinstance(action, Walk | Swim | Howl):
        wolves[WOLVES.index(action.wolf)] = action.to
    return wolves


def _finishes_a_task(view: View, action: LuposAction) -> bool:
    if not isinstance(action, Walk | Howl):
        return False
    return _missing_at(view, action.to, _after(view, action)) == 0


def _missing_at(view: View, location: int, wolves: Sequence[int]) -> int | None:
    """How many wolves the task there still lacks, if there is a task."""
    for task in view.tasks:
        if FOREST.named[task.location] == location:
            return needs_met(task, location, wolves).count(False)
    return None


def _steps_left(task: Task, wolves: Sequence[int]) -> int:
    steps = FOREST.steps[FOREST.named[task.location]]
    return min(sum([steps[wolves[wolf]] for wolf in team]) for team in teams(task))
