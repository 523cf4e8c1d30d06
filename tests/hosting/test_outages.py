"""PostgreSQL, Redis and the disk hang, fill up and are locked. Play goes on without a restart."""

import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import pytest

from tests.conftest import require
from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.hanging import ADVICE, FreezableDisk, can_freeze, hanging
from tests.harness.server import Server, eventually
from tests.harness.services import find_program, query
from tests.hosting.cluster import cluster, through

TAKE_ONE = {"type": "take", "count": 1}
UNAVAILABLE = (503, "unavailable")
IMPATIENT = {"KITCHENTABLE_PATIENCE": "3"}
PROMISED_SECONDS = 20
BACKENDS = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"


class Evening:
    """A table at which Anna is about to move, and a bot will answer."""

    def __init__(self, server):
        self.table = ApiTable.open(server, "acorns", ["person", "gentle"])
        self._move = {"id": "once", "version": self.table.snapshot()["version"], "action": TAKE_ONE}

    def move(self):
        return self.table.post("moves", 0, json=self._move, timeout=PROMISED_SECONDS)

    def goes_on(self):
        eventually(lambda: health(self.table) == 200)
        for _ in range(2):
            ok(self.move())
        self.table.next_turn()
        assert [move["seat"] for move in self.table.log() if move["seat"] is not None] == [0, 1]


def health(server):
    return http.get(f"{server.url}/healthz", timeout=PROMISED_SECONDS).status_code


@pytest.fixture(scope="module")
def impatient_pair(tmp_path_factory, postgres, redis):
    with cluster(tmp_path_factory.mktemp("impatient"), postgres, redis, **IMPATIENT) as servers:
        make_superuser(servers[0])
        yield servers


@pytest.fixture
def admin(impatient_pair):
    with Admin(impatient_pair[0]) as admin:
        admin.log_in()
        yield admin


@contextmanager
def holding(server, statement):
    """Another connection, in a transaction that goes on and on."""
    import psycopg

    with psycopg.connect(server.environment["DATABASE_URL"]) as connection:
        connection.execute(statement)
        yield


def row_of(table):
    return f"SELECT 1 FROM games_table WHERE code = '{table.code}' FOR UPDATE"


def test_while_postgresql_hangs_everybody_gets_a_503_within_20_seconds(pair, postgres):
    """The one test that waits as long as a real server does."""
    server = pair[0]
    evening = Evening(server)
    get = partial(http.get, timeout=PROMISED_SECONDS)
    staff = {"Cookie": f"sessionid={'a' * 32}"}
    pages = ["/", "/healthz", "/admin/", "/new/acorns", f"/t/{evening.table.code}"] * 4
    with evening.table.socket(0) as socket, ThreadPoolExecutor(len(pages) + 1) as pool:
        version = socket.receive("table")["version"]
        with hanging(postgres.process.pid):
            moving = pool.submit(evening.move)
            asking = [pool.submit(get, server.url + page, headers=staff) for page in pages]
            socket.send("move", id="once", version=version, action=TAKE_ONE)
            assert error_of(moving.result()) == UNAVAILABLE
            assert {asked.result().status_code for asked in asking} == {503}
            assert socket.receive()["error"]["code"] == "unavailable"
            assert get(f"{server.url}/rules/acorns").status_code == 200
        evening.goes_on()
        socket.receive("table", lambda frame: frame["version"] == version + 2)


def test_a_connection_that_hangs_for_good_is_replaced(impatient_pair):
    server = impatient_pair[0]
    evening = Evening(server)
    backends = query(server.environment["DATABASE_URL"], f"{BACKENDS} AND pid != pg_backend_pid()")
    with ExitStack() as stuck:
        for (pid,) in backends:
            stuck.enter_context(hanging(pid))
        evening.goes_on()


def test_a_locked_row_stops_its_table_alone(impatient_pair, admin, device):
    server = impatient_pair[0]
    locked, other = Evening(server), Evening(server)
    with holding(server, row_of(locked.table)), ThreadPoolExecutor(8) as pool:
        moves = [pool.submit(locked.move) for _ in range(8)]
        other.goes_on()
        assert {error_of(move.result()) for move in moves} == {UNAVAILABLE}
        assert admin.at(locked.table, "delete", sure=locked.table.code).status_code == 503
        assert device(locked.table, surface="tv").shown["version"]
        assert health(server) == 200
    locked.goes_on()
    assert server.output.count("keeps the database locked") <= 2


def test_a_locked_row_of_presence_lets_the_others_be_seen(impatient_pair, device):
    server, url = impatient_pair[0], impatient_pair[0].environment["DATABASE_URL"]
    locked, other = (ApiTable.open(server, "acorns") for _ in range(2))

    def seen_at(table):
        its_id = f"(SELECT id FROM games_table WHERE code = '{table.code}')"
        return f"SELECT seen_at FROM games_presence WHERE table_id = {its_id}"

    for table in (locked, other):
        device(table, [0])
        eventually(partial(query, url, seen_at(table)))
    with holding(server, f"{seen_at(locked)} FOR UPDATE"):
        before = query(url, seen_at(other))
        eventually(lambda: query(url, seen_at(other)) > before, 30)


