"""Filling larger tables with neighbours in the standings who have not met.

No matching does this, and no quick way is known. So the search has a limit, which a field of up
to a dozen never reaches.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, product
from random import Random

from games.gatherings.tournaments.history import History

STEPS = 100_000
FRESH_STARTS = 40
PLAYERS_IN_ALL_STARTS = 1_000

Tables = list[list[int]]


def group(ranked: Sequence[int], sizes: Sequence[int], history: History) -> Tables:
    """The best player's table first."""
    tables = _Search(history).tables(list(ranked), list(sizes))
    if tables is None:
        tables = _with_few_repeats(ranked, sizes, history)
    rank = {player: at for at, player in enumerate(ranked)}
    return sorted((sorted(each, key=rank.__getitem__) for each in tables), key=lambda t: rank[t[0]])


class _Search:
    def __init__(self, history: History) -> None:
        self._met, self._steps = history.met, STEPS

    def tables(self, waiting: list[int], sizes: list[int]) -> Tables | None:
        if not waiting:
            return []
        for size in dict.fromkeys(sizes):
            other_sizes = sizes.copy()
            other_sizes.remove(size)
            for table in self._strangers(waiting, size, only_first=True):
                rest = [player for player in waiting if player not in table]
                if (others := self.tables(rest, other_sizes)) is not None:
                    return [table, *others]
        return None

    def _strangers(
        self, players: list[int], size: int, *, only_first: bool = False
    ) -> Iterator[list[int]]:
        if not size:
            yield []
            return
        for at, player in enumerate(players[:1] if only_first else players):
            self._steps -= 1
            if self._steps < 0:
                return
            unmet = [other for other in players[at + 1 :] if other not in self._met[player]]
            yield from ([player, *rest] for rest in self._strangers(unmet, size - 1))


def _with_few_repeats(ranked: Sequence[int], sizes: Sequence[int], history: History) -> Tables:
    def repeats(tables: Tables) -> int:
        return sum(history.met[a][b] for table in tables for a, b in combinations(table, 2))

    order, chance, tries = list(ranked), Random(0), []
    for _ in range(max(1, min(FRESH_STARTS, PLAYERS_IN_ALL_STARTS // len(order)))):
        tables = [
            order[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)
        ]
        while _swap_for_the_better(tables, history):
            pass
        tries.append(tables)
        if not repeats(tables):
            break
        chance.shuffle(order)
    return min(tries, key=repeats)


def _swap_for_the_better(tables: Tables, history: History) -> bool:
    def known(player: int, table: list[int], without: int) -> int:
        return sum(history.met[player].get(other, 0) for other in table if other != without)

    has_swapped = False
    for at, one in enumerate(tables):
        nearest_first = sorted(range(len(tables)), key=lambda other: abs(other - at))
        for other in (tables[each] for each in nearest_first[1:]):
            if not any(known(player, one, player) for player in one):
                break
            for here, there in product(range(len(one)), range(len(other))):
                a, b = one[here], other[there]
                if known(a, other, b) + known(b, one, a) < known(a, one, a) + known(b, other, b):
                    one[here], other[there], has_swapped = b, a, True
    return has_swapped
