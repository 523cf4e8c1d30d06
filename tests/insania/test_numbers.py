"""Each number on the board, checked by letting the rules play on."""

import json
from itertools import product
from math import prod
from random import Random

import pytest
from msgspec.structs import astuple

from games.testing import page_script
from insania import actions
from insania.board import chart, facts, larder, offers, race, risks, sums
from insania.board.reach import reach
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETICS,
    LAST_TURN,
    SIDE_OF_SEAT,
    Ally,
    Item,
    Kind,
    MoonCard,
    Side,
)
from insania.events import CityTaken, Fought, Moved, News
from insania.france import CITIES
from insania.rules import agenda, food, siege, turn, victory
from insania.rules.play import Play
from insania.state import Ending, Stage, Task
from tests.insania.matches import steps_of
from tests.insania.positions import RULES, Position, at

MATCHES = [("steady", "steady"), ("steady", "gentle", "steady"), ("gentle", "steady")]


@pytest.fixture(scope="module")
def states():
    played = [steps_of(bots, seed) for seed in range(2) for bots in MATCHES]
    return [step.state for steps in played for step in steps[:-1]]


def going_on(state, keep):
    """Up to the next decision, with only those of this turn's tasks that pass."""
    play = Play(state, Random(0))
    play.world.agenda = [*filter(keep, play.world.agenda), Task(Stage.BID, 0)]
    play.world.has_bid = ()
    agenda.advance(play)
    return play


def next_turn(state):
    play = Play(state, Random(0))
    play.world.turn, play.world.turns_conquered = 1, 0
    turn.end(play, 0)
    play.world.dominant, play.world.moon = FAITHFUL, MoonCard.QUIET
    play.world.ally = play.world.storm = None
    play.world.agenda = [task for side in Side for task in turn._turn_of(play.world, side)]
    return play.state


def goals(state, figure):
    legal = RULES.legal(state, figure.seat)
    return {go.to for go in legal if isinstance(go, actions.Go) and go.who == (figure.id,)}


@pytest.mark.long
def test_a_march_takes_the_route_and_the_actions_that_are_shown(states):
    marches = 0
    for state in states[::3]:
        seat, calm = state.world.task.seat, state.copy()
        calm.traps = frozenset()
        if calm.world.epidemic or state.world.task.stage is Stage.BID:
            continue
        for go in [a for a in RULES.legal(calm, seat) if isinstance(a, actions.Go)][::5]:
            step = RULES.apply(calm, seat, go, Random(0))
            moves = [event for event in step.events if isinstance(event, Moved)]
            for number in go.who if go.to != calm.world.figures[go.who[0]].at else ():
                before = calm.world.figures[number]
                way = reach(calm.world, before).ways[go.to]
                assert way.path == next(move.path for move in moves if number in move.figures)
                if step.state.world.task.stage is state.world.task.stage is Stage.ACTIONS:
                    assert way.cost == step.state.world.figures[number].spent - before.spent
                marches += 1
    assert marches > 300


@pytest.mark.long
def test_an_enemy_gets_just_as_far_as_is_shown_with_its_own_actions_and_with_bought_ones(states):
    checked = set()
    for state in states[::11]:
        for figure in state.world.figures.values():
            if figure.kind is Kind.WOLF or figure.settled or figure.id in state.world.in_hand:
                continue
            own, ways = reach(state.world, figure)
            march = Task(Stage.ACTIONS, figure.seat)
            is_due = any((t.stage, t.seat) == (march.stage, march.seat) for t in state.world.agenda)
            fed = (state if is_due else next_turn(state)).copy()
            fed.world.food, fed.support[figure.side] = 99, 9
            if figure.side is HERETICS:
                fed.world.cards_held, fed.influence = 0, ()

            def keep(task, figure=figure):
                if task.stage is Stage.REST:
                    return SIDE_OF_SEAT[task.seat] is figure.side
                return task.stage is Stage.ACTIONS and task.seat == figure.seat

            later = going_on(fed, keep).state
            if later.world.task.stage is not Stage.ACTIONS:
                assert not ways
                continue
            assert goals(later, figure) == {to for to, way in ways.items() if way.cost <= own}
            while (hurry := actions.Hurry((figure.id,))) in RULES.legal(later, figure.seat):
                later = RULES.apply(later, figure.seat, hurry, Random(0)).state
            assert goals(later, figure) == set(ways)
            checked.add((figure.side, is_due))
    assert len(checked) == 4


def test_the_page_reads_back_the_routes_that_were_spelled_for_it(states):
    spelled, routes = [], []
    for state in states[::40]:
        view = RULES.view(state, None)
        known = json.loads(facts.facts(view, *chart.pieces(state.world, ()), ()))
        for number, *_rest, way, _left in known["figures"]:
            ways = reach(state.world, state.world.figures[number]).ways
            spelled.append(known["ways"][way])
            routes.append([{"cost": way.cost, "path": list(way.path)} for way in ways.values()])
    assert page_script.call("insania/facts.js", "waysIn", spelled) == routes


