from collections import Counter
from typing import Any

from games.engine import Game, Record, Stats
from lonewolves import watching
from lonewolves.bot import gentle, judge, sharp, steady
from lonewolves.rules import RULES
from lonewolves.state import State


def count(record: Record[State]) -> Counter[str]:
    land, points = record.state.land, record.outcome.scores or ()
    return Counter(
        winning_score=max(points),
        losing_score=min(points),
        first_leader_wins=int(land.wolves[0].seat in record.outcome.winners),
        level_scores=int(max(points) == min(points)),
        blood_moons=int(len(land.moons) == 2),
    )


def per_game(counts: Counter[str], games: int) -> dict[str, Any]:
    return {f"{name}_per_game": round(total / games, 2) for name, total in counts.items()}


GAME = Game(
    rules=RULES,
    bots={"gentle": gentle, "steady": steady, "sharp": sharp},
    stats=Stats(count, per_game),
    watching=watching.seconds,
    judge=judge,
)
