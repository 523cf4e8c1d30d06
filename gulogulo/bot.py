"""Bots choose a colour and an egg. Their scripted hands then pull it through the real physics."""

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean

from gulogulo import race
from gulogulo.components import Colour
from gulogulo.nest.reading import read
from gulogulo.rules import unseen_tiles
from gulogulo.state import GuloAction, Prospect, Steal, TurnTile, View

TILES_PER_TURN = 2.5
"""What an extra turn is worth."""
ODDS_LOST_PER_RISK = 0.045
"""A careful hand's odds fall off with the square of an egg's risk."""


def gentle(view: View, legal: Sequence[GuloAction], rng: Random) -> GuloAction:
    """Turn a tile whenever there is one, and reach for an egg near the top."""
    steals = [action for action in legal if isinstance(action, Steal)]
    if len(steals) < len(legal):
        return TurnTile()
    farthest = max(view.prospects, key=lambda prospect: prospect.success)
    poses = view.nest.poses()
    of_colour = [steal for steal in steals if steal.colour == farthest.colour]
    return rng.choice(sorted(of_colour, key=lambda steal: -poses[steal.egg].y)[:2])


def steady(view: View, legal: Sequence[GuloAction], rng: Random) -> GuloAction:
    """Chooses like `sharp`. It is its hand that is less careful."""
    return sharp(view, legal, rng)


def sharp(view: View, legal: Sequence[GuloAction], rng: Random) -> GuloAction:
    """Take the safest egg of the colour that gains the most tiles on average."""
    if len(legal) == 1:
        return legal[0]
    lies = read(view.nest)
    here = view.gulos[view.seat]

    def safest(colour: Colour) -> int:
        return min(view.nest.of_colour(colour), key=lambda egg: lies[egg].risk)

    def gain(prospect: Prospect) -> float:
        egg = safest(prospect.colour)
        odds = math.exp(-ODDS_LOST_PER_RISK * lies[egg].risk ** 2)
        success = prospect.success + TILES_PER_TURN * view.nest.is_last(egg)
        return odds * success + (1 - odds) * prospect.alarm - here

    best = max(view.prospects, key=gain)
    if TurnTile() in legal:
        gains = {colour: gain(_if_turned(view, colour)) for colour in set(unseen_tiles(view))}
        if fmean(gains[tile] for tile in unseen_tiles(view)) > gain(best):
            return TurnTile()
    return Steal(best.colour, safest(best.colour))


def _if_turned(view: View, colour: Colour) -> Prospect:
    here, face_up = view.gulos[view.seat], (*view.path[: view.face_up], colour)
    success = race.next_ahead(face_up, here, colour)
    assert success is not None
    return Prospect(colour, success, race.next_behind(face_up, here, colour))
