"""Bots. As pursuers they know the village and the sounds, but not the strips."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from wowars.components import DIE, ROUTE_LENGTH, VILLAGE, Motif, Route
from wowars.routes import Sounds, hideouts, is_fair, routes_from, suspects, trails
from wowars.state import Action, Go, Phase, Roll, Stay, View
from wowars.village import PAWN_MOVES, distance

GENTLE_MEMORY = 2
"""How many sounds `gentle` keeps in mind."""

STEADY_MEMORY = 5
"""And `steady`."""

PLANS_FROM = 6
"""The sound from which `sharp` looks ahead to the end. The die washes out any earlier plan."""

FACES = Counter(DIE)

Catches = dict[int, float]
"""For each square of the pawn, on how many of the possible routes it can expect a catch."""


def gentle(view: View, legal: Sequence[Action], rng: Random) -> Action:
    """Runs after the nearest square that fits the last two sounds."""
    return _run_after(GENTLE_MEMORY, view, legal, rng)


def steady(view: View, legal: Sequence[Action], rng: Random) -> Action:
    """Like `gentle`, with a grown-up's memory."""
    return _run_after(STEADY_MEMORY, view, legal, rng)


def _run_after(memory: int, view: View, legal: Sequence[Action], rng: Random) -> Action:
    if view.phase not in (Phase.ROLL, Phase.MOVE):
        return rng.choice(legal)
    squares = suspects(_sounds(view)[-memory:])
    if view.phase is Phase.ROLL:
        return Stay() if Stay() in legal and view.pawn in squares else Roll()
    return _best(legal, rng, lambda to: -min(distance(to, square) for square in squares))


def sharp(view: View, legal: Sequence[Action], rng: Random) -> Action:
    """Stays on the thief's heels, then takes up the best position for the last roll."""
    if view.phase not in (Phase.ROLL, Phase.MOVE):
        return rng.choice(legal)
    sounds = _sounds(view)
    squares = hideouts(sounds)
    if view.phase is Phase.ROLL:
        return Stay() if Stay() in legal and view.pawn in squares else Roll()
    if len(sounds) < PLANS_FROM:
        return _best(legal, rng, lambda to: -sum(distance(to, square) for square in squares))
    catches = plan(sounds, view.options.last_roll == "optional")
    return _best(legal, rng, lambda to: round(catches[to], 9))


@lru_cache(maxsize=1024)
def plan(sounds: Sounds, may_stay: bool) -> Catches:
    """What each square is worth as the answer to the latest sound, with best play after it."""
    routes = [route for trail in trails(sounds) for route in routes_from(trail) if is_fair(route)]
    return _after_move(routes, len(sounds), may_stay)


def _after_move(routes: list[Route], heard: int, may_stay: bool) -> Catches:
    catches = dict.fromkeys(VILLAGE, 0.0)
    if heard == ROUTE_LENGTH:
        for route in routes:
            catches[route[-1]] += 1
        return catches
    by_next_sound: dict[Motif, list[Route]] = defaultdict(list)
    for route in routes:
        by_next_sound[VILLAGE[route[heard]]].append(route)
    for alike in by_next_sound.values():
        later = _after_move(alike, heard + 1, may_stay)
        for square in VILLAGE:
            rolling = _before_roll(later, square)
            can_stay = may_stay and heard + 1 == ROUTE_LENGTH
            catches[square] += max(rolling, later[square]) if can_stay else rolling
    return catches


def _before_roll(after_move: Catches, square: int) -> float:
    return sum(
        count * max(map(after_move.__getitem__, PAWN_MOVES[face][square]))
        for face, count in FACES.items()
    ) / len(DIE)


def _sounds(view: View) -> Sounds:
    return tuple(filter(None, view.sounds))


def _best(legal: Sequence[Action], rng: Random, worth: Callable[[int], float]) -> Action:
    moves = {action: worth(action.square) for action in legal if isinstance(action, Go)}
    most = max(moves.values())
    return rng.choice([action for action, value in moves.items() if value == most])
