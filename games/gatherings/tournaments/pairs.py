"""Pairing for tables of two, as a matching of the least cost."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from fractions import Fraction
from functools import cache
from itertools import combinations

from games.gatherings.tournaments.history import History

BYE = -1
"""Stands for the opponent of whoever sits out."""

NEIGHBOURS = 8
"""How far down the standings an opponent is looked for at first. All pairs would take minutes."""
SMALL_FIELD = 10
"""Up to here, a round is chosen so that the later ones can do without a repeat too."""

# Each weighs more than all that follow it, over a whole round.
_REPEAT, _URGENT_SEAT, _POINTS, _SEAT = 10**16, 10**12, 10**4, 20

Pair = tuple[int, int]
Cost = Callable[[int, int], int]


def pair(
    ranked: Sequence[int],
    points: Mapping[int, Fraction],
    history: History,
    had_bye: Set[int],
    rounds_after: int,
) -> list[Pair]:
    """The best pair first. In an odd field, somebody must still be without a bye."""
    field = [*ranked, BYE] if len(ranked) % 2 else list(ranked)
    rank = {player: at for at, player in enumerate(field)}
    halves = {player: int(2 * points[player]) for player in ranked}
    halves[BYE] = min(halves.values()) - 1

    def repeats(one: int, other: int) -> int:
        return (one in had_bye) * len(field) ** 2 if other == BYE else history.met[one][other]

    @cache
    def cost(one: int, other: int) -> int:
        clash = 0 if other == BYE else history.one_sidedness(one, other)
        return (
            _REPEAT * repeats(one, other)
            + _URGENT_SEAT * (clash > 1)
            + _POINTS * (halves[one] - halves[other]) ** 2
            + _SEAT * (clash > 0)
            + rank[other]
            - rank[one]
        )

    found = _with_a_future(field, cost, rounds_after) if len(field) <= SMALL_FIELD else None
    return sorted(found or _cheapest(field, cost), key=lambda each: (each[1] == BYE, rank[each[0]]))


def _cheapest(field: Sequence[int], cost: Cost) -> list[Pair]:
    """The search widens until nobody is left over or repeats, or until it holds every pair."""
    import networkx  # Slow to load, and seldom needed.

    reach = NEIGHBOURS
    while True:
        is_whole = reach >= len(field)
        graph = networkx.Graph()
        for at in range(len(field)):
            above = ((other, cost(field[other], field[at])) for other in reversed(range(at)))
            allowed = (each for each in above if is_whole or each[1] < _REPEAT)
            for _, (other, weight) in zip(range(reach), allowed, strict=False):
                graph.add_edge(other, at, weight=weight)
        matching = networkx.min_weight_matching(graph)
        if 2 * len(matching) == len(field):
            return [(field[min(places)], field[max(places)]) for places in matching]
        reach *= 4


def _with_a_future(field: Sequence[int], cost: Cost, rounds_after: int) -> list[Pair] | None:
    """Six players who play five rounds can otherwise be stuck after three."""

    @cache
    def lasts(fresh: frozenset[Pair], rounds: int) -> bool:
        return not rounds or any(
            lasts(fresh.difference(each), rounds - 1) for each in _rounds(field, fresh)
        )

    fresh = frozenset(each for each in combinations(field, 2) if cost(*each) < _REPEAT)
    possible = sorted(_rounds(field, fresh), key=lambda pairs: sum(cost(*each) for each in pairs))
    unmet = min(sum(player in each for each in fresh) for player in field)
    ahead = max(0, min(rounds_after, unmet - 1))
    return next((each for each in possible if lasts(fresh.difference(each), ahead)), None)


def _rounds(field: Sequence[int], fresh: Set[Pair]) -> Iterator[list[Pair]]:
    if not field:
        yield []
    for other in field[1:]:
        if (field[0], other) in fresh:
            for rest in _rounds([each for each in field[1:] if each != other], fresh):
                yield [(field[0], other), *rest]
