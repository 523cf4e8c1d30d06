"""Stopping a pool of workers."""

from pebble.pool import process

from games.engine.workers import interruptible_pool


def test_a_worker_that_is_still_starting_when_its_pool_stops_ends_quietly(monkeypatch, capfd):
    # As on a busy machine, where the signal comes too late.
    monkeypatch.setattr(process, "stop_process", lambda worker: worker.join())
    pool = interruptible_pool(2)
    assert pool.active
    pool.stop()
    pool.join()
    assert capfd.readouterr().err == ""
