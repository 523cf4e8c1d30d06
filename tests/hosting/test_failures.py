"""Processes, Redis and the database fail in mid-play, and no acknowledged move is lost."""

import resource
import sys
from contextlib import contextmanager
from functools import partial
from random import Random
from urllib.parse import urlsplit

import pytest

from tests.harness.admin import make_superuser
from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.push import PushService
from tests.harness.server import Server, eventually
from tests.harness.services import query
from tests.hosting import chaos
from tests.hosting.cluster import cluster, through

TAKE_ONE = {"type": "take", "count": 1}
SHORT_GAMES = chaos.GAMES[:2]


def test_two_processes_survive_kills_and_restarts_under_load(tmp_path, postgres, redis):
    with (
        PushService() as pushes,
        cluster(tmp_path, postgres, redis, KITCHENTABLE_PUSH_ORIGINS=pushes.origin) as servers,
    ):
        assert survive(servers, pushes, [None, redis, None, postgres, None])["results"] >= 7


def test_one_process_on_sqlite_survives_kills_under_load(tmp_path):
    with (
        PushService() as pushes,
        Server(tmp_path, KITCHENTABLE_PUSH_ORIGINS=pushes.origin) as server,
    ):
        assert survive([server], pushes, [None, None])["results"] >= 7


def survive(servers, pushes, victims):
    """A victim is a service, or None for one of the servers."""
    make_superuser(servers[0])
    with chaos.Blows(servers, rng := Random(1)) as blows:
        dealt = (blows.restart(each) if each else blows.kill() for each in victims)
        return chaos.run(servers, pushes, dealt, SHORT_GAMES, rng)


def test_news_flows_again_after_redis_was_idle_and_restarted(own_pair, redis, device):
    """A quiet connection's longest timer is its health check: the read timeout comes sooner."""
    table = ApiTable.open(own_pair[0], "acorns")
    ben = device(through(own_pair[1], table), [1])
    eventually(lambda: redis.listeners(last_command="ping") == redis.listeners())
    listeners = redis.listeners()
    assert listeners >= 2

    redis.restart()
    eventually(lambda: redis.listeners() == listeners)
    ok(table.move(0, TAKE_ONE))
    assert ben.caught_up().move(TAKE_ONE)["type"] == "ack"


def refuses_a_move_until_it_is_mended(table, broken):
    before = table.snapshot()
    move = {"id": "once", "version": before["version"], "action": TAKE_ONE}
    with table.socket(1) as other:
        other.receive("table")
        with broken:
            assert error_of(table.post("moves", 0, move)) == (503, "unavailable")
            assert http.get(f"{table.url}/healthz").status_code == 503
            other.send("ping")
            assert other.receive() == {"type": "pong", "version": before["version"]}
        eventually(lambda: http.get(f"{table.url}/healthz").is_success)
        assert table.snapshot() == before
        assert ok(table.post("moves", 0, move))["view"]["heap"] == 13
        assert other.receive("table")["version"] == before["version"] + 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_a_full_disk_gives_a_503_and_shows_the_move_to_nobody(own_server):
    @contextmanager
    def full_disk():
        limit = partial(resource.prlimit, own_server.process.pid, resource.RLIMIT_FSIZE)
        usual = limit()
        limit((0, usual[1]))
        yield
        limit(usual)

    refuses_a_move_until_it_is_mended(ApiTable.open(own_server, "acorns"), full_disk())


def test_a_postgresql_that_is_read_only_or_down_gives_a_503(own_pair, postgres):
    name = urlsplit(own_pair[0].environment["DATABASE_URL"]).path[1:]

    def set_read_only(switch):
        query(postgres.url(), f"ALTER DATABASE {name} SET default_transaction_read_only = {switch}")
        postgres.restart()
        eventually(lambda: http.get(f"{own_pair[0].url}/api/v1/games").is_success)

    @contextmanager
    def read_only():
        set_read_only("on")
        yield
        set_read_only("off")

    @contextmanager
    def down():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    for broken in (read_only, down):
        refuses_a_move_until_it_is_mended(ApiTable.open(own_pair[0], "acorns"), broken())
