"""Each sparring partner does what its name says."""

import pytest

from insania.actions import Attack, Bid, Done, Enrol, Reveal
from insania.bots.recipes import RECIPES
from insania.components import FAITHFUL, Kind
from tests.insania.matches import steps_of
from tests.insania.positions import Position, at
from tests.insania.test_bots import choice


def posts(game, recipe):
    game.during("actions")
    while game.stage == "actions":
        game.play(choice(game, recipe))
    return {soldier.at for soldier in game.all("soldier")}


def test_rushes_buys_actions_to_reach_an_enemy_city():
    assert posts(Position("soldier @ Paris"), "rushes") <= {at("Poitiers"), at("Clermont")}


def test_turtles_stays_in_its_cities_after_the_opening():
    game = Position("soldier @ Paris-Reims", turn=5).owning(FAITHFUL, "Orléans")
    assert posts(game, "turtles") == {at("Paris")}


def test_masses_keeps_its_army_together():
    assert len(posts(Position("soldier soldier @ Paris"), "masses")) == 1


def test_hunts_goes_after_the_father_and_takes_a_hopeless_fight():
    assert posts(Position("soldier @ Paris; father @ Dijon"), "hunts") == {at("Dijon")}
    hopeless = Position("peasant leader @ Paris-Reims").during("combat")
    assert choice(hopeless, "hunts") == Attack(at("Paris-Reims"))


def test_hoards_keeps_five_support_and_bids_nothing():
    assert choice(Position(support=5).during("enrol"), "hoards") == Done()
    assert choice(Position(turn=5).during(""), "hoards") == Bid(0)


def test_bids_half_bids_half():
    assert choice(Position(support=14).during(""), "bids_half") == Bid(7)


def test_swarms_enrols_the_cheapest():
    assert choice(Position().during("enrol", 1), "swarms") == Enrol(Kind.WOLF)


def test_forgets_the_father_neither_searches_nor_reveals():
    assert choice(Position(traces=9).during("search"), "forgets_the_father") == Done()
    healed = Position("lycanthrope @ Clermont", hidden_wounds=0).during("actions", 1)
    assert choice(healed, "forgets_the_father") != Reveal() == choice(healed, "sharp_1_0")


@pytest.mark.long
@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_plays_a_whole_game_on_all_three_seats(recipe):
    assert steps_of((recipe,) * 3, 0)[-1].state.world.winner
