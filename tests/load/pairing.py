"""How long the slowest round of a tournament of 500 takes to pair."""

import time
from dataclasses import replace
from random import Random
from statistics import median

from games.gatherings.tournaments import swiss
from games.gatherings.tournaments.progress import Pairing, Player, Progress, Seat

PLAYERS, ROUNDS = 500, 9


def of_five_hundred(effort):
    return {
        "pairing_seconds": {
            f"tables_of_{seats}": median(_slowest(seats, Random(run)) for run in range(effort.runs))
            for seats in (2, 4)
        }
    }


def _slowest(seats, rng):
    players = [Player(id, lot=rng.randrange(2**31)) for id in range(PLAYERS)]
    progress, seconds = Progress("swiss", seats, ROUNDS, players), []
    while swiss.goes_on(progress):
        began = time.perf_counter()
        tables = swiss.draw(progress)
        seconds.append(time.perf_counter() - began)
        played = [
            Pairing(
                progress.round + 1,
                number,
                tuple(Seat(player, rng.randint(1, 10)) for player in table.players),
                table.is_bye,
                is_over=True,
            )
            for number, table in enumerate(tables, 1)
        ]
        progress = replace(progress, pairings=[*progress.pairings, *played])
    return max(seconds)
