"""The game as one seat sees it, with the questions that several reasons ask of it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from games.engine import Reason
from insania.components import FAITHFUL, FOE, Side
from insania.france import DISTANCE, Point, name_of
from insania.rules import combat, food
from insania.state import Figure, View, World
from insania.words.names import SUBJECTS

Details = dict[str, str | int]


class Standpoint(NamedTuple):
    view: View
    world: World
    seat: int
    side: Side
    purse: int

    def wanted(self) -> list[Point]:
        """The cities that the side does not hold."""
        return [
            city for city in self.world.cities() if self.world.owners.get(city) is not self.side
        ]

    def fallow(self) -> list[Point]:
        fields = food.fields(self.world)
        return [city for city in self.world.cities_of(FAITHFUL) if city not in fields]

    def nearest_to_army(self, points: Iterable[Point]) -> Point | None:
        army = self.world.army(self.side)
        return min(
            sorted(points),
            key=lambda point: min((DISTANCE[point][figure.at] for figure in army), default=0),
            default=None,
        )

    def dice_at(self, point: Point) -> Details:
        """Both sides must stand there."""
        own, other = (
            sum(combat.dice_of_troop(self.world, self.world.troop(point, side)))
            for side in (self.side, FOE[self.side])
        )
        return {"place": name_of(point), "own": own, "other": other}


Explain = Callable[[Standpoint, Any], Reason]


def nearest(start: Point, points: Iterable[Point]) -> Point | None:
    return min(sorted(points), key=DISTANCE[start].__getitem__, default=None)


def about(figure: Figure) -> Details:
    return {"who": SUBJECTS[figure.kind], "place": name_of(figure.at)}