def brawl(rng):
    """Few enough dice that every throw can be tried."""
    humans = rng.choices(["peasant", "soldier", "veteran", "knight", "priest"], k=rng.randint(1, 2))
    beasts = rng.sample(["wolf", "wolf", "lycanthrope", "leader", "malombre", "father"], 2)
    game = Position(f"{' '.join(humans + beasts)} @ Reims", turn=rng.choice([1, 6]))
    game.world.ally, game.world.dominant = (
        rng.choice([None, Ally.MERCENARY]),
        rng.choice(list(Side)),
    )
    for figure in game.world.figures.values():
        figure.wounds = rng.randrange(figure.character.health)
        if figure.side is FAITHFUL:
            figure.items = tuple(rng.sample([Item.SHIELD, Item.SILVER, Item.POTION], 2))
    return game.during("combat")


def fallen(state, pips, choose):
    game = Position()
    game.state = state
    game.play(actions.Attack(at("Reims")), dice=pips)
    dead = {death.figure for death in game.news(News.DIED)}
    while not game.world.ending and game.stage is Stage.STRIKE:
        game.play(choose([a for a in game.legal if isinstance(a, actions.Strike) and not a.once]))
        dead |= {death.figure for death in game.news(News.DIED)}
    return dead, game


@pytest.mark.parametrize("seed", range(24))
def test_the_odds_of_a_fight_are_those_of_every_throw_played_out(seed):
    state = brawl(Random(seed)).state
    (roll,) = fallen(state, (), min)[1].told(Fought)
    for side in Side:
        front = risks.front(state.world, at("Reims"), side)
        dice, aim = roll.dice[FOE[side]], front.risks[-1][0].id
        own = roll.dice[side]
        assert front.dice == (sum(not d.special for d in own), sum(d.special for d in own))
        assert front.mean_hits == pytest.approx(sum(1 / 2 if d.special else 1 / 3 for d in own))
        chances, aimed = dict.fromkeys((figure.id for figure, _risk in front.risks), 0.0), 0.0
        for pips in product((1, 6), repeat=len(dice)):
            faces = zip(dice, pips, strict=True)
            weight = prod(1 / 2 if d.special else 1 / 3 if n == 6 else 2 / 3 for d, n in faces)
            throw = (*[1] * len(own), *pips) if side is FAITHFUL else pips
            for number in fallen(state, throw, lambda strikes: strikes[0])[0]:
                chances[number] += weight
            if front.if_aimed_at is not None:
                aimed += weight * (aim in fallen(state, throw, lambda strikes: strikes[-1])[0])
        assert [risk for _figure, risk in front.risks] == pytest.approx(list(chances.values()))
        assert (front.if_aimed_at or 0) == pytest.approx(aimed)


def test_only_what_is_certain_reads_as_none_or_all():
    assert [risks.percent(p) for p in (0, 0.001, 0.504, 0.999, 1)] == [0, 1, 50, 99, 100]


def test_a_sieges_items_add_up_and_its_verdict_is_that_of_the_rules(states):
    verdicts = set()
    for state in states[::2]:
        world = state.world
        for town in chart.towns(world):
            if town.owner:
                assert town.resistance == siege.resistance(world, town.point, FOE[town.owner])
                assert town.resistance == sum(sums.defences(world, town.point, FOE[town.owner]))
        for each in sums.reckonings(RULES.view(state, None)):
            trial, seat = state.copy(), world.captain(each.side)
            trial.support[each.side] = 0
            trial.world.agenda.insert(0, Task(Stage.SIEGE, seat))
            assert each.falls == (actions.Besiege(each.city) in RULES.legal(trial, seat))
            play = Play(trial, Random(0))
            siege.besiege(play, seat, actions.Besiege(each.city))
            taken = next(event for event in play.events if isinstance(event, CityTaken))
            assert (each.value.total, each.resistance.total) == (taken.strength, taken.resistance)
            verdicts.add(each.falls)
    assert verdicts == {True, False}


def test_a_lycanthrope_counts_in_the_siege_of_a_large_city():
    game = Position("leader lycanthrope lycanthrope witch peasant @ Paris; wolf @ Paris-Rouen")
    (each,) = sums.reckonings(game.view(1))
    assert [str(sum).replace("\xa0", " ") for sum in (each.value, each.resistance)] == [
        "Value 12 = Lycanthrope 2×3 + Pack Leader 5 + Witch 0 + Wolves next door 1",
        "Resistance 7 = Population 5 + held 1 + defenders 1",
    ]


