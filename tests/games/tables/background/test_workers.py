"""How bots and hints share the worker processes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from games.i18n import speaking
from games.tables.background import bots
from games.tables.background.queueing import WorkerQueue
from games.tables.table import Player, Table, Turn
from games.web.render import wording

THOUGHT_OUT = "thought out"


def sitting_with(view):
    return SimpleNamespace(
        table=Table("CODE", "moody", "playing", seats=(Player("a", "A"),), turns=(Turn(0, 1, 0),)),
        config=SimpleNamespace(name=f"{__package__}.moody"),
        rules=SimpleNamespace(bot_view=lambda state, seat: state),
        legal=lambda seat: ["at random"] * 10_000 + [THOUGHT_OUT],
        state=view,
    )


def run(coroutine):
    with ThreadPoolExecutor(1) as own_loop:
        return own_loop.submit(asyncio.run, coroutine).result()


async def begun(file):
    while not file.with_suffix(".begun").exists():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


@pytest.fixture
def thinkers(request, monkeypatch):
    monkeypatch.setattr(bots, "WORKERS", request.param)
    made = bots.Thinkers(patience=90)
    yield made
    made.stop()


@pytest.mark.parametrize("thinkers", [2], indirect=True)
@pytest.mark.parametrize("mishap", ["dies", "hangs"])
def test_a_bot_that_fails_takes_no_other_with_it(thinkers, mishap, tmp_path, caplog):
    async def two_at_once():
        other = asyncio.create_task(thinkers.think(sitting_with(tmp_path / "go"), 0, "sharp"))
        await begun(tmp_path / "go")
        if mishap == "hangs":
            await thinkers.think(sitting_with("warm up"), 0, "sharp")
            thinkers._patience = 1
        view = "die" if mishap == "dies" else tmp_path / "never"
        await thinkers.think(sitting_with(view), 0, "sharp")
        thinkers._patience = 90
        in_its_place = await thinkers.think(sitting_with("plain"), 0, "sharp")
        (tmp_path / "go").touch()
        return await other, in_its_place

    assert run(two_at_once()) == (THOUGHT_OUT, THOUGHT_OUT)
    assert caplog.text.count("plays at random") == 1


@pytest.mark.parametrize("thinkers", [1], indirect=True)
def test_a_worker_that_is_killed_while_idle_makes_no_bot_play_at_random(thinkers):
    async def before_and_after():
        await thinkers.think(sitting_with("warm up"), 0, "sharp")
        (worker,) = thinkers._pool._pool_manager.worker_manager.workers.values()
        worker.kill()
        return await thinkers.think(sitting_with("plain"), 0, "sharp")

    assert run(before_and_after()) == THOUGHT_OUT


@pytest.mark.parametrize("thinkers", [1], indirect=True)
def test_a_move_goes_before_a_hint_that_was_asked_for_earlier(thinkers, tmp_path):
    async def in_order():
        order = []
        busy = asyncio.create_task(thinkers.think(sitting_with(tmp_path / "go"), 0, "sharp"))
        await begun(tmp_path / "go")
        hint = asyncio.create_task(thinkers.hint(sitting_with("plain"), "a"), name="hint")
        move = asyncio.create_task(thinkers.think(sitting_with("plain"), 0, "sharp"), name="move")
        for task in (hint, move):
            task.add_done_callback(lambda done: order.append(done.get_name()))
        (tmp_path / "go").touch()
        await asyncio.gather(busy, hint, move)
        return order

    assert run(in_order()) == ["move", "hint"]


@pytest.mark.parametrize("thinkers", [1], indirect=True)
def test_a_bots_reason_comes_back_from_its_worker_and_is_translated(thinkers):
    choice = run(thinkers.advise(sitting_with("plain"), "a"))
    with speaking("de"):
        assert wording.why(choice.reason) == "Sanfter Bot gibt auf."


def test_a_game_that_fails_to_explain_still_gives_its_hint(caplog):
    sitting = sitting_with("plain")
    sitting.legal = lambda seat: ["the only move"]
    sitting.config.explain = lambda view, action: 1 / 0
    choice = run(bots.Thinkers().advise(sitting, "a"))
    assert (choice.action, choice.reason) == ("the only move", None)
    assert "goes without its reason" in caplog.text


def test_whoever_gives_up_waiting_costs_the_queue_no_worker():
    async def wait(queue):
        async with queue.worker(0):
            return "served"

    async def giving_up():
        queue = WorkerQueue(1)
        async with queue.worker(0):
            early, late, last = (asyncio.create_task(wait(queue)) for _ in range(3))
            await asyncio.sleep(0)
            early.cancel()
        late.cancel()  # It has just been called, and has not woken yet.
        return await asyncio.wait_for(last, 90)

    assert run(giving_up()) == "served"
