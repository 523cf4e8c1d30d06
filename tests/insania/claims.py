"""What each reason claims, tried by making its move on the true state."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from insania import actions
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETICS,
    SIDE_OF_SEAT,
    WEREWOLVES,
    Item,
    Kind,
    MoonCard,
)
from insania.events import Fought
from insania.france import CITIES, DISTANCE, POINTS, name_of
from insania.game import GAME
from insania.reasons.council import Why as Council
from insania.reasons.deeds import Why as Deeds
from insania.reasons.hunt import Why as Hunt
from insania.reasons.war import Why as War
from insania.rules import agenda, bidding, combat, food, movement, plague, rest, siege
from insania.rules.figures import actions_left, can_act, summon
from insania.rules.play import Play
from insania.state import Stage, State, Task
from insania.words.names import ALLIES, INFLUENCES, SUBJECTS

POINT_NAMED = {name_of(point): point for point in POINTS}
KINDS = [*Council, *War, *Deeds, *Hunt]


class Lucky(Random):
    """Nobody catches the plague."""

    def choice(self, among):
        return among[0]


def made(state, seat, action):
    """The move alone, without the steps that would follow by themselves, and with no trap met."""
    play = Play(state, Lucky())
    if isinstance(action, actions.Go):
        play.state.traps = frozenset()
    agenda.decide(play, seat, action)
    return play


@dataclass
class Trial:
    said: object
    state: State
    seat: int
    action: object

    def __post_init__(self):
        self.old, self.side = self.state.world, SIDE_OF_SEAT[self.seat]
        self.place = POINT_NAMED.get(getattr(self.said, "place", None))

    @cached_property
    def after(self):
        return made(self.state, self.seat, self.action).state

    @property
    def new(self):
        return self.after.world

    @property
    def purse(self):
        return self.state.support[self.side]

    @property
    def left(self):
        return self.after.support[self.side]

    @property
    def number(self):
        return getattr(self.action, "target", None) or self.action.who[0]

    @property
    def was(self):
        return self.old.figures[self.number]

    @property
    def now(self):
        return self.new.figures[self.number]

    def is_wanted(self, city):
        return self.old.is_city(city) and self.old.owners.get(city) is not self.side

    def holds(self, kind):
        return any(f.kind is kind and f.at == self.place for f in self.old.figures.values())

    def then(self, chore, state=None):
        play = Play(state or self.after, Lucky())
        chore(play, self.seat)
        return play.world

    def dice(self):
        """As they are rolled when a fight breaks out there."""
        play = Play(self.state if isinstance(self.action, actions.Attack) else self.after, Lucky())
        combat._fight(play, self.side, self.place)
        (fought,) = (event for event in play.events if isinstance(event, Fought))
        return tuple(len(fought.dice[side]) for side in (self.side, FOE[self.side]))

    def can_take(self, state):
        return actions.Besiege(self.place) in siege.choices(state, self.seat)

    def reaches(self, state):
        return actions.Go(self.action.who, self.place) in movement.marches(state.world, self.seat)

    def fair_harvest(self, world):
        fair = world.copy()
        fair.ally, fair.moon, fair.storm = None, MoonCard.QUIET, None
        return food.production(fair)

    def suspects(self):
        ruled_out = {*self.old.ruins, *self.old.searched, *self.old.cities_of(FAITHFUL)}
        cities = set(range(len(CITIES))) - ruled_out - self.old.cleared
        assert self.state.lair in cities
        return cities


def check_council(why, t, said):
    match why:
        case Council.NO_BID | Council.BIDS | Council.OUTBIDS:
            bid = getattr(said, "bid", 0)
            assert why is not Council.OUTBIDS or bid > said.last == t.old.last_bids[FOE[t.side]]
            state = t.state.copy()
            state.bids, state.world.has_bid = {FOE[t.side]: max(0, bid - 1)}, (FOE[t.side],)
            after = made(state, t.seat, t.action).state if bid else t.after
            assert after.support[t.side] == (said.left if bid else said.purse)
            assert not bid or after.world.dominant is t.side
        case Council.MARKET | Council.KEEP_SUPPORT:
            assert said.purse == t.left
        case Council.FARMER:
            assert food.can_settle(t.new, summon(t.new, Kind.PEASANT, t.seat, t.place))
        case Council.BESIEGER:
            before = siege.siege_of(t.new, t.place, t.side).strength
            summon(t.new, t.action.kind, t.seat, t.place)
            now = siege.siege_of(t.new, t.place, t.side)
            assert t.is_wanted(t.place)
            assert (now.led, now.strength - before) == (True, said.value)
        case Council.TRACKER:
            assert t.then(rest.rest).traces == t.new.traces
            summon(t.new, t.action.kind, t.seat, 0)
            t.new.food = 99
            assert t.then(rest.rest).traces == t.new.traces + 1
        case Council.USE_IT:
            assert (said.purse, said.cost) == (t.purse, t.purse - t.left)
        case Council.RECRUIT:
            assert said.left == t.left
        case Council.READY:
            t.after.support[t.side] = 0
            assert t.can_take(t.after)
        case Council.FACING | Council.NO_FIGHT:
            assert (said.own, said.other) == t.dice()
        case Council.KEEP_TRACES:
            assert said.count == t.new.traces
        case Council.KEEP_CARDS:
            assert said.count == len(t.after.influence)
        case Council.SPENT:
            legal = GAME.rules.legal(t.state, t.seat)
            assert said.purse == t.purse
            assert not any(isinstance(action, actions.Enrol) for action in legal)
        case Council.CARRY_OVER:
            play = Play(t.after, Lucky())
            bidding.gain_support(play)
            assert said.left == play.state.support[t.side] - bidding.income(t.new, t.side) - 1
        case _:
            check_ally(why, t, said)


def check_ally(why, t, said):
    match why:
        case Council.SAILS:
            assert t.place in movement.terrain(t.new, t.side).open_ports
            assert t.is_wanted(t.place)
        case Council.BLOCKADES | Council.SPOILS:
            t.new.figures = {f.id: f for f in t.new.troop(t.place, FAITHFUL)}
            t.new.moon = t.new.storm = None
            lost = t.fair_harvest(t.new) - food.production(t.new)
            assert lost == (1 if why is Council.SPOILS else t.old.population(t.place))
        case Council.ROBS:
            assert said.count == len(t.state.influence) == len(t.after.influence) + 1
        case Council.SPIES:
            assert said.last == t.old.last_bids[FAITHFUL]
            assert FAITHFUL in GAME.rules.view(t.after, t.seat).support
        case Council.ARMS:
            army, enemies = t.new.army(t.side), t.new.army(FOE[t.side])
            gaps = [(DISTANCE[own.at][it.at], it.at) for own in army for it in enemies]
            assert not army or (min(gaps)[0], t.place) in gaps
            assert not army or combat.bonus_dice(t.new, army) == combat.bonus_dice(t.old, army) + 1
        case Council.MENDS:
            plain, helped = (
                t.then(rest.rest, well_fed(t.state)),
                t.then(rest.rest, well_fed(t.after)),
            )
            there = [f.id for f in t.old.troop(t.place, t.side)]
            assert any(helped.figures[n].wounds < plain.figures[n].wounds for n in there)
        case Council.MENDS_FATHER:
            assert said.count == t.old.hidden_wounds == t.then(rest.rest).hidden_wounds + 2
        case Council.WATCHES:
            play = Play(t.after, Lucky())
            (witch,) = (f for f in play.world.troop(t.place, HERETICS) if f.kind is Kind.WITCH)
            movement.spend_action(play, witch)
            assert play.world.traces == t.old.traces + 1
        case Council.ARRESTS:
            there = t.old.troop(t.place, FAITHFUL)
            assert any(can_act(t.old, f) and not can_act(t.new, f) for f in there)
        case Council.BUILDS:
            assert (siege.engine_power(t.new, t.side), t.is_wanted(t.place)) == (4, True)
        case _:
            assert (why, said.ally, t.left) == (Council.IDLE_ALLY, ALLIES[t.action.ally], t.purse)


def check_war(why, t, said):
    to = getattr(t.action, "to", None)
    if isinstance(t.action, actions.Go):
        assert t.now.at == to
    match why:
        case War.FIELD:
            farmer = summon(t.new, Kind.PEASANT, t.seat, to)
            assert (t.place, food.can_settle(t.new, farmer)) == (to, True)
            farmer.settled = True
            assert said.food == t.fair_harvest(t.new) - t.fair_harvest(t.old)
        case War.TAKES | War.GATHERS:
            (it,) = (each for each in siege.sieges(t.new, t.side) if each.city == t.place == to)
            assert (said.own, said.other) == (it.strength, it.resistance)
            t.after.support[t.side] = 0
            assert t.can_take(t.after) == (why is War.TAKES)
        case War.MEETS | War.STRONGER | War.FIGHTS:
            assert (said.own, said.other, t.place) == (*t.dice(), to)
            assert why is not War.STRONGER or said.own > said.other
        case War.GUARDS:
            old, new = (siege.siege_of(it, t.place, FOE[t.side]) for it in (t.old, t.new))
            assert said.old == old.resistance < said.new == new.resistance
            assert t.old.owners[t.place] is t.side
        case War.BARS:
            assert (t.old.owners[t.place], DISTANCE[to][t.place]) == (t.side, 1)
            assert to in movement.terrain(t.new, FOE[t.side]).stops
        case War.PROWLS:
            strength = siege.siege_of(t.new, t.place, t.side).strength
            for number in t.action.who:
                del t.new.figures[number]
            assert said.count == strength - siege.siege_of(t.new, t.place, t.side).strength
            assert t.is_wanted(t.place)
        case War.IN_REACH:
            t.new.tokens = dict.fromkeys(t.new.tokens, 1)
            t.now.spent, t.new.agenda = 0, [Task(Stage.ACTIONS, t.seat)]
            assert actions.CharmCity((t.number,), t.place) in agenda.choices(t.after, t.seat)
        case War.HUNTS | War.NEARS:
            assert said.old == DISTANCE[t.was.at][t.place] > said.new == DISTANCE[to][t.place]
            assert t.holds(Kind.FATHER) if why is War.HUNTS else t.is_wanted(t.place)
        case War.ESCAPES:
            enemies = t.old.held_against(t.side)
            old, new = (min(DISTANCE[at][it] for it in enemies) for at in (t.was.at, to))
            assert said.old == old < said.new == new
        case War.HOMEWARD | War.FRONT:
            cities = [it for it in t.old.cities() if t.is_wanted(it) == (why is War.FRONT)]
            if why is War.HOMEWARD:
                assert t.old.owners[t.place] is t.side
            assert t.place in cities
            assert said.steps == DISTANCE[to][t.place] == min(DISTANCE[to][it] for it in cities)
        case War.ALL_HELD:
            assert (t.old.cities_of(t.side), t.place) == (t.old.cities(), to)
        case War.REACHES:
            assert (t.reaches(t.state), t.reaches(t.after), t.purse - t.left) == (False, True, 1)
        case War.REACHES_LATER:
            assert t.action in movement.hurries(made_rich(t.after), t.seat)
            twice = made(t.after, t.seat, t.action).state
            assert (t.reaches(t.after), t.reaches(twice)) == (False, True)
        case War.HURRIES:
            assert (said.count, t.purse - t.left) == (actions_left(t.new, t.now), 1)
        case War.FELLS:
            assert t.number not in t.new.figures
        case War.WOUNDS:
            assert (said.new, said.health) == (t.now.life, t.now.life + t.now.wounds)
        case _:
            held = [
                sum(CITIES[c].population for c in it.cities_of(t.side)) for it in (t.old, t.new)
            ]
            assert (why, [said.old, said.new], t.place) == (War.CONQUERS, held, to)


def well_fed(state):
    fed = state.copy()
    fed.world.food = 99
    return fed


def made_rich(state):
    rich = state.copy()
    rich.support = dict.fromkeys(rich.support, 9)
    return rich


def check_deeds(why, t, said):
    match why:
        case Deeds.FEEDS:
            assert said.food == t.fair_harvest(t.new) - t.fair_harvest(t.old)
            coming = [it for it in t.new.recruits if CHARACTERS[it.kind].side is FAITHFUL]
            assert (said.need, t.place) == (len(t.new.army(FAITHFUL)) + len(coming), t.now.at)
        case Deeds.BLESSES | Deeds.CURSES:
            assert (said.old, said.new) == (t.old.population(t.place), t.new.population(t.place))
            assert (said.new > said.old) == (why is Deeds.BLESSES)
        case Deeds.MORE_DICE | Deeds.FEWER_DICE:
            dice = sum(combat.dice_of(t.old, t.was)), sum(combat.dice_of(t.new, t.now))
            assert (said.old, said.new, t.place) == (*dice, t.now.at)
            assert said.new > said.old if why is Deeds.MORE_DICE else said.new < said.old
        case Deeds.HEALS:
            assert said.old == t.was.life < said.new == t.now.life
        case Deeds.DELAYS:
            assert t.place == t.old.epidemic.road[-1]
            gone = t.old.epidemic.infected - t.new.epidemic.infected
            assert gone or (t.new.wards - t.old.wards) & set(t.old.epidemic.road)
        case Deeds.PROTECTS:
            play = Play(t.after, Lucky())
            play.world.epidemic, play.world.spared = None, frozenset(POINTS) - {t.place}
            plague.break_out(play)
            assert play.world.epidemic is None
        case Deeds.SILVER:
            assert Item.SILVER in t.now.items
            assert said.count == sum(f.kind in WEREWOLVES for f in t.old.army(HERETICS))
        case Deeds.SHIELD | Deeds.POTION:
            assert (t.now.items[-1].name, said.life) == (why.name, t.now.life)
        case Deeds.BIBLE | Deeds.TRAP:
            assert (t.now.items[-1].name, t.place) == (why.name, t.now.at)
        case Deeds.SNARES | Deeds.LIES_IN_WAIT:
            assert t.after.traps - t.state.traps == {t.place}
            gaps = [DISTANCE[t.place][it.at] for it in t.old.army(HERETICS)]
            assert getattr(said, "steps", None) == min(gaps, default=None)
        case _:
            play = Play(t.after, Lucky())
            plague._mature(play, t.new.epidemic)
            assert t.place in play.world.ruins - t.old.ruins
            assert said.count == CITIES[t.place].population
            assert (t.place in t.old.cities_of(FAITHFUL)) == (why is Deeds.RAVAGES)


def check_hunt(why, t, said):
    match why:
        case Hunt.CORNERED:
            assert t.suspects() == {t.place}
        case Hunt.NARROWS:
            assert (said.count, len(t.new.searched - t.old.searched)) == (len(t.suspects()), 1)
        case Hunt.SUSPECT:
            assert said.count == len(t.suspects())
            assert t.action.to == t.place in t.suspects()
        case Hunt.STAYS:
            assert (said.count, t.new.traces) == (len(t.suspects()), t.old.traces)
        case Hunt.SLIPS:
            assert (said.count, t.new.searched) == (len(t.suspects()), frozenset())
        case Hunt.STEPS_OUT:
            (father,) = (f for f in t.new.figures.values() if f.kind is Kind.FATHER)
            assert (t.place, said.life, said.health) == (father.at, father.life, 10)
        case Hunt.GROWS:
            assert said.count == sum(f.kind is Kind.WOLF for f in t.new.troop(t.place, HERETICS))
        case Hunt.LEADS | Hunt.HUNTS:
            assert (t.new.task.stage, t.now.at) == (Stage.LEAD, t.place)
            more = combat.bonus_dice(t.new, [t.now]) - combat.bonus_dice(t.old, [t.was])
            assert more == (why is Hunt.HUNTS)
        case _:
            kept = [INFLUENCES[card] for card in t.after.influence]
            assert kept.count(said.card) == getattr(said, "count", 1) - 1


def check(why, said, state, seat, action):
    trial = Trial(said, state, seat, action)
    if hasattr(said, "who"):
        assert said.who == SUBJECTS[getattr(action, "kind", None) or trial.was.kind]
    checks = {Council: check_council, War: check_war, Deeds: check_deeds, Hunt: check_hunt}
    checks[type(why)](why, trial, said)
