"""Each reason is held against the true route, and against every route that sounds like it."""

from collections import defaultdict
from functools import cache
from random import Random
from statistics import fmean

import pytest

from tests.reasoning import hold_against, positions
from wowars.components import DIE, VILLAGE, Face
from wowars.game import GAME
from wowars.reasons import Why
from wowars.routes import is_fair
from wowars.state import Heard, Revealed
from wowars.village import PAWN_MOVES, THIEF_MOVES, distance, is_flight
from wowars.words import NAMES

RULES = GAME.rules


def longer(route):
    flew = len(route) > 1 and is_flight(*route[-2:])
    squares = THIEF_MOVES[route[-1]] if route else VILLAGE
    return [
        (*route, to)
        for to in squares
        if to not in route and not (flew and is_flight(route[-1], to))
    ]


@cache
def sounding_like(route):
    if not route:
        return [()]
    onward = [each for start in sounding_like(route[:-1]) for each in longer(start)]
    return [each for each in onward if VILLAGE[each[-1]] is VILLAGE[route[-1]]]


def fitting(route):
    return {each[-1] for each in sounding_like(route)}


def chance_of_a_catch(state, square):
    endings = [
        it for start in sounding_like(state.route[:9]) for it in longer(start) if is_fair(it)
    ]
    by_sound = defaultdict(set)
    for route in endings:
        by_sound[VILLAGE[route[-1]]].add(route[-1])
    assert all(len(squares) == 1 for squares in by_sound.values())
    may_stay = state.options.last_roll == "optional"
    return fmean(
        1 if may_stay and thief == square else fmean(thief in PAWN_MOVES[f][square] for f in DIE)
        for *_, thief in endings
    )


def check(why, said, state, seat, action):
    step = RULES.apply(state, seat, action, Random(0))
    so_far, to = state.route[: state.heard], getattr(action, "square", state.pawn)
    squares = fitting(so_far) if so_far else set()
    if hasattr(said, "motif"):
        assert said.motif == NAMES[VILLAGE[said.square]]
    match why:
        case Why.HIDES:
            counts = [len(fitting(step.state.route[:n])) for n in range(1, said.number + 1)]
            assert counts[-1] == 1 < min(counts[:-1])
        case Why.FIRST_SOUND | Why.NEXT_SOUND:
            (heard,) = (event for event in step.events if isinstance(event, Heard))
            assert heard.number == getattr(said, "number", 1)
        case Why.ROLL_AMONG:
            assert said.count == len(squares) > 1
        case Why.ROLL_AFTER:
            assert said.square == so_far[-1] != state.pawn
        case Why.ROLL_AWAY:
            assert state.pawn == so_far[-1]
            assert [face for face in Face if to in PAWN_MOVES[face][to]] == [Face.DRAGON]
        case Why.FOUND:
            assert squares == {said.square} == {step.state.pawn} == {so_far[-1]}
        case Why.FITS:
            assert said.square == step.state.pawn in squares
            assert said.count == len(squares) > 1
        case Why.AHEAD:
            assert said.square == step.state.pawn
            assert to in {it[-1] for start in sounding_like(so_far) for it in longer(start)}
        case Why.BESIDE | Why.NEAR:
            assert said.square in squares
            assert distance(step.state.pawn, said.square) == getattr(said, "steps", 1)
        case Why.AMBUSH:
            assert said.percent == pytest.approx(100 * chance_of_a_catch(state, to), abs=0.51)
        case _:
            (revealed,) = (event for event in step.events if isinstance(event, Revealed))
            assert said.square == revealed.route[-1]
            assert revealed.caught == (why is Why.CATCHES)
            reachable = [getattr(each, "square", None) for each in RULES.legal(state, seat)]
            assert why is not Why.TOO_FAR or said.square not in reachable


@pytest.mark.long
def test_each_kind_of_reason_is_true_of_its_position():
    freely = {"last_roll": "optional", "routes": "fresh"}
    states = [*positions("wowars", 5, bot="sharp"), *positions("wowars", 5, options=freely)]
    hold_against("wowars", states, Why, check)
