"""Each reason is held against what its move really does."""

from itertools import permutations
from random import Random

import pytest

from lupos import events
from lupos.components import SIZES, WOLVES
from lupos.forest import FOREST
from lupos.game import GAME
from lupos.reasons import Why
from lupos.state import Draw, GiveUp, Shoo
from lupos.words import PLACES, WOLF_NAMES
from tests.reasoning import hold_against, positions

RULES = GAME.rules


class Drawing(Random):
    """Takes this tile from the bag."""

    def __init__(self, tile):
        super().__init__(0)
        self.tile = tile

    def choice(self, among):
        return self.tile if self.tile in among else among[0]


def happened(step, kind):
    return [event for event in step.events if isinstance(event, kind)]


def steps(task, space):
    return FOREST.steps[space][FOREST.named[task.location]]


def ways(task, wolves):
    """For each way to man the task, every wolf's steps."""
    return [
        [steps(task, wolves[wolf]) for wolf in team]
        for team in permutations(range(4), len(task.needs))
        if all(need in ("any", SIZES[wolf]) for need, wolf in zip(task.needs, team, strict=True))
    ]


def way(task, wolves):
    return min(map(sum, ways(task, wolves)))


def spread(wolves):
    return sum(FOREST.steps[one][other] for one, other in permutations(wolves, 2))


def lacking(task, wolves):
    return min(sum(map(bool, each)) for each in ways(task, wolves))


def check_the_bag(why, said, state, seat, action):
    def after_drawing(state, tile):
        return RULES.apply(state, state.turn, Draw(), Drawing(tile))

    def ends_round(state, tile="owl"):
        return bool(happened(after_drawing(state, tile), events.RoundEnded))

    after = RULES.apply(state, seat, action, Random(0)).state
    match why:
        case Why.DRAW:
            walks = [after_drawing(state, tile) for tile in state.bag]
            assert said.good == sum(bool(step.state.symbol) for step in walks)
            assert said.all == len(walks)
        case Why.LAST_OWL:
            assert sum(ends_round(state, tile) for tile in state.bag) == 1
            assert said.all == len(state.bag)
        case Why.SAVES_ROUND:
            assert (ends_round(state), ends_round(after)) == (True, False)
        case _:
            assert (why, after.owls, after.bag.count("owl")) == (Why.CLEARS_OWLS, 0, 3)


def check_the_trip(why, said, state, step, action, task):
    assert said.wolf == WOLF_NAMES[action.wolf]
    origin, index = state.space_of(action.wolf), WOLVES.index(action.wolf)

    def with_wolf_on(space):
        return [space if wolf == index else at for wolf, at in enumerate(state.wolves)]

    moved = with_wolf_on(action.to)
    if why in (Why.NEARER, Why.SHORTCUT, Why.ON_THE_WAY, Why.BETTER_LAKE, Why.JOINS):
        arrived = with_wolf_on(FOREST.named[task.location])
        assert lacking(task, arrived) < lacking(task, state.wolves)
    match why:
        case Why.FINDS:
            assert task in [event.task for event in happened(step, events.SpiritFound)]
        case Why.JOINS:
            assert steps(task, action.to) == 0 < said.count == lacking(task, step.state.wolves)
        case Why.NEARER:
            assert said.far == steps(task, origin) > said.near
            assert said.near == steps(task, step.state.wolves[index])
        case Why.SHORTCUT:
            assert step.state.lupos_used[-1] == "lair"
            assert said.saved == steps(task, origin) - steps(task, step.state.wolves[index]) > 0
        case Why.ON_THE_WAY:
            assert happened(step, events.Turned)
            assert steps(task, action.to) < steps(task, origin)
        case Why.SURPRISE:
            top = state.tops[FOREST.forest_spaces.index(action.to)]
            alike = [it for on, it in zip(state.tops, state.undersides, strict=True) if on == top]
            assert happened(step, events.Turned)
            assert said.good == sum(it not in ("spider", "squirrel") for it in alike)
            assert said.all == len(alike)
        case Why.OTHER_LAKE:
            assert {origin, action.to} == set(FOREST.lakes)
        case Why.BETTER_LAKE:
            assert all(steps(task, action.to) <= steps(task, lake) for lake in FOREST.lakes)
        case Why.GATHERS:
            assert spread(step.state.wolves) < spread(state.wolves)
            assert all(len(each.needs) > 1 for each in (*state.tasks, *state.task_bag))
        case Why.HARMLESS:
            assert all(way(each, moved) <= way(each, state.wolves) for each in state.tasks)
        case Why.KEEPS:
            assert way(task, moved) <= way(task, state.wolves)
        case _:
            assert why is Why.DETOUR
            assert all(way(each, moved) > way(each, state.wolves) for each in state.tasks)
            assert steps(task, action.to) == min(steps(each, action.to) for each in state.tasks)


def check(why, said, state, seat, action):
    step = RULES.apply(state, seat, action, Random(0))
    task = {PLACES[it.location].at: it for it in state.tasks}.get(getattr(said, "at", None))
    if isinstance(action, Draw | Shoo):
        check_the_bag(why, said, state, seat, action)
    elif isinstance(action, GiveUp):
        assert why is Why.HOPELESS
        assert said.most == 12 - len(state.missed) < 7
    elif why is Why.STAYS:
        assert step.state.wolves == state.wolves
        assert way(task, state.wolves) == min(way(each, state.wolves) for each in state.tasks)
    else:
        check_the_trip(why, said, state, step, action, task)


@pytest.mark.long
def test_each_kind_of_reason_is_true_of_its_position():
    states = [*positions("lupos", 5), *positions("lupos", 3, options={"difficulty": "pack"})]
    hold_against("lupos", states, Why, check)
