"""The real games, as browsers get them: what they cost the server, and what they weigh."""

import asyncio
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.harness import browser
from tests.harness.api import ApiTable
from tests.load import servers
from tests.load.crowds import MOVES_PER_SECOND, pages_at
from tests.load.driving import meanwhile, medians, opened, pace
from tests.load.tables import PageTable
from tests.load.throughput import BUSY_TABLES, cells_at

TABLES = {"lupos": 2, "wowars": 4, "gulogulo": 10, "lonewolves": 4, "insania": 1}
"""Few for a long game, so that a run gets far into it. Many where pulls take real time."""
GAMES = tuple(TABLES)
THINKING_BOTS, PULLED_EGGS = 4, 5
YANK_MM, LIFT_MM = 100, 1.5


async def as_html(effort):
    count = min(effort.runs, 3)
    runs, sizes = {game: [] for game in GAMES}, {game: [] for game in GAMES}
    with servers.ours() as server:
        stocked = {game: pages_at(server, game, count * TABLES[game]) for game in GAMES}
        for run in range(count):
            for game in GAMES:
                async with opened(stocked[game][run::count]) as tables:
                    await asyncio.sleep(0.3)  # Everybody is told who has come.
                    runs[game].append(await _play(tables, 2.5 * effort.seconds))
                    sizes[game] += [size for table in tables for size in table.update_sizes]
    return {
        "html": {game: medians(runs[game]) for game in GAMES},
        "update_kb": {game: max(sizes[game]) / 1000 for game in GAMES},
        "median_update_kb": {game: median(sizes[game]) / 1000 for game in GAMES},
    }


async def _play(tables, seconds):
    """One move at a time, with the clock stopped while eggs are pulled."""
    server, costs, deadline = tables[0].server, [], time.monotonic() + seconds
    while time.monotonic() < deadline and (tables := [t for t in tables if not t.is_over]):
        for table in tables:
            cpu = server.cpu_ms()
            await table.move()
            costs.append(server.cpu_ms() - cpu)
        await asyncio.gather(*(table.settle(YANK_MM) for table in tables))
    return {"cpu_ms_per_move": sum(costs) / len(costs), "moves": len(costs)}


async def beside_bots_and_pulls(effort):
    async def keep_thinking():
        while True:
            watched.append(table := PageTable(server, lobbies.pop()))
            async with opened([table]):
                table.send(0, "host", verb="start")
                await table.settle(0)

    async def keep_pulling():
        while True:
            async with opened([nests.pop()]) as (table,):
                pulled.append(table)
                while not table.is_over:
                    await table.move()
                    await table.settle(LIFT_MM)

    seconds, watched, pulled = 2.5 * effort.seconds, [], []
    with servers.ours() as server:
        lobbies = server.stock("lonewolves", 100, bots="sharp")
        nests = pages_at(server, "gulogulo", 50, seats=2)
        async with (
            opened(cells_at(server, BUSY_TABLES)) as tables,
            meanwhile(
                *(keep_thinking() for _ in range(THINKING_BOTS)),
                *(keep_pulling() for _ in range(PULLED_EGGS)),
            ),
        ):
            await asyncio.sleep(3)
            runs = [await pace(tables, MOVES_PER_SECOND, seconds) for _ in range(effort.runs)]
    load = {
        "bot_moves": sum(len(table.update_sizes) for table in watched),
        "pull_frames": sum(table.live_frames for table in pulled),
    }
    assert all(load.values()), load
    return {"busy": medians(runs) | load}


def first_visits(effort):
    if not browser.find_chromium():
        raise servers.Missing("a first visit needs Chromium")
    with servers.ours() as ours, sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        found = {game: _first_visit(chromium, ours, game) / 1000 for game in GAMES}
    return {"first_visit_kb": found}


def _first_visit(chromium, ours, game):
    """Bytes received with an empty cache: headers, bodies and the socket's frames."""
    (stocked,) = ours.stock(game, 1)
    person = browser.Person(chromium, ours.server, browser.PHONE, motion=True, intro=True)
    urls, sizes = {}, []

    def finished(request):
        if "/sounds/" not in urls[request["requestId"]]:
            sizes.append(request["encodedDataLength"])

    def asked(request):
        urls[request["requestId"]] = request["request"]["url"]

    def pushed(frame):
        sizes.append(len(frame["response"]["payloadData"].encode()))

    network = person.context.new_cdp_session(person.page)
    network.on("Network.requestWillBeSent", asked)
    network.on("Network.loadingFinished", finished)
    network.on("Network.webSocketFrameReceived", pushed)
    network.send("Network.enable")
    with person.loading_all():
        person.sit(ApiTable(ours.server.url, stocked["code"], stocked["tokens"]), 0)
    person.context.close()
    return sum(sizes)
