"""What the enemy can do next: who can get where, and what that would cost us."""

from math import exp
from typing import NamedTuple

from insania.bots.foresight.reach import Points, bits, members, reach
from insania.bots.foresight.troops import Muster, Troop, chance_to_take, toll
from insania.bots.foresight.weights import DEATH, WEIGHTS
from insania.components import (
    ACCUSATION_COST,
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETIC_SEAT,
    HERETICS,
    LAST_TURN,
    LIMPS_FROM,
    MOST_HURRY,
    Kind,
    Side,
)
from insania.france import CITIES, POINTS, Point
from insania.rules import siege
from insania.state import Figure, State, World

NOT_YET = -1
"""Where a recruit stands."""
RICH = 10
"""The Support from which the enemy is expected to buy all the Actions that he needs."""


class Blow(NamedTuple):
    loss: float
    population: float
    crew: Troop
    """Those whom it keeps busy."""


NO_BLOW = Blow(0.0, 0.0, 0)


def ramp(lead: float) -> float:
    """From 0 to 1, and a half where nobody leads."""
    return 1 / (1 + exp(-max(-30.0, lead)))


def prize(world: World, city: Point) -> float:
    """A city's Population, or less if the plague is about to destroy it."""
    plague = world.epidemic
    doomed = plague and city in plague.road and world.turn < LAST_TURN - 1
    return CITIES[city].population * (0.6 if doomed else 1.0)


def father_in_person(world: World, lair: Point) -> Figure:
    return Figure(0, Kind.FATHER, HERETICS, HERETIC_SEAT, lair, wounds=world.hidden_wounds or 0)


class Reply:
    def __init__(self, state: State, side: Side, ours: Muster) -> None:
        """The enemy's secrets in `state` are a guess."""
        world, foe = state.world, FOE[side]
        self.world, self.ours, self.weights = world, ours, WEIGHTS[side]
        standing = world.army(foe)
        coming = [
            Figure(0, recruit.kind, foe, recruit.seat, NOT_YET)
            for recruit in world.recruits
            if CHARACTERS[recruit.kind].side is foe
        ]
        if side is FAITHFUL and state.lair is not None and (world.hidden_wounds or 0) < LIMPS_FROM:
            coming.append(father_in_person(world, state.lair))
        self.theirs = Muster(world, foe, standing + coming, now=world.dominant is foe)
        self.hosts: dict[Point, Troop] = {}
        self.parties: dict[tuple[Point, int, Point | None], Troop] = {}
        self.wolves = 0
        hurry = min(MOST_HURRY, 1 + state.support[foe] // RICH)
        for place, figure in enumerate(self.theirs.figures):
            if figure.id:
                self.hosts[figure.at] = self.hosts.get(figure.at, 0) | 1 << place
            if not figure.settled:
                way_out = figure.came_from if world.owners.get(figure.at) is side else None
                party = (figure.at, _pace(figure, hurry), way_out)
                self.parties[party] = self.parties.get(party, 0) | 1 << place
            self.wolves |= (figure.kind is Kind.WOLF) << place
        self.gates = bits(world.cities_of(foe))
        self.zone = 0
        for _, points in self._ranges(0):
            self.zone |= points
        self.walls = {c: (world.population(c) + 1, siege.size_of(world, c)) for c in world.cities()}
        self.weight = self.weights.reply if world.dominant is side else self.weights.late_reply
        self.lair = state.lair if side is HERETICS else None
        self.watched = 0 if self.lair is None else 1 << self.lair
        self._at_the_lair: dict[Troop, float] = {0: 0.0}
        self.last = world.turn == LAST_TURN
        self._comers: dict[Points, list[Troop]] = {}
        self._blows: dict[tuple[Point, Troop, Troop, bool], Blow] = {}

    def _ranges(self, stops: Points) -> list[tuple[Troop, Points]]:
        ranges = []
        for (start, steps, way_out), troop in self.parties.items():
            if start == NOT_YET:
                points = 0
                for gate in members(self.gates & ~stops):
                    points |= reach(gate, steps, stops)
            else:
                points = reach(start, steps, stops, way_out)
            ranges.append((troop, points))
        return ranges

    def comers(self, stops: Points) -> list[Troop]:
        """For each of `stops`, which are our cities and posts, the enemies who can get there."""
        stops &= self.zone
        if found := self._comers.get(stops):
            return found
        found = self._comers[stops] = [0] * len(POINTS)
        for troop, points in self._ranges(stops):
            for point in members(points & (stops | self.watched)):
                found[point] |= troop
        return found

    def at_the_lair(self, comers: list[Troop], slain: Troop) -> float:
        """What the hidden Father risks, if an Accusation finds him."""
        if self.lair is None:
            return 0.0
        world, hunters = self.world, comers[self.lair] & ~slain
        if hunters not in self._at_the_lair:
            him = Muster(world, HERETICS, [father_in_person(world, self.lair)], now=False).band(1)
            found = min(1.0, (world.traces + 1) // ACCUSATION_COST / 2)
            danger = toll(self.theirs.band(hunters), him).father
            self._at_the_lair[hunters] = 0.4 * found * danger
        return self._at_the_lair[hunters]

    def blow(self, point: Point, guards: Troop, comers: Troop, is_ours: bool) -> Blow:
        key = (point, guards, comers, is_ours)
        if (found := self._blows.get(key)) is None:
            found = self._blows[key] = self._blow(point, guards, comers, is_ours)
        return found

    def _blow(self, point: Point, guards: Troop, comers: Troop, is_ours: bool) -> Blow:
        prowling = 0
        if point in self.walls:
            prowling = (comers & self.wolves).bit_count() // 2
            comers &= ~self.wolves
        if not comers:
            return NO_BLOW
        them, us = self.theirs.band(comers), self.ours.band(guards)
        loss = taken = 0.0
        wall, size = self.walls.get(point, (0, 0))
        can_besiege = is_ours and them.besieges >= size
        margin = them.weight + prowling - wall - us.value
        if can_besiege:
            taken = ramp((margin + 1) / 1.5)
        if guards:
            dealt, lost = toll(them, us), toll(us, them)
            if can_besiege and margin < 0:
                taken = max(taken, 0.8 * chance_to_take(margin, lost, dealt))
            if not self.last:
                trade = DEATH * dealt.worth - 0.6 * lost.worth
                loss = max(0.0, trade - lost.father) / 2
            loss += dealt.father / self.weight
        crew = comers
        if taken > 0.5 and not us.fathers_life:
            for fighter in them.fighters[:-1]:
                if fighter.weight <= margin:
                    margin -= fighter.weight
                    crew ^= fighter.bit
        population = taken * prize(self.world, point) if taken else 0.0
        loss += self.weights.enemy_city * population
        return Blow(loss, population, crew if taken > 0.3 or not is_ours else 0)


def _pace(figure: Figure, hurry: int) -> int:
    """How far it can go in its next turn."""
    wounds = max(0, figure.wounds - 1)
    steps = max(1, figure.character.action - (wounds // 2 if figure.kind is Kind.FATHER else 0))
    return steps if figure.kind is Kind.WOLF or wounds >= LIMPS_FROM else steps + hurry