def test_while_all_tables_are_locked_they_can_be_seen_and_the_server_is_not_well(impatient_pair):
    evening = Evening(impatient_pair[0])
    with holding(impatient_pair[0], "LOCK TABLE games_table IN EXCLUSIVE MODE"):
        assert error_of(evening.move()) == UNAVAILABLE
        assert health(evening.table) == 503
        assert evening.table.snapshot()["to_act"] == [0]
    evening.goes_on()


def test_a_process_that_hangs_with_a_row_in_its_hands_loses_it(impatient_pair, admin):
    one, other = impatient_pair
    evening = Evening(other)
    waiting = partial(
        query, one.environment["DATABASE_URL"], f"{BACKENDS} AND wait_event_type = 'Lock'"
    )
    with ThreadPoolExecutor(1) as pool, ExitStack() as stuck:
        with holding(one, row_of(evening.table)):
            deleting = pool.submit(admin.at, evening.table, "delete", sure=evening.table.code)
            eventually(lambda: waiting() or deleting.done())
            stuck.enter_context(hanging(one.process.pid))
        eventually(lambda: evening.move().is_success, PROMISED_SECONDS)
    assert deleting.result().status_code == 503
    evening.goes_on()


def refuses_moves_once_it_is_full(server, disk):
    evening = Evening(server)
    with disk.full():
        # Its files still have some room inside, and moves are stored for as long as that lasts.
        while (opened := http.post(**new_table(server))).is_success:
            pass
        assert error_of(opened) == UNAVAILABLE
        assert "disk is full" in opened.text
        assert [health(server) for _ in range(3)] == [503] * 3
        assert evening.table.snapshot()["to_act"] == [0]
    evening.goes_on()
    assert "disk is full" in server.output


def new_table(server):
    return {"url": f"{server.url}/api/v1/tables", "json": {"game": "acorns", "name": "Anna"}}


def test_postgresql_on_a_full_disk(tmp_path, postgres, disk):
    if postgres.run_as:
        shutil.chown(disk.folder, **postgres.run_as)
    query(postgres.url(), f"CREATE TABLESPACE small LOCATION '{disk.folder}'")
    query(postgres.url(), "CREATE DATABASE cramped TABLESPACE small")
    try:
        with Server(tmp_path, DATABASE_URL=postgres.url("cramped")) as server:
            refuses_moves_once_it_is_full(server, disk)
    finally:
        query(postgres.url(), "DROP DATABASE cramped WITH (FORCE)")
        query(postgres.url(), "DROP TABLESPACE small")


def test_sqlite_on_a_full_disk(tmp_path, disk):
    with Server(tmp_path, KITCHENTABLE_DATA=str(disk.folder)) as server:
        refuses_moves_once_it_is_full(server, disk)


@pytest.fixture
def freezable_disk():
    require(can_freeze(), ADVICE)
    with FreezableDisk() as mounted:
        yield mounted


def test_sqlite_that_is_locked_or_on_a_disk_that_hangs(tmp_path, freezable_disk):
    folder = freezable_disk.folder
    with Server(tmp_path, KITCHENTABLE_DATA=str(folder), **IMPATIENT) as server:
        evening = Evening(server)
        with closing(sqlite3.connect(folder / "kitchentable.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert error_of(evening.move()) == UNAVAILABLE
            assert health(server) == 503
            assert evening.table.snapshot()["to_act"] == [0]
        evening.goes_on()

        evening = Evening(server)
        with freezable_disk.frozen(), ThreadPoolExecutor(1) as pool:
            moving = pool.submit(evening.move)
            assert health(server) == 503
            assert error_of(moving.result()) == UNAVAILABLE
        evening.goes_on()


def tell(redis, *command):
    ask = [find_program("redis-cli"), "-p", str(redis.port), *command]
    assert subprocess.run(ask, check=True, capture_output=True).stdout == b"OK\n"


@contextmanager
def hung(redis):
    with hanging(redis.process.pid):
        yield


@contextmanager
def full(redis):
    tell(redis, "config", "set", "maxmemory", "1")
    try:
        yield
    finally:
        tell(redis, "config", "set", "maxmemory", "0")


@contextmanager
def locked(redis):
    tell(redis, "client", "pause", "600000", "write")
    try:
        yield
    finally:
        tell(redis, "client", "unpause")


@pytest.mark.parametrize("mishap", [hung, full, locked])
def test_play_goes_on_without_redis_and_its_news_flows_again(pair, redis, device, mishap):
    here, there = pair
    table = ApiTable.open(here, "acorns")
    ben = device(through(there, table), [1])
    with mishap(redis):
        for _ in range(2):
            ok(table.move(0, TAKE_ONE))
            assert ben.caught_up().move(TAKE_ONE)["type"] == "ack"
        assert [health(server) for server in pair] == [200, 200]

    # Only Redis brings an egg pull to another process.
    pulling = ApiTable.open(here, "gulogulo")
    tv = device(through(there, pulling), surface="tv")

    def has_seen_a_pull():
        pulling.play(1)
        pulling.next_turn()
        return any(frame["type"] == "live" for frame in tv.caught_up().frames)

    eventually(has_seen_a_pull)
