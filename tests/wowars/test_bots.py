from collections import Counter
from random import Random

import pytest

from games.engine.selfplay import play_game
from tests.wowars.playing import EXAMPLE, RULES, Match
from wowars.bot import gentle, plan, sharp
from wowars.game import GAME
from wowars.routes import sounds_of
from wowars.state import Go, Options, Roll, Stay
from wowars.village import distance


def moves(bot, match):
    view = RULES.bot_view(match.state, match.actor)
    return {bot(view, match.legal, Random(seed)) for seed in range(100)}


def catch_rate(level, games, **options):
    counts = Counter()
    for seed in range(games):
        record, _ = play_game(GAME, [level, level], Options(**options), Random(seed))
        counts += GAME.stats.count(record)
    return GAME.stats.report(counts, games)["catch_rate"]


@pytest.mark.parametrize("bot", [gentle, sharp])
def test_a_bot_dragon_picks_any_of_its_routes(bot):
    assert len(moves(bot, Match())) == 12


def test_gentle_runs_to_a_square_that_fits_the_last_two_sounds():
    assert moves(gentle, Match().choose().hear(2).roll("dragon")) == {Go(8), Go(17)}


def test_sharp_goes_to_the_thief_on_the_last_move():
    assert moves(sharp, Match().choose().hear(10).roll("dragon")) == {Go(9)}


def test_sharp_stands_one_or_two_steps_from_the_last_square_before_the_last_roll():
    chosen = moves(sharp, Match().choose().hear(9).roll("dragon"))
    assert {distance(move.square, 9) for move in chosen} <= {1, 2}


def test_no_square_is_better_than_two_catches_in_three_before_a_compulsory_roll():
    sounds = sounds_of(EXAMPLE)
    routes = sum(
        sum(plan((*sounds[:9], last), False).values()) for last in set(sounds_of(range(1, 26)))
    )
    assert max(plan(sounds[:9], False).values()) == pytest.approx(routes * 2 / 3)


@pytest.mark.parametrize(("pawn", "action"), [(9, Stay()), (8, Roll())])
def test_sharp_declines_the_last_roll_only_on_the_thiefs_square(pawn, action):
    assert moves(sharp, Match(last_roll="optional").choose().hear(10, pawn)) == {action}


@pytest.mark.long
def test_sharp_pursuers_catch_the_thief_in_at_least_62_percent_of_2000_rounds():
    assert catch_rate("sharp", 1000) >= 0.62


@pytest.mark.long
def test_gentle_pursuers_catch_the_thief_in_30_to_50_percent_of_2000_rounds():
    assert 0.3 <= catch_rate("gentle", 1000) <= 0.5


@pytest.mark.long
def test_sharp_needs_no_list_of_strips():
    assert catch_rate("sharp", 100, routes="fresh") >= 0.55
