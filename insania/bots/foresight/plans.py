"""The search for a plan: whole crews are sent to the best jobs, and then single figures shift."""

from collections.abc import Iterator

from insania.bots.foresight.outlook import Outlook
from insania.bots.foresight.reach import bits
from insania.components import Kind
from insania.france import DISTANCE, Point


class Planner:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.options = outlook, outlook.options
        self.figures = outlook.ours.figures
        self.free = [place for place, options in enumerate(self.options) if len(options) > 1]
        self.plan = [figure.at for figure in self.figures]
        self.worth = outlook.worth(self.plan)
        self.found = [(self.worth, self.plan)]
        """Each plan that was the best for a while."""

    def search(self, rounds: int) -> None:
        self.send_crews()
        for _ in range(rounds):
            before = self.worth
            self._shift_stacks()
            self.shift(self.free)
            if self.worth < before + 0.5:
                return
            self.send_crews()

    def offer(self, plan: list[Point]) -> None:
        if (worth := self.outlook.worth(plan)) > self.worth + 1e-6:
            self.plan, self.worth = plan, worth
            self.found.append((worth, plan))

    def send_crews(self) -> None:
        outlook = self.outlook
        jobs = []
        for point in sorted({*outlook.needs, *outlook.reply.hosts}):
            best = max(((outlook.worth(plan), plan) for plan in self.crews(point)), default=None)
            if best and best[0] > self.worth:
                jobs.append((*best, point))
        jobs.sort(reverse=True)
        for _, plan, _ in jobs[:1]:
            self.offer(plan)
        for _, _, point in jobs[1:]:
            for plan in list(self.crews(point)):
                self.offer(plan)

    def crews(self, point: Point, base: list[Point] | None = None) -> Iterator[list[Point]]:
        """The plan, with more and more figures sent to the point, whenever that gains much."""
        outlook, plan, fighters = self.outlook, list(base or self.plan), self.outlook.ours.fighters
        size = outlook.reply.walls[point][1] if point in outlook.needs else 0
        able = [p for p in self.free if point in self.options[p] and plan[p] != point]
        able = [p for p in able if fighters[p].weight or fighters[p].sixths > 2]
        able.sort(
            key=lambda p: (
                plan[p] in outlook.needs,
                self.options[p][point].hurry - fighters[p].weight / 2,
            )
        )
        crew = bits(place for place, end in enumerate(plan) if end == point)
        if outlook.ours.band(crew).besieges < size:
            leaders = [place for place in able if fighters[place].besieges >= size]
            if leaders:
                leader = min(leaders[:2], key=lambda place: fighters[place].weight)
                able.sort(key=lambda place: place != leader)
        wolves = outlook.prowling(point, plan)
        gain = outlook.assault(point, crew, wolves).gain
        for place in able:
            plan[place] = point
            crew |= 1 << place
            more = outlook.assault(point, crew, wolves + min(outlook.engine, outlook.purse)).gain
            if more > gain + 1.5:
                gain = more
                yield plan.copy()

    def _shift_stacks(self) -> None:
        for start in sorted(set(self.plan)):
            stack = [place for place in self.free if self.plan[place] == start]
            if len(stack) > 1:
                base = self.plan
                for point in self._worth_trying(stack[-1]):
                    movers = [place for place in stack if point in self.options[place]]
                    if len(movers) > 1 and point != start:
                        self.offer([point if p in movers else end for p, end in enumerate(base)])

    def shift(self, places: list[int]) -> None:
        for place in places:
            for point in self._worth_trying(place):
                if point != self.plan[place]:
                    plan = self.plan.copy()
                    plan[place] = point
                    self.offer(plan)

    def _worth_trying(self, place: int) -> list[Point]:
        """Threatened cities, our posts, the roads that bar the enemy, and the best of the rest."""
        outlook, options = self.outlook, self.options[place]
        posts = bits(self.plan)
        comers = outlook.reply.comers(posts | outlook.held)
        threatened = [
            city
            for city in outlook.reply.walls
            if comers[city] and (outlook.held | posts) >> city & 1
        ]
        points = {self.figures[place].at, *threatened}
        points.update(end for end in self.plan if outlook.targets >> end & 1)
        if self.figures[place].value <= 3 or outlook.ours.fighters[place].is_ghost:
            points.update(
                point
                for point in options
                if outlook.reply.zone >> point & 1
                and any(DISTANCE[city][point] == 1 for city in threatened)
            )
        quiet = sorted(options, key=lambda p: 0.3 * options[p].hurry - options[p].appeal)
        points.update(quiet[:2])
        points.update([p for p in quiet if not outlook.reply.zone >> p & 1][:1])
        if outlook.claims or self.figures[place].kind in (Kind.FATHER, Kind.WOLF):
            points.update(options)
        return sorted(points & options.keys())
