"""What a move costs the server, and what its updates weigh, with a browser in every seat."""

from contextlib import ExitStack, closing
from random import Random
from statistics import mean

from gulogulo.nest.world import TICKS_PER_SECOND
from gulogulo.pull import PERSON_SECONDS
from tests.gulogulo.tables import Ready, is_easy
from tests.harness.device import Device
from tests.load import servers
from tests.load.felt.seats import full_table, seated, yank_if_pulling

MOVES = {"lupos": 40, "wowars": 40, "gulogulo": 16, "lonewolves": 60, "insania": 60}
WARMING_MOVES = 4
"""These are the browsers' first, and are not counted."""
UNDRAWN = "tests.load.undrawn.settings"
JIGGLE_SECONDS = PERSON_SECONDS - 8


def play(chromium, sides, game, effort):
    """The sides take turns, move by move. One more draws nothing, to show the least it could be."""
    with ExitStack() as stack:
        sides = sides | {"undrawn": stack.enter_context(servers.ours(UNDRAWN))}
        costs, rngs = {side: [] for side in sides}, {side: Random(0) for side in sides}
        for running in sides.values():
            _warm_up(running, game)
        tables = {side: full_table(running, game) for side, running in sides.items()}
        phones = {
            side: stack.enter_context(seated(chromium, sides[side].server, table, table.tokens))
            for side, table in tables.items()
        }
        for _ in range(WARMING_MOVES + round(MOVES[game] * effort.seconds / 4)):
            for side, table in tables.items():
                if now := _next_turn(phones[side]):
                    action = rngs[side].choice(now["legal"])
                    costs[side].append(_cost(sides[side], phones[side], now, action))
                    if action["type"] == "steal":
                        yank_if_pulling(table, phones[side][now["seat"]])
        return {
            side: {
                "cpu_ms": mean(costs[side][WARMING_MOVES:]),
                "moves": len(costs[side]) - WARMING_MOVES,
                "update_kb": _largest_kb(phones[side].values()),
            }
            for side in sides
        }


def _warm_up(running, game):
    """Another table first, as a server compiles its templates only once."""
    table = full_table(running, game)
    with ExitStack() as stack:
        devices = [stack.enter_context(closing(Device(table, [seat]))) for seat in table.tokens]
        for _ in range(1 if game == "gulogulo" else MOVES[game]):
            version = table.play(1)["version"]
            for device in devices:
                device.until(lambda it=device, due=version: it.shown["version"] >= due)


def _next_turn(phones):
    """By what the pages were sent, so that the server is asked nothing else."""
    each = list(phones.values())
    each[0].wait_until(lambda: len({phone.version for phone in each}) == 1)
    return next((phone.offer for phone in each if phone.offer["legal"]), None)


def _cost(running, phones, now, action):
    """From sending it until every seat has its update."""
    mover = phones[now["seat"]]
    for phone in phones.values():
        phone.sees(now["version"])
    before = running.cpu_ms()
    mover.send_move(now, action)
    mover.wait_until(lambda: all(phone.version > now["version"] for phone in phones.values()))
    return running.cpu_ms() - before


def long_pull(chromium, sides, game, effort):
    """An egg is jiggled for nearly all the time that the rules allow, unless the alarm ends it."""
    with ExitStack() as stack:
        pulls = {}
        for side, running in sides.items():
            ready = Ready.open(running.server, is_easy)
            phones = stack.enter_context(seated(chromium, running.server, ready.table, (0, 1)))
            now = ready.table.snapshot(0)
            phones[0].send_move(now, ready.steal)
            phones[0].until("probe.paw")
            phones[0].page.evaluate("seconds => probe.jiggle(seconds)", JIGGLE_SECONDS)
            pulls[side] = phones, now["version"] + 2
        for phones, ended in pulls.values():
            phones[0].wait_until(lambda p=phones, v=ended: min(p[0].version, p[1].version) >= v)
        return {
            side: {
                "pull_kb": _largest_kb(phones.values()),
                "pull_seconds": round(phones[0].page.evaluate("probe.tick") / TICKS_PER_SECOND),
            }
            for side, (phones, _) in pulls.items()
        }


def _largest_kb(phones):
    return max(size for phone in phones for size in phone.update_sizes) / 1000
