"""Wo war's?, put together."""

from collections import Counter
from typing import Any

from games.engine import Game, Record, Stats
from wowars import bot, watching
from wowars.rules import WoWars
from wowars.state import State


def count(record: Record[State]) -> Counter[str]:
    chases = record.state.chases
    return Counter(rounds=len(chases), catches=sum(chase.caught for chase in chases))


def report(counts: Counter[str], games: int) -> dict[str, Any]:
    return {
        "rounds": counts["rounds"],
        "catch_rate": round(counts["catches"] / counts["rounds"], 4),
    }


GAME = Game(
    rules=WoWars(),
    bots={"gentle": bot.gentle, "steady": bot.steady, "sharp": bot.sharp},
    stats=Stats(count, report),
    watching=watching.seconds,
)
