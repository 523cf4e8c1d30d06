"""What `sharp` sees coming, what it believes, and how it spends."""

from random import Random

import pytest

from insania.actions import Accuse, Bid, Done, Enrol, Go, PlayCard, Reveal, Slip, Stay
from insania.bots.foresight import belief, marches
from insania.bots.foresight.reach import bits, members, reach
from insania.bots.foresight.troops import chances_of_hits
from insania.components import FAITHFUL, HERETICS, LAST_TURN, SUPPORT_KEPT, Influence, Kind
from insania.france import POINTS
from insania.game import GAME
from insania.rules import bidding, father, routes, siege, victory
from insania.rules.figures import actions_for_sale, actions_left
from tests.insania.matches import steps_of
from tests.insania.positions import RULES, Position, at, new_game
from tests.insania.test_bots import choice, finish


def choices(game, times, seat=None):
    seat = RULES.to_act(game.state)[0] if seat is None else seat
    view, legal = game.view(seat), RULES.legal(game.state, seat)
    return [GAME.bot("sharp")(view, legal, Random(seed)) for seed in range(times)]


def can_take(world, figure, city):
    """Alone, with all the Actions that it can buy."""
    most = actions_left(world, figure) + actions_for_sale(world, figure)
    in_reach = city in routes.routes(routes.terrain(world, figure.side), figure, most)
    return in_reach and figure.value >= siege.resistance(world, city, figure.side)


def test_its_quick_reach_is_that_of_the_rules():
    rng = Random(0)
    for _ in range(200):
        stops, start, steps = frozenset(rng.sample(POINTS, 9)), rng.choice(POINTS), rng.randrange(7)
        land = routes.Terrain(stops, frozenset(), frozenset(), ())
        by_the_rules = {start, *routes.routes_from(land, start, None, steps)}
        assert set(members(reach(start, steps, bits(stops)))) == by_the_rules


@pytest.mark.parametrize("sixths", [2, 3, 5, 10, 37])
def test_its_dice_deal_as_many_hits_as_the_real_ones_on_average(sixths):
    assert sum(chances_of_hits(sixths)[1:]) == pytest.approx(sixths / 6)


def test_it_does_not_leave_a_city_to_an_enemy_in_reach():
    game = Position("soldier @ Paris; werewolf @ Clermont", turn=6, support=0)
    game.owning(FAITHFUL, "Orléans", "Reims")
    assert can_take(game.world, game["werewolf"], at("Orléans"))
    finish(game.during("actions"), "actions")
    assert not can_take(game.world, game["werewolf"], at("Orléans"))


def test_it_leads_a_wolf_to_bar_the_road_to_its_city():
    game = Position("knight @ Orléans; wolf @ Poitiers-Clermont 1", turn=4, support=0)
    game.holding(Influence.CALL).during("influence", 1)
    assert choice(game) == PlayCard(game.who("wolf"), Influence.CALL)
    game.play(choice(game)).play(choice(game))
    assert sum(can_take(game.world, game["knight"], at(c)) for c in ("Poitiers", "Clermont")) == 1


def test_it_carries_on_from_a_march_that_it_would_not_have_made():
    game = Position("soldier soldier @ Paris", support=0).during("actions")
    game.play(Go((game["soldier"].id,), at("Paris-Reims")))
    finish(game, "actions")
    assert {soldier.at for soldier in game.all("soldier")} == {at("Reims"), at("Orléans")}


def test_its_orders_do_not_depend_on_what_it_was_asked_before():
    steps = steps_of(("sharp", "gentle"), 0)
    marching = [s.state for s in steps[:-1] if s.state.world.task.stage == "actions"]
    for state in marching[:30]:
        game = Position()
        game.state = state
        remembered = choice(game)
        marches._plan.cache_clear()
        assert choice(game) == remembered


def test_its_guessed_worlds_look_to_its_seat_like_the_real_one():
    for step in steps_of(("sharp", "gentle"), 0)[:-1:7]:
        for seat in (0, 1):
            view = RULES.bot_view(step.state, seat)
            for guess in belief.worlds(view, 2, Random(0)):
                assert RULES.bot_view(guess, seat) == view
                assert guess.lair is None or guess.lair in father.suspects(view.world)
                assert len(guess.traps) == view.world.traps_set


def hunted(lair, traces=4):
    return Position("knight knight veteran @ Paris", lair=lair, traces=traces, turn=4)


def test_a_father_who_stays_is_believed_to_be_where_it_is_safe():
    world = hunted("Toulouse").world
    chances = belief.lairs(world)
    assert set(chances) == set(father.suspects(world))
    assert sum(chances.values()) == pytest.approx(1)
    assert chances[at("Toulouse")] > chances[at("Reims")]
    world.last_slipped = world.turn - 1
    assert len(set(belief.lairs(world).values())) == 1


