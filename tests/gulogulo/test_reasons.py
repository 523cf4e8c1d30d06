"""Each reason is held against the race as it goes on, with the pull going well and going wrong."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine.tuples import put
from gulogulo import race, reasons
from gulogulo.components import EGGS, JUNIOR
from gulogulo.game import GAME
from gulogulo.nest.reading import read
from gulogulo.reasons import Why
from gulogulo.state import GoesAgain, Steal, TurnTile
from tests.gulogulo.audit import draw_verdict
from tests.gulogulo.positions import Race, verdict_on
from tests.reasoning import hold_against, positions

RULES = GAME.rules


def pulled(state, steal, alarm=None):
    named = RULES.apply(state, state.seat, steal, Random(0)).state
    return race.judge(named, verdict_on(named, alarm, state.nest))


def gain(state, steal, alarm=None):
    return pulled(state, steal, alarm).state.gulos[state.seat] - state.gulos[state.seat]


def gains(state):
    steals = {it.colour: it for it in RULES.legal(state, state.seat) if isinstance(it, Steal)}
    return [gain(state, steal) for steal in steals.values()]


def gains_by_turning(state):
    """For each tile that the next one could be."""
    hidden = {*state.path[state.face_up :], *state.deck} - {JUNIOR}
    dealt = [replace(state, path=put(state.path, state.face_up, tile)) for tile in hidden]
    return [max(gains(RULES.apply(it, it.seat, TurnTile(), Random(0)).state)) for it in dealt]


def check_the_egg(lie, nest, egg):
    poses, lies = nest.poses(), read(nest)
    match lie:
        case reasons.FREE:
            for other, pose in poses.items():
                apart = abs(pose.x - poses[egg].x) >= (EGGS[egg].width + EGGS[other].width) / 2
                assert apart or pose.y <= poses[egg].y + 3
        case reasons.SAFEST:
            assert lies[egg].risk == min(lies[it].risk for it in nest.of_colour(EGGS[egg].colour))
        case _:
            gap = abs(nest.pole.pose.beside(poses[egg].x, poses[egg].y))
            assert gap > EGGS[egg].width / 2 if lie == reasons.CLEAR else gap < EGGS[egg].width


def check(why, said, state, seat, action):
    if hasattr(said, "lie"):
        check_the_egg(said.lie, state.nest, action.egg)
    match why:
        case Why.ONLY_JUNIOR:
            assert RULES.apply(state, seat, action, Random(0)).state.asked is JUNIOR
            assert len(state.deck) == 1
        case Why.SEEK_JUNIOR:
            assert JUNIOR in state.deck
            assert said.count == len(state.deck) > 1
        case Why.NOTHING_AHEAD:
            assert state.gulos[seat] == state.face_up
        case Why.FURTHER:
            assert said.tiles == max(gains_by_turning(state)) > said.most == max(gains(state))
        case Why.NO_FURTHER:
            assert max(gains_by_turning(state)) <= said.most == max(gains(state))
        case Why.WINS:
            assert pulled(state, action).state.winner == seat
        case Why.DIGS:
            step = pulled(state, action)
            assert GoesAgain(seat) in step.events
            assert step.state.deck[: len(state.deck) - 1] == state.deck[1:]
        case Why.LAST_EGG:
            assert GoesAgain(seat) in pulled(state, action).events
            assert said.tiles == gain(state, action)
        case Why.FURTHEST:
            assert said.tiles == gain(state, action) == max(gains(state))
        case _:
            assert said.tiles == gain(state, action)
            assert getattr(said, "back", 0) == -gain(state, action, "pole")


@pytest.mark.long
def test_each_kind_of_reason_is_true_of_its_position():
    states = positions("gulogulo", 14, seats=3, play_out=draw_verdict)
    last_tile = Race("GRB", gulos=(3, 0), deck="j").state
    hold_against("gulogulo", [*states, last_tile], Why, check)
