"""What it is worth to stand somewhere, for the turns to come."""

from functools import cache

from insania.bots.foresight.reply import NOT_YET, Reply, prize
from insania.bots.foresight.troops import toll
from insania.bots.foresight.weights import FREE_CITY
from insania.components import FOE, LAST_TURN, MOST_HURRY, Kind, Side
from insania.france import DISTANCE, POINTS, Point
from insania.rules import siege
from insania.state import Figure, World

PURSUIT = 0.17
"""For each die that stands next to the Father, and again for each of his wounds."""
CLAIM = 0.55
"""The share of a free city that is as good as won by standing in it."""


@cache
def _nearness(goal: Point) -> tuple[float, ...]:
    return tuple(0.87 ** max(1, steps) for steps in DISTANCE[goal])


class Prospects:
    def __init__(self, world: World, side: Side, reply: Reply) -> None:
        self.world, self.side, self.reply = world, side, reply
        self.goes_on = world.turn < LAST_TURN
        pulls = [[0.0] * len(POINTS)]
        for city in world.cities():
            if world.owners.get(city) is not side and self.goes_on:
                pull = 0.7 + 0.1 * prize(world, city)
                pulls.append([pull * near for near in _nearness(city)])
        self.front = [max(each) for each in zip(*pulls, strict=True)]
        enemies = world.army(FOE[side])
        self.quarry = next((f for f in enemies if f.kind is Kind.FATHER and self.goes_on), None)
        self._appeals: dict[Kind, list[float]] = {}

    def appeal(self, figure: Figure) -> list[float]:
        """For each point."""
        if figure.kind not in self._appeals:
            might = figure.value if figure.character.besieges else figure.value / 3
            appeal = [might * pull for pull in self.front]
            if self.quarry:
                zeal = PURSUIT * figure.character.combat * (1 + self.quarry.wounds)
                pairs = zip(appeal, _nearness(self.quarry.at), strict=True)
                appeal = [worth + zeal * near for worth, near in pairs]
            if figure.kind is Kind.FATHER and self.goes_on:
                appeal = [a - self._dread(figure, point) for point, a in enumerate(appeal)]
            self._appeals[figure.kind] = appeal
        return self._appeals[figure.kind]

    def _dread(self, father: Figure, point: Point) -> float:
        """What the Father risks there, if the Faithful get two turns before he moves on."""
        if DISTANCE[father.at][point] > father.character.action + MOST_HURRY:
            return 0.0
        reply, steps, hunters = self.reply, DISTANCE[point], 0
        for (start, pace, _), troop in reply.parties.items():
            if start != NOT_YET and steps[start] <= pace + 2:
                hunters |= troop
        if not hunters:
            return 0.0
        him = reply.ours.band(1 << reply.ours.figures.index(father))
        them = reply.theirs.band(hunters)
        danger = toll(them._replace(sixths=them.sixths * 5 // 4), him).father
        return danger * (0.2 if self.world.dominant is self.side else 0.08)

    def claims(self, figures: list[Figure]) -> list[tuple[Point, list[float], list[int]]]:
        """Each free city, what it is worth to be so many steps from it, and who could take it."""
        world, found = self.world, []
        for city in world.cities():
            if city not in world.owners and self.goes_on:
                size = siege.size_of(world, city)
                able = [place for place, f in enumerate(figures) if f.character.besieges >= size]
                worth = CLAIM * FREE_CITY * prize(world, city)
                by_steps = [
                    worth * 0.8 ** max(1, steps) for steps in range(max(DISTANCE[city]) + 1)
                ]
                if able:
                    found.append((city, by_steps, able))
        return found
