"""How long the Food will last, if nobody joins or falls, and later turns have fair weather."""

from typing import NamedTuple

from insania.components import FAITHFUL, SIDE_OF_SEAT
from insania.rules import food
from insania.state import Stage, World


class Forecast(NamedTuple):
    harvest: int
    """The next one, with this turn's Moon card and Ally if it falls in this turn."""
    eaten: int
    meals: int | None
    """How many more times everybody eats. None if there is no end to it."""


def forecast(world: World) -> Forecast:
    ahead = {task.stage for task in world.agenda if SIDE_OF_SEAT[task.seat] is FAITHFUL}
    eaten, fair = food.mouths(world), sum(map(world.population, food.fields(world)))
    harvest = food.production(world) if Stage.HARVEST in ahead else fair
    stock, meals = world.food, 0
    if Stage.REST in ahead:
        if stock < eaten:
            return Forecast(harvest, eaten, 0)
        stock, meals = stock - eaten, 1
    if Stage.HARVEST in ahead:
        stock += harvest
    if stock < eaten:
        return Forecast(harvest, eaten, meals)
    if fair >= eaten:
        return Forecast(harvest, eaten, None)
    return Forecast(harvest, eaten, meals + (stock - eaten) // (eaten - fair) + 1)
