"""Lupos as the framework plays it."""

from collections import Counter
from typing import Any

from games.engine import Game, Record, Stats
from lupos import watching
from lupos.bot import gentle, sharp, steady
from lupos.components import LUPOS_TILES
from lupos.rules import LuposRules
from lupos.state import State


def _count(record: Record[State]) -> Counter[str]:
    state = record.state
    counts = Counter[str](state.lupos_used)
    counts.update(won=int(state.ending == "won"), spirits=len(state.spirits))
    return counts


def _report(counts: Counter[str], games: int) -> dict[str, Any]:
    return {
        "win_rate": round(counts["won"] / games, 3),
        "spirits_per_game": round(counts["spirits"] / games, 2),
        "lupos_tiles_per_game": {tile: round(counts[tile] / games, 2) for tile in LUPOS_TILES},
    }


GAME = Game(
    rules=LuposRules(),
    bots={"gentle": gentle, "steady": steady, "sharp": sharp},
    stats=Stats(_count, _report),
    watching=watching.seconds,
)
