"""Bots playing each other, with no server."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from games.engine.game import LEVELS, Game, Record
from games.engine.loading import load_game
from games.engine.options import Options
from games.engine.parts import Mover
from games.engine.workers import worker_pool


@dataclass(frozen=True)
class Result:
    """One game. Bots are counted by their place in the list, seats by their place at the table."""

    winning_bots: list[int]
    winning_seats: Sequence[int]
    moves: int
    think_ms: list[list[float]]
    counts: Counter[str]


def play_game(
    game: Game, bots: Sequence[str], options: Options, rng: Random
) -> tuple[Record[Any], list[list[float]]]:
    """Play one game with a bot per seat. Also returns each seat's thinking times, in ms of CPU."""
    rules = game.rules
    step = rules.setup(len(bots), options, rng)
    events = list(step.events)
    think_ms: list[list[float]] = [[] for _ in bots]
    while (outcome := rules.placed(state := step.state, len(bots))) is None:
        if game.live and game.is_live(state):
            step = game.live.play_out(state, rng)
        else:
            seat = rules.to_act(state)[0]
            view, legal = rules.bot_view(state, seat), rules.legal(state, seat)
            began = time.process_time()
            action = game.bot(bots[seat])(view, legal, Random(rng.getrandbits(64)))
            think_ms[seat].append((time.process_time() - began) * 1000)
            step = rules.apply(state, seat, action, rng, _mover(game.playing(bots[seat])))
        events += step.events
    return Record(state, events, outcome), think_ms


def play_games(
    package: str, bots: Sequence[str], options: Options, games: int, seed: int
) -> Iterator[Result]:
    """Play on every core, moving each bot on by one seat from game to game."""
    pool = worker_pool()
    try:
        yield from pool.map(partial(_play_rotated, package, bots, options, seed), range(games))
    finally:
        pool.shutdown(cancel_futures=True)


def summarise(game: Game, played: Iterable[Result]) -> dict[str, Any]:
    results = list(played)
    places = range(len(results[0].think_ms))
    counts: Counter[str] = Counter()
    for result in results:
        counts.update(result.counts)
    return {
        "games": len(results),
        "wins": [sum(bot in result.winning_bots for result in results) for bot in places],
        "wins_by_seat": [
            sum(seat in result.winning_seats for result in results) for seat in places
        ],
        "moves_per_game": round(sum(result.moves for result in results) / len(results), 1),
        "think_ms_p95": [
            _p95([ms for result in results for ms in result.think_ms[bot]]) for bot in places
        ],
        "stats": game.stats.report(counts, len(results)) if game.stats else {},
    }


def _play_rotated(
    package: str, bots: Sequence[str], options: Options, seed: int, number: int
) -> Result:
    game = load_game(package)
    bot_at = [(seat + number) % len(bots) for seat in range(len(bots))]
    seated = [bots[bot] for bot in bot_at]
    record, think_ms = play_game(game, seated, options, Random(f"{seed}/{number}"))
    return Result(
        winning_bots=[bot_at[seat] for seat in record.outcome.winners],
        winning_seats=record.outcome.winners,
        moves=sum(map(len, think_ms)),
        think_ms=[think_ms[bot_at.index(bot)] for bot in range(len(bots))],
        counts=game.stats.count(record) if game.stats else Counter(),
    )


def _mover(bot: str) -> Mover:
    return next((level for level in LEVELS if level == bot), "sharp")


def _p95(values: list[float]) -> float:
    return round(sorted(values)[int(len(values) * 0.95)], 2) if values else 0.0
