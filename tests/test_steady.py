"""A quick look at `steady`. Each game's page in the docs has its figures over 400 games."""

from random import Random

import pytest

from games.engine.loading import load_game
from games.engine.selfplay import play_game

pytestmark = pytest.mark.long


def outcomes(slug, bots, games):
    game = load_game(slug)
    options = game.rules.options_type()
    return [play_game(game, bots, options, Random(seed))[0] for seed in range(games)]


@pytest.mark.parametrize(("slug", "games"), [("lonewolves", 20), ("insania", 15)])
def test_steady_mostly_beats_gentle_but_not_always(slug, games):
    wins = sum(
        bots.index("steady") in record.outcome.winners
        for bots in (["steady", "gentle"], ["gentle", "steady"])
        for record in outcomes(slug, bots, games)
    )
    assert games < wins < 2 * games


def test_steady_catches_more_thieves_than_gentle_and_fewer_than_sharp():
    gentle, steady, sharp = (
        sum(
            chase.caught
            for each in outcomes("wowars", [level] * 2, 200)
            for chase in each.state.chases
        )
        for level in ("gentle", "steady", "sharp")
    )
    assert gentle + 20 < steady < sharp - 20


def test_steady_wins_lupos_more_often_than_gentle_and_less_than_sharp():
    gentle, steady, sharp = (
        sum(bool(each.outcome.winners) for each in outcomes("lupos", [level] * 2, 40))
        for level in ("gentle", "steady", "sharp")
    )
    assert gentle < steady < sharp