def test_it_accuses_where_he_could_be_slain_and_otherwise_saves_its_traces():
    near = choice(hunted("Toulouse").during("search"))
    assert isinstance(near, Accuse)
    assert near.to not in (at("Toulouse"), at("Marseille"), at("Bordeaux"))
    assert choice(Position("peasant @ Paris", traces=4, hidden_wounds=3).during("search")) == Done()


def test_the_father_leaves_a_deadly_city_and_keeps_a_safe_one():
    assert set(choices(hunted("Reims", traces=9).during("hide", 1), 20)) == {Slip()}
    assert set(choices(hunted("Marseille", traces=9).during("hide", 1), 20)) == {Stay()}


def test_the_father_sometimes_moves_as_a_bluff():
    picks = choices(Position(turn=4).during("hide", 1), 100)
    assert 0 < picks.count(Slip()) < 20


def test_the_father_shows_himself_once_he_has_healed():
    game = Position("lycanthrope @ Clermont", hidden_wounds=6)
    assert choice(game.during("actions", 1)) != Reveal()
    game.world.hidden_wounds = 0
    assert choice(game) == Reveal()


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("turn", [1, 6])
def test_its_bids_vary(seat, turn):
    game = new_game()
    game.world.turn = turn
    assert len(set(choices(game, 40, seat))) > 1


@pytest.mark.parametrize("seat", [0, 1])
def test_no_opening_bid_can_be_counted_on(seat):
    bids = choices(new_game(), 100, seat)
    assert max(map(bids.count, bids)) <= 80


def test_it_bids_most_of_its_support_when_the_fathers_life_hangs_on_it():
    game = Position("knight knight @ Paris; father @ Reims", turn=6, support=20).during("")
    game["father"].wounds = 7
    for seat in (0, 1):
        assert all(bid.support > 10 for bid in choices(game, 10, seat))


@pytest.mark.parametrize(("side", "bid"), [(HERETICS, Bid(33)), (FAITHFUL, Bid(0))])
def test_far_behind_in_the_last_turn_it_stakes_its_support(side, bid):
    game = Position("soldier @ Paris", turn=LAST_TURN, support=33)
    game.owning(side, "Lyon", "Toulouse", "Bordeaux", "Marseille", "Rouen", "Orléans", "Reims")
    assert choice(game.owning(side, "Dijon")) == bid


def test_it_pays_to_guard_a_wide_lead_that_the_last_turn_could_undo():
    guards = "knight knight @ Rouen; veteran veteran @ Dijon"
    raiders = "leader werewolf lycanthrope @ Paris-Reims; werewolf werewolf @ Lyon-Clermont"
    game = Position(f"{guards}; {raiders}", turn=LAST_TURN, support=35, plague=False)
    game.owning(FAITHFUL, "Rouen", "Reims", "Orléans", "Lyon", "Dijon", "Nantes", "Marseille")
    game.owning(HERETICS, "Toulouse", "Bordeaux")
    assert victory.realm(game.world, FAITHFUL) - victory.realm(game.world, HERETICS) == 15
    richest = bidding.income(game.world, HERETICS) + 6 + SUPPORT_KEPT
    assert all(bid.support > richest for bid in choices(game, 3, 0))


@pytest.mark.parametrize("seat", [0, 1])
def test_it_keeps_nothing_back_when_the_first_move_decides_the_game(seat):
    rivals = "soldier @ Lyon-Marseille 2; lycanthrope @ Toulouse-Marseille 3"
    game = Position(rivals, turn=LAST_TURN, support=25)
    game.owning(FAITHFUL, "Lyon", "Clermont", "Dijon", "Bordeaux", "Nantes")
    game.owning(HERETICS, "Toulouse", "Rouen", "Orléans", "Reims")
    assert set(choices(game, 3, seat)) == {Bid(25)}


def test_it_enrols_with_support_that_it_could_not_keep():
    game = Position(turn=9, support=12, food=60)
    game.world.supply = dict.fromkeys(Kind, 0) | {Kind.PRIEST: 2}
    assert choice(game.during("enrol"), "sharp_1_0") == Done()
    assert choice(game) == Enrol(Kind.PRIEST)


@pytest.mark.long
def test_it_beats_the_rules_of_thumb_from_either_side():
    for bots, side in ((("sharp", "sharp_1_0"), FAITHFUL), (("sharp_1_0", "sharp"), HERETICS)):
        assert sum(steps_of(bots, seed)[-1].state.world.winner is side for seed in range(8)) >= 6
