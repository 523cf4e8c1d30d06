from collections import Counter
from typing import Any

from games.engine import Game, Record, Stats
from gulogulo import bot, watching
from gulogulo.live import EggPulls
from gulogulo.rules import GuloGulo
from gulogulo.state import Pulled, Refilled, State


def _count(record: Record[State]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for event in record.events:
        if isinstance(event, Pulled):
            counts.update(["pulls", f"alarm {event.alarm}" if event.alarm else "stolen"])
        elif isinstance(event, Refilled):
            counts[f"refill {event.why}"] += 1
    return counts


def _report(counts: Counter[str], games: int) -> dict[str, Any]:
    def per_game(kind: str) -> dict[str, float]:
        keys = sorted(key for key in counts if key.startswith(kind))
        return {key.removeprefix(kind): round(counts[key] / games, 2) for key in keys}

    return {
        "pulls_per_game": round(counts["pulls"] / games, 1),
        "success": round(counts["stolen"] / counts["pulls"], 3),
        "alarms_per_game": per_game("alarm "),
        "refills_per_game": per_game("refill "),
    }


GAME = Game(
    rules=GuloGulo(),
    bots={"gentle": bot.gentle, "steady": bot.steady, "sharp": bot.sharp},
    live=EggPulls(),
    stats=Stats(_count, _report),
    watching=watching.seconds,
)
