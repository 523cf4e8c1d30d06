"""Marches by rule of thumb: it lists what could be done, and hands out the best jobs first."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from insania.actions import AnyAction, Go, Hurry
from insania.bots.odds import Odds
from insania.components import CHARACTERS, FOE, LAST_TURN, SIDE_OF_SEAT, Kind
from insania.france import CITIES, DISTANCE, POINTS, Point
from insania.rules import food, siege
from insania.rules.figures import actions_for_sale, actions_left, by_point, party
from insania.rules.routes import Terrain, routes_from, terrain, way_out
from insania.state import Figure, World

EFFORT = 0.25
"""What it costs to tie up one point of Value for a turn."""


class Job(NamedTuple):
    gain: float
    point: Point
    crew: list[Figure]


class Campaign:
    def __init__(
        self, world: World, seat: int, free: list[Figure], purse: int, price: float
    ) -> None:
        """`free` are the figures yet to march, a partner's too. `price` is a Support's worth."""
        self.seat, side = seat, SIDE_OF_SEAT[seat]
        self.world, self.side, self.free, self.purse, self.price = world, side, free, purse, price
        self.odds, self.land = Odds(world), terrain(world, side)
        self.enemies = world.army(FOE[side])
        self.fields = food.fields(world)
        self.hosts = by_point(self.enemies)
        self.posted = by_point(f for f in world.army(side) if f not in free)
        self.left = {figure.id: actions_left(world, figure) for figure in free}
        self.for_sale = {figure.id: actions_for_sale(world, figure) for figure in free}
        self.steps = {f.id: _steps(self.land, f.at, way_out(self.land, f)) for f in free}
        self.weights = {figure.id: siege.weight(world, figure) for figure in world.army(side)}
        self.needs = {
            city: siege.resistance(world, city, side) - siege.wolves_near(world, city, side)
            for city in world.cities()
            if world.owners.get(city) is not side
        }

    def next_order(self, legal: Sequence[AnyAction]) -> AnyAction | None:
        """The next march of the plan, or None when everybody is where they should be."""
        now = [partial(self._siege, city) for city in self.needs]
        now += [partial(self._battle, point) for point in self.hosts]
        now += [partial(self._garrison, city) for city in self.world.cities_of(self.side)]
        for job in self._best_first(now):
            if order := self._rush(job, legal):
                return order
        later = [partial(self._expedition, city) for city in self.needs]
        for job in self._best_first([*later, self._manhunt]):
            if order := self._approach(job.crew, job.point, legal):
                return order
        for figure in self.free:
            if order := self._approach([figure], self._front(figure), legal):
                return order
        return None

    def _best_first(self, ideas: Sequence[Callable[[], Job | None]]) -> Iterator[Job]:
        jobs = [(job, idea) for idea in ideas if (job := idea()) and job.gain > 0]
        while jobs and self.free:
            jobs.sort(key=lambda entry: entry[0].gain)
            best, idea = jobs.pop()
            if all(figure in self.free for figure in best.crew):
                yield best
                self.free = [figure for figure in self.free if figure not in best.crew]
                self.posted.setdefault(best.point, []).extend(best.crew)
            elif (again := idea()) and again.gain > 0:
                jobs.append((again, idea))

    def _prize(self, city: Point) -> float:
        taken = 1.8 if city in self.world.owners else 1.0
        doomed = self.world.epidemic is not None and city in self.world.epidemic.road
        urgency = 5.0 if self.world.turn == LAST_TURN else 3.0
        fed = 1.3 if city in self.fields else 1.0
        return CITIES[city].population * fed * urgency * taken * (0.4 if doomed else 1.0)

    def _extra(self, figure: Figure, point: Point) -> int:
        """How many Actions it lacks to get there."""
        return max(0, self.steps[figure.id].get(point, len(POINTS)) - self.left[figure.id])

    def _within_reach(self, point: Point) -> list[Figure]:
        """The cheapest to bring come first, and of those the strongest."""
        near = [
            (extra, -figure.value, steps, index, figure)
            for index, figure in enumerate(self.free)
            if (steps := self.steps[figure.id].get(point)) is not None
            and (extra := max(0, steps - self.left[figure.id])) <= self.for_sale[figure.id]
        ]
        return [entry[-1] for entry in sorted(near)]

    def _job(
        self, gain: float, point: Point, crew: list[Figure], spare: bool = False
    ) -> Job | None:
        """With `spare`, the first of the crew must arrive with an Action in hand."""
        bought = sum(self._extra(figure, point) for figure in crew)
        bought += spare and self.steps[crew[0].id][point] >= self.left[crew[0].id]
        if not crew or bought > self.purse:
            return None
        for figure in crew:
            gain -= EFFORT * figure.value * (figure.at != point) + self._fear(figure, point)
        return Job(gain - self.price * bought, point, crew)

    def _fear(self, figure: Figure, point: Point) -> float:
        if figure.kind is not Kind.FATHER:
            return 0.0
        return self.odds.peril(figure, point, self.enemies)

    def _besiegers(self, city: Point, among: list[Figure], need: int) -> list[Figure] | None:
        """The first few of these who can take the city, with those already there."""
        size, there = siege.size_of(self.world, city), self.posted.get(city, [])
        crew: list[Figure] = []
        if not any(figure.character.besieges >= size for figure in there):
            crew = [figure for figure in among if figure.character.besieges >= size][:1]
            if not crew:
                return None
        need -= sum(self.weights[figure.id] for figure in there + crew)
        helpers = [figure for figure in among if self.weights[figure.id] and figure not in crew]
        while need > 0 and helpers:
            enough = [f for f in helpers[:3] if self.weights[f.id] >= need]
            helper = min(enough, key=lambda f: self.weights[f.id]) if enough else helpers[0]
            helpers.remove(helper)
            crew.append(helper)
            need -= self.weights[helper.id]
        return crew if need <= 0 else None

    def _siege(self, city: Point) -> Job | None:
        near = self._within_reach(city)
        if not near:
            return None
        for engine in sorted({0, min(self.purse, siege.engine_power(self.world, self.side))}):
            crew = self._besiegers(city, near, self.needs[city] - engine)
            if crew is not None:
                return self._job(self._prize(city) - self.price * engine, city, crew)
        return None

    def _battle(self, point: Point) -> Job | None:
        host, there = self.hosts[point], self.posted.get(point, [])
        fighters = [f for f in self._within_reach(point) if self.odds.punch[f.id] > 0.5]
        opener = next(
            (
                f
                for f in fighters
                if self._extra(f, point) < self.for_sale[f.id]
                or self.steps[f.id][point] < self.left[f.id]
            ),
            None,
        )
        if opener is None and not there:
            return None
        fighters.sort(key=lambda figure: figure is not opener)
        already = max(0.0, self.odds.gain(there, host)) if there else 0.0
        jobs = []
        for size in range(1, len(fighters) + 1):
            crew = fighters[:size]
            gain = self.odds.gain(there + crew, host) - already
            if job := self._job(1.5 * gain, point, crew, spare=not there):
                jobs.append(job)
        return max(jobs, key=lambda job: job.gain, default=None)

    def _garrison(self, city: Point) -> Job | None:
        world, foe, steps = self.world, FOE[self.side], DISTANCE[city]
        gate = min((steps[gate] for gate in world.cities_of(foe)), default=len(POINTS))
        comers = [(enemy.character, steps[enemy.at]) for enemy in self.enemies]
        comers += [(CHARACTERS[recruit.kind], gate) for recruit in world.recruits]
        near = [who for who, away in comers if who.side is foe and away <= who.action + 1]
        if not any(enemy.besieges >= siege.size_of(world, city) for enemy in near):
            return None
        threat = sum(enemy.value for enemy in near if enemy.besieges or enemy.value == 1)
        threat -= self.world.population(city) + sum(f.value for f in self.posted.get(city, []))
        crew: list[Figure] = []
        for figure in self._within_reach(city):
            if threat > 0:
                crew.append(figure)
                threat -= figure.value
        return self._job(self._prize(city) / 2, city, crew) if threat <= 0 else None

    def _expedition(self, city: Point) -> Job | None:
        able = [figure for figure in self.free if city in self.steps[figure.id]]
        able.sort(key=lambda figure: self._turns(figure, city))
        crew = self._besiegers(city, able, self.needs[city])
        if not crew:
            return None
        turns = max(self._turns(figure, city) for figure in crew)
        return Job(self._prize(city) / (turns + 0.2) / (2 + len(crew)), city, crew)

    def _manhunt(self) -> Job | None:
        father = next((enemy for enemy in self.enemies if enemy.kind is Kind.FATHER), None)
        if father is None:
            return None
        crew = [
            figure
            for figure in self.free
            if self.odds.punch[figure.id] > 0.5 and self._turns(figure, father.at) <= 2.5
        ]
        gain = self.odds.toll(crew, [father]) / 4
        return Job(gain, father.at, crew) if crew else None

    def _turns(self, figure: Figure, point: Point) -> float:
        return self.steps[figure.id].get(point, len(POINTS)) / figure.character.action

    def _front(self, figure: Figure) -> Point:
        """Where somebody without a job is most likely to be needed."""
        return max(
            self.needs,
            key=lambda city: self._prize(city) / (1 + self._turns(figure, city)) ** 2,
            default=figure.at,
        )

    def _rush(self, job: Job, legal: Sequence[AnyAction]) -> AnyAction | None:
        """The next order that brings a crew to its job in this turn."""
        crew = [f for f in job.crew if f.seat == self.seat and f.at != job.point]
        for figure in crew:
            if self._extra(figure, job.point):
                return Hurry((figure.id,))
        return next(_orders(crew, job.point, legal), None)

    def _approach(
        self, crew: list[Figure], goal: Point, legal: Sequence[AnyAction]
    ) -> AnyAction | None:
        """The next order that brings a crew nearer to a goal, without walking into the enemy."""
        crew = [figure for figure in crew if figure.seat == self.seat]
        for figure in crew:
            point = self._camp(figure, goal)
            if point != figure.at:
                mates = [f for f in crew if f.at == figure.at and self._camp(f, goal) == point]
                return next(_orders(mates, point, legal), None)
        return None

    def _camp(self, figure: Figure, goal: Point) -> Point:
        left, infected = self.left[figure.id], self.land.infected

        def badness(point: Point) -> float:
            exposed = point in self.hosts or point in infected
            homely = self.world.owners.get(point) is self.side
            return DISTANCE[goal][point] + 3 * exposed - 0.6 * homely + self._fear(figure, point)

        return min((p for p, steps in self.steps[figure.id].items() if steps <= left), key=badness)


@lru_cache(maxsize=512)
def _steps(land: Terrain, start: Point, way_out: Point | None) -> dict[Point, int]:
    ways = routes_from(land, start, way_out, len(POINTS))
    return {point: way.cost for point, way in ways.items()} | {start: 0}


def _orders(crew: list[Figure], point: Point, legal: Sequence[AnyAction]) -> Iterator[Go]:
    for group in by_point(crew).values():
        together = Go(tuple(sorted(party(group))), point)
        yield together if together in legal else Go((group[0].id,), point)
