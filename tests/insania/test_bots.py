from collections import Counter
from random import Random

import pytest

from games.engine import Record
from insania.actions import Attack, Besiege, Bid, Done, Go, Reveal, Settle, Strike
from insania.components import FAITHFUL, HERETICS
from insania.game import GAME
from tests.insania.matches import steps_of
from tests.insania.positions import RULES, Position, at, new_game


def choice(game, bot="sharp"):
    seat = RULES.to_act(game.state)[0]
    return GAME.bot(bot)(game.view(seat), game.legal, Random(0))


def finish(game, stage):
    while game.stage == stage:
        game.play(choice(game))
    return game


def wins(bots, games):
    return Counter(steps_of(bots, seed)[-1].state.world.winner for seed in range(games))


@pytest.mark.long
@pytest.mark.parametrize("other", ["random", "gentle"])
def test_sharp_beats_the_others_from_either_side(other):
    assert wins(("sharp", other), 4)[FAITHFUL] >= 3
    assert wins((other, "sharp"), 4)[HERETICS] >= 3


@pytest.mark.parametrize("bot", ["gentle", "sharp"])
def test_a_bot_settles_a_peasant_and_takes_a_city_when_it_can(bot):
    assert isinstance(choice(Position("peasant @ Paris").during("actions"), bot), Settle)
    assert choice(Position("soldier @ Reims").during("siege"), bot) == Besiege(at("Reims"))


def test_sharp_sends_two_soldiers_to_two_cities():
    game = finish(Position("soldier soldier @ Paris", support=0).during("actions"), "actions")
    assert {soldier.at for soldier in game.all("soldier")} == {at("Reims"), at("Orléans")}


def test_sharp_buys_actions_to_reach_a_weak_father_and_strikes_him_first():
    game = Position("knight veteran @ Paris; father wolf @ Paris-Dijon 3")
    game["father"].wounds = 8
    finish(game.during("actions combat"), "actions")
    assert choice(game) == Attack(at("Paris-Dijon 3"))
    assert choice(game.play(choice(game), dice=[6, 6])) == Strike(game["father"].id)


def test_sharp_starts_no_hopeless_fight():
    assert choice(Position("peasant leader @ Paris-Reims").during("combat")) == Done()


def test_sharp_leads_a_wounded_father_away_from_knights():
    game = Position("knight knight @ Lyon-Dijon 2; father @ Clermont")
    game["father"].wounds = 4
    assert isinstance(choice(game.during("actions", 1)), Go)
    assert finish(game, "actions")["father"].at not in (at("Lyon"), at("Lyon-Clermont"))


@pytest.mark.parametrize("turn", [1, 12])
def test_the_rules_of_thumb_bid_nothing_when_they_want_the_last_word(turn):
    game = new_game()
    game.world.turn = turn
    assert choice(game, "sharp_1_0") == Bid(0)


def test_the_sparring_partners_follow_their_recipes():
    third_turn = new_game()
    third_turn.world.turn = 3
    assert choice(third_turn, "bids_nothing") == Bid(0) != choice(third_turn, "sharp_1_0")
    first_turn = new_game().during("actions", 1)
    assert choice(first_turn, "reveals_at_once") == Reveal() != choice(first_turn, "sharp_1_0")


def test_self_play_reports_endings_and_what_was_used():
    steps = steps_of(("sharp", "gentle"), 0)
    last, events = steps[-1].state, [event for step in steps for event in step.events]
    report = GAME.stats.report(GAME.stats.count(Record(last, events, RULES.outcome(last))), 1)
    assert list(report["endings"]) == [
        "father_slain",
        "conquest",
        "faithful_destroyed",
        "last_turn",
    ]
    assert report["endings"][last.world.ending] == sum(report["endings"].values()) == 1
    assert report["mean_turns"] == last.world.turn
    assert report["used"]["siege"] == report["used"]["characters"]["knight"] == 1