def test_the_food_lasts_as_long_as_is_forecast(states):
    outlooks = set()
    for state in states[::5]:
        told, play = larder.forecast(state.world), Play(state, Random(0))
        world, harvests, meals = play.world, [], 0
        for recruit in [r for r in world.recruits if SIDE_OF_SEAT[r.seat] is FAITHFUL]:
            agenda.recruits.arrive(play, recruit.seat, actions.Arrive(0))
        ahead = [t.stage for t in world.agenda if SIDE_OF_SEAT[t.seat] is FAITHFUL]
        for stage in [*ahead, *[Stage.NIGHTFALL, Stage.REST, Stage.HARVEST] * 80]:
            if stage is Stage.NIGHTFALL:
                world.moon = world.ally = world.storm = None
            elif stage is Stage.HARVEST:
                before = world.food
                food.harvest(play, 0)
                harvests.append(world.food - before)
            elif stage is Stage.REST:
                food.feed(play)
                if any(getattr(event, "what", None) is News.HUNGRY for event in play.events):
                    break
                meals += 1
                play.events.clear()
        else:
            meals = None
        assert told.meals == meals
        assert harvests[:1] in ([], [told.harvest])
        outlooks.add(meals and 1)
    assert outlooks == {None, 0, 1}


@pytest.mark.parametrize(("side", "harvest"), [(FAITHFUL, 6), (HERETICS, 4)])
def test_the_forecast_counts_the_merchant(side, harvest):
    game = Position("peasant knight @ Paris", ally=Ally.MERCHANT, dominant=side, food=0)
    game["peasant"].settled = True
    assert larder.forecast(game.during("actions harvest").world) == (harvest, 2, None)


@pytest.mark.parametrize("wounds", range(10))
def test_the_fathers_card_shows_what_his_wounds_leave(wounds):
    hidden = Position(hidden_wounds=wounds).world
    action, combat, health, value = astuple(facts.standing(hidden, race.the_father(hidden)))
    game = Position("father peasant @ Reims")
    game["father"].wounds = wounds
    (roll,) = game.during("combat", 1).play(actions.Attack(at("Reims"))).told(Fought)
    assert (combat, health) == (len(roll.dice[HERETICS]), CHARACTERS[Kind.FATHER].health - wounds)
    assert value == siege.siege_of(game.world, at("Reims"), HERETICS).strength
    game = Position("father @ Toulouse")
    game["father"].wounds = wounds
    on_the_road = {"Toulouse-Marseille 1", "Toulouse-Marseille 2", "Toulouse-Marseille 3"}
    assert action == len(game.during("actions", 1).reach("father") & {*on_the_road, "Marseille"})


def test_a_card_has_a_reason_against_it_just_when_it_cannot_be_had(states):
    reasons = set()
    for state in states:
        seat = RULES.to_act(state)[0]
        view, legal = RULES.view(state, seat), RULES.legal(state, seat)
        for offer in offers.offers(view, legal):
            ((name, value),) = offer.fields.items()
            assert bool(offer.why_not) != any(getattr(a, name, None) == value for a in legal)
            reasons.add((state.world.task.stage, bool(offer.why_not)))
    assert reasons >= {*product([Stage.ALLY, Stage.ENROL], [True, False])}


@pytest.mark.parametrize("seed", range(12))
def test_the_market_says_why_each_character_cannot_buy_an_item(seed):
    rng = Random(seed)
    crowd = "; ".join(f"{kind} @ {rng.choice(CITIES[:9]).name}" for kind in ("forester", "knight"))
    game = Position(crowd, ally=Ally.MERCHANT, support=rng.randrange(5))
    game["knight"].items = (rng.choice([Item.SHIELD, Item.POTION, Item.SWORD]),)
    view = game.during("market").view(0)
    for figure, item in product(offers.shoppers(game.world), Item):
        is_sold = actions.Buy((figure.id,), item) in game.legal
        assert bool(offers.why_not_for(view, figure, item)) != is_sold
    on_sale = {buy.item for buy in game.legal if isinstance(buy, actions.Buy)}
    assert {o.picture for o in offers.offers(view, game.legal) if not o.why_not} == on_sale


def test_a_way_to_win_is_full_just_when_it_would_win(states):
    ends = set()
    for state in states[::4]:
        (_hunt, lead), (conquest, tie, _slaughter) = race.ways(state.world).values()
        play = Play(state, Random(0))
        play.world.turn, play.world.turns_conquered = LAST_TURN, 1
        victory.check_at_nightfall(play)
        assert (conquest.done == conquest.needed) == (play.world.ending is Ending.CONQUEST)
        assert (lead.done == lead.needed) == (play.world.winner is FAITHFUL)
        assert (tie.done == tie.needed) == (play.world.winner is HERETICS)
        ends.add(play.world.winner)
    assert ends == set(Side)
