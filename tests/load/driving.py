"""Ways to load tables, and to sum up several runs."""

import asyncio
import itertools
import time
from collections.abc import Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from statistics import median

HEARTBEAT_SECONDS = 2.5
"""How often an open page pings, in `static/js/socket.js`."""


@dataclass(frozen=True)
class Effort:
    runs: int = 5
    seconds: float = 4
    soak_seconds: float = 600
    rows: Sequence[str] = ()
    games: Sequence[str] = ()
    """Of what a player feels, only these rows and games. None means all."""


@asynccontextmanager
async def opened(tables):
    tables = list(tables)
    waiting = iter(tables)

    async def open_some():
        for table in waiting:
            await table.open()

    try:
        await asyncio.gather(*(open_some() for _ in range(10)))
        yield tables
        for table in tables:
            table.require_no_failure()
    finally:
        for table in tables:
            table.close()


@asynccontextmanager
async def meanwhile(*jobs):
    """Runs them until the block ends. If one fails, the block does."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def saturate(tables, seconds):
    """Each table makes its next move as soon as all its seats have the last."""

    async def keep_moving(table):
        moves = 0
        while time.monotonic() < began + seconds:
            await table.move()
            moves += 1
        return moves

    server = tables[0].server
    began, cpu, own_cpu = time.monotonic(), server.cpu_ms(), time.process_time()
    moves = sum(await asyncio.gather(*map(keep_moving, tables)))
    took = time.monotonic() - began
    return {
        "moves_per_second": moves / took,
        "cpu_ms_per_move": (server.cpu_ms() - cpu) / moves,
        "client_cpu_percent": 100 * (time.process_time() - own_cpu) / took,
    }


async def pace(tables, per_second, seconds):
    """Moves go out by the clock, so that a stall counts against every move that it delays."""
    delays = []

    async def timed_move(table):
        sent = time.monotonic()
        async with table.busy:
            await table.move()
        delays.append(1000 * (time.monotonic() - sent))

    began, cpu = time.monotonic(), tables[0].server.cpu_ms()
    await steadily(timed_move, tables, per_second, seconds)
    delays.sort()
    return {
        "p50_ms": delays[len(delays) // 2],
        "p99_ms": delays[int(len(delays) * 0.99)],
        "cpu_percent": (tables[0].server.cpu_ms() - cpu) / (time.monotonic() - began) / 10,
    }


async def steadily(act, things, per_second, seconds):
    began = time.monotonic()
    turns = itertools.islice(itertools.cycle(things), round(per_second * seconds))
    async with asyncio.TaskGroup() as group:
        for number, thing in enumerate(turns):
            await asyncio.sleep(began + number / per_second - time.monotonic())
            group.create_task(act(thing))


async def heartbeats(pages, seconds):
    async def ping(place):
        table, seat = place
        if table.shown[seat] >= 0:
            table.send(seat, "ping")

    await steadily(ping, seats_of(pages), len(seats_of(pages)) / HEARTBEAT_SECONDS, seconds)


def seats_of(tables):
    return [(table, seat) for table in tables for seat in range(len(table.lines))]


async def interleaved(runs, **contenders):
    """Takes turns between them, after a run to warm up. Gives each one's medians."""
    results = {name: [] for name in contenders}
    for _ in range(1 + runs):
        for name, run in contenders.items():
            results[name].append(await run())
    return {name: medians(each[1:]) for name, each in results.items()}


def medians(runs):
    return {key: median(run[key] for run in runs) for key in runs[0]} | {"runs": runs}
