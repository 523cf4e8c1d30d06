"""What speaks for a move, for a hint to say."""

from collections.abc import Sequence

from games.engine import N_, Because, Reason
from games.engine.tuples import put, without
from lupos.components import OWLS, ROUNDS, SYMBOL_ON, TASKS_PER_ROUND, WOLVES, Task
from lupos.forest import FOREST
from lupos.planning import teams
from lupos.rules import undersides_left
from lupos.state import Decline, Draw, GiveUp, Howl, LuposAction, Shoo, Swim, View, Walk, needs_met
from lupos.words import PLACES, WOLF_NAMES

Trip = Walk | Swim | Howl


class Why(Because):
    DRAW = N_("Draw: the chance of a tile that lets a wolf walk is %(good)d in %(all)d.")
    LAST_OWL = N_("One more owl ends the round, and the chance of drawing it is 1 in %(all)d.")
    SAVES_ROUND = N_("One more owl would end the round, so send one back into the bag.")
    CLEARS_OWLS = N_("With this owl back in the bag, it takes three again to end the round.")
    FINDS = N_("%(wolf)s is the last wolf that the spirit %(at)s is waiting for.")
    JOINS = N_("The spirit %(at)s needs %(wolf)s, and then waits for only %(count)d more.")
    NEARER = N_("%(wolf)s gets nearer to the spirit %(at)s: from %(far)d spaces away to %(near)d.")
    SHORTCUT = N_("The lairs bring %(wolf)s nearer to the spirit %(at)s, by %(saved)d.")
    ON_THE_WAY = N_("%(wolf)s heads for the spirit %(at)s, and turns a forest tile on the way.")
    SURPRISE = N_("%(wolf)s turns a forest tile: the chance that it helps is %(good)d in %(all)d.")
    OTHER_LAKE = N_("%(wolf)s is in a lake already, and can only swim to the other one.")
    BETTER_LAKE = N_("Of the two lakes, this one leaves %(wolf)s nearer to the spirit %(at)s.")
    GATHERS = N_("%(wolf)s draws closer to the other wolves, and every spirit needs several.")
    HARMLESS = N_("Moving %(wolf)s there takes the pack no further from any spirit.")
    KEEPS = N_("Moving %(wolf)s there takes the pack no further from the spirit %(at)s.")
    DETOUR = N_("It is a detour, and the spirit nearest to %(wolf)s is then the one %(at)s.")
    STAYS = N_("Without the bonus move, the pack stays close to its nearest spirit, %(at)s.")
    HOPELESS = N_("Even if all goes well, the pack ends with only %(most)d of the seven spirits.")


def explain(view: View, action: LuposAction) -> Reason:
    match action:
        case Draw() if view.owls == OWLS - 1:
            return Why.LAST_OWL.openly(all=len(view.bag))
        case Draw():
            good = sum(tile in SYMBOL_ON for tile in view.bag)
            return Why.DRAW.openly(good=good, all=len(view.bag))
        case Shoo():
            return (Why.SAVES_ROUND if view.owls == OWLS - 1 else Why.CLEARS_OWLS).openly()
        case Decline():
            nearest = min(view.tasks, key=lambda task: _way(task, view.wolves))
            return Why.STAYS.openly(at=_at(nearest))
        case GiveUp():
            to_come = len(view.tasks) + TASKS_PER_ROUND * (ROUNDS - view.round)
            return Why.HOPELESS.openly(most=len(view.spirits) + to_come)
    return _progress(view, action) or _without_progress(view, action)


def _progress(view: View, trip: Trip) -> Reason | None:
    wolf, origin = WOLF_NAMES[trip.wolf], view.space_of(trip.wolf)
    top = dict(zip(FOREST.forest_spaces, view.tops, strict=True)).get(trip.to)
    task = _approached(view, trip, origin)
    if task is None:
        if top is None:
            return None
        undersides = undersides_left(top, view.turned)
        good = sum(underside in SYMBOL_ON for underside in undersides)
        return Why.SURPRISE.openly(wolf=wolf, good=good, all=len(undersides))
    far, near = _steps(task, origin), _steps(task, trip.to)
    if not near:
        count = _missing(task, _after(view, trip))
        if count:
            return Why.JOINS.openly(wolf=wolf, at=_at(task), count=count)
        return Why.FINDS.openly(wolf=wolf, at=_at(task))
    if top:
        return Why.ON_THE_WAY.openly(wolf=wolf, at=_at(task))
    if isinstance(trip, Walk) and trip.lair:
        return Why.SHORTCUT.openly(wolf=wolf, at=_at(task), saved=far - near)
    return Why.NEARER.openly(wolf=wolf, at=_at(task), far=far, near=near)


def _without_progress(view: View, trip: Trip) -> Reason:
    wolf, origin, after = WOLF_NAMES[trip.wolf], view.space_of(trip.wolf), _after(view, trip)
    if isinstance(trip, Swim):
        (other,) = set(FOREST.lakes) - {trip.to}
        if origin == other:
            return Why.OTHER_LAKE.openly(wolf=wolf)
        if task := _approached(view, trip, other):
            return Why.BETTER_LAKE.openly(wolf=wolf, at=_at(task))
    others = without(view.wolves, origin)
    if sum(FOREST.steps[trip.to][at] - FOREST.steps[origin][at] for at in others) < 0:
        return Why.GATHERS.openly(wolf=wolf)
    kept = [task for task in view.tasks if _way(task, after) <= _way(task, view.wolves)]
    if len(kept) == len(view.tasks):
        return Why.HARMLESS.openly(wolf=wolf)
    if kept:
        return Why.KEEPS.openly(wolf=wolf, at=_at(min(kept, key=lambda task: _way(task, after))))
    nearest = min(view.tasks, key=lambda task: _steps(task, trip.to))
    return Why.DETOUR.openly(wolf=wolf, at=_at(nearest))


def _approached(view: View, trip: Trip, origin: int) -> Task | None:
    """Of the tasks that lack such a wolf and that it gets nearer to, the one soonest done."""
    index, after = WOLVES.index(trip.wolf), _after(view, trip)
    tasks = [
        task
        for task in view.tasks
        if _steps(task, trip.to) < _steps(task, origin)
        and _missing(task, put(view.wolves, index, FOREST.named[task.location]))
        < _missing(task, view.wolves)
    ]
    return min(tasks, key=lambda task: (_steps(task, trip.to) > 0, _way(task, after)), default=None)


def _after(view: View, trip: Trip) -> tuple[int, ...]:
    return put(view.wolves, WOLVES.index(trip.wolf), trip.to)


def _missing(task: Task, wolves: Sequence[int]) -> int:
    return needs_met(task, FOREST.named[task.location], wolves).count(False)


def _steps(task: Task, space: int) -> int:
    return FOREST.steps[FOREST.named[task.location]][space]


def _way(task: Task, wolves: Sequence[int]) -> int:
    """The steps that the nearest wolves who fulfil the task have yet to go, added up."""
    return min(sum(_steps(task, wolves[wolf]) for wolf in team) for team in teams(task))


def _at(task: Task) -> str:
    return PLACES[task.location].at
