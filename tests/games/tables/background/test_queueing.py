"""Who gets the next worker. Time is counted here, and never waited for."""

import asyncio
from types import SimpleNamespace

import pytest

from games.tables.background import queueing
from games.tables.background.bots import HINT, MOVE
from tests.games.tables.background.test_workers import run

SHARP, GENTLE = 0.25, 0.001
CROWD = [(f"sharp {number}", MOVE, SHARP, 4) for number in range(60)]


@pytest.fixture
def order_of(monkeypatch):
    """Each asks for one worker so many times in a row. Those after the crowd come a bit later."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(queueing, "time", clock, raising=False)
    queue, order = queueing.WorkerQueue(1), []

    async def ask(table, rank, seconds, times):
        for _ in range(times):
            async with queue.worker(rank, table):
                order.append(table)
                await asyncio.sleep(0)
                clock.now += seconds

    async def together(crowd, latecomers):
        tasks = [asyncio.create_task(ask(*each)) for each in crowd]
        while len(order) < len(crowd) + 5:  # noqa: ASYNC110
            await asyncio.sleep(0)
        came = len(order)
        await asyncio.gather(*tasks, *(ask(*each) for each in latecomers))
        return order[came:]

    return lambda crowd, *latecomers: run(together(crowd, latecomers))


def places(order, table):
    return [place for place, served in enumerate(order) if served == table]


def test_beside_sixty_tables_of_sharp_bots_a_hint_waits_for_one_move(order_of):
    order = order_of(CROWD, ("family", HINT, SHARP, 5))
    first, *_, last = places(order, "family")
    assert first <= 1
    assert last - first <= 2 * 4


def test_a_flood_of_hints_leaves_the_bots_every_other_turn(order_of):
    flood = [(f"flood {number}", HINT, SHARP, 4) for number in range(60)]
    first, *_, last = places(order_of(flood, ("family", MOVE, SHARP, 5)), "family")
    assert first <= 1
    assert last - first <= 2 * 4


def test_one_tables_many_hints_do_not_hold_up_anothers(order_of):
    order = order_of([("flood", HINT, SHARP, 2)] * 30, ("family", HINT, SHARP, 1))
    assert places(order, "family")[0] <= 1


def test_quick_bots_do_not_wait_a_whole_round_of_slow_ones_for_each_move(order_of):
    order = order_of(CROWD, ("family", MOVE, GENTLE, 5))
    assert places(order, "family")[-1] <= 2 * 5


def test_equal_tables_get_equal_turns(order_of):
    assert len(set(order_of(CROWD)[:60])) == 60
