from functools import partial
from random import Random

import pytest

from games.engine.selfplay import play_game
from gulogulo import bot
from gulogulo.game import GAME
from gulogulo.state import GuloOptions, Pulled, Steal, TurnTile
from scripts.measure_pulls import success_rate
from tests.gulogulo.positions import FULL_NEST, Race
from tests.gulogulo.pulling import easiest

rate = partial(success_rate, seed=1)


def choice(level, race):
    return level(race.view, race.legal, Random(0))


def test_sharp_takes_the_safest_egg_of_the_colour_that_goes_far():
    red = easiest(FULL_NEST, FULL_NEST.of_colour("red"))
    assert choice(bot.sharp, Race("GBYGBYGBYRbgy")) == Steal("red", red)


def test_sharp_turns_a_tile_when_what_is_face_up_leads_nowhere():
    assert choice(bot.sharp, Race("Rgby")) == TurnTile()


def test_gentle_always_wants_to_see_the_next_tile():
    assert choice(bot.gentle, Race("GBYGBYGBYRbgy")) == TurnTile()


def test_gentle_reaches_for_an_egg_near_the_top():
    reds = sorted(FULL_NEST.of_colour("red"), key=lambda egg: FULL_NEST.poses()[egg].y)
    assert choice(bot.gentle, Race("GBR")).egg in reds[-2:]


def test_bots_play_a_whole_race_through_the_physics():
    record, _ = play_game(GAME, ["sharp", "gentle"], GuloOptions(), Random(1))
    pulls = [event for event in record.events if isinstance(event, Pulled)]
    assert (pulls[-1].colour, pulls[-1].alarm) == ("purple", None)
    assert record.outcome.winners == (pulls[-1].seat,)
    report = GAME.stats.report(GAME.stats.count(record), 1)
    assert report["pulls_per_game"] == sum(record.state.stolen + record.state.alarms)


@pytest.mark.long
def test_a_careful_hand_mostly_gets_a_well_chosen_egg():
    assert 0.80 <= rate("careful", well_chosen=True, small_paws=False, pulls=300) <= 0.95


@pytest.mark.long
def test_a_careless_hand_mostly_fails_and_small_paws_help_it():
    careless = partial(rate, "careless", well_chosen=False, pulls=100)
    alone = careless(small_paws=False)
    assert alone < 0.40
    assert careless(small_paws=True) >= alone + 0.15
