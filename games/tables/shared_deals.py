"""Chance that is the same at several tables, so that their results can be compared."""

from collections import Counter
from random import Random
from typing import Any

from msgspec.structs import replace

from games.engine.chance import SteadyRandom
from games.tables import turns
from games.tables.table import SharedDeal, Table


class SharedChance(SteadyRandom):
    """Each kind of thing has a sequence of its own.

    So the third task is the same everywhere, however many tiles a team has drawn before it.
    """

    def __init__(self, deal: SharedDeal) -> None:
        super().__init__()
        self._seed, self.drawn = deal.seed, Counter(deal.drawn)

    def random(self) -> float:
        return self._next("")

    def getrandbits(self, k: int, /) -> int:
        return Random(self.random()).getrandbits(k)

    def choice(self, seq: Any) -> Any:
        return seq[int(self._next(type(seq[0]).__name__) * len(seq))]

    def _next(self, kind: str) -> float:
        self.drawn[kind] += 1
        return Random(f"{self._seed} {kind} {self.drawn[kind]}").random()


def chance_at(table: Table) -> Random:
    return SharedChance(table.shared_deal) if table.shared_deal else turns.CHANCE


def after_drawing(table: Table, chance: Random) -> Table:
    if table.shared_deal and isinstance(chance, SharedChance):
        return replace(table, shared_deal=replace(table.shared_deal, drawn=dict(chance.drawn)))
    return table
