"""The database thread, on a SQLite file of the test's own."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import connection, connections

from games.tables.errors import Illegal, Unavailable
from games.tables.storage import database

SCHEMA = (
    "CREATE TABLE wolf (name PRIMARY KEY, mother REFERENCES wolf DEFERRABLE INITIALLY DEFERRED)"
)


def run(coroutine):
    with ThreadPoolExecutor(1) as own_loop:
        return own_loop.submit(asyncio.run, coroutine).result()


@pytest.fixture
def other(tmp_path, django_db_blocker):
    """Another connection to the file that the database thread uses meanwhile."""
    file = tmp_path / "wolves.sqlite3"

    def use_the_file():
        usual = connections["default"]
        connections["default"] = type(usual)(usual.settings_dict | {"NAME": file})
        connection.ensure_connection()
        return usual

    def go_back(usual):
        connection.close()
        connections["default"] = usual

    with django_db_blocker.unblock(), closing(sqlite3.connect(file, isolation_level=None)) as raw:
        usual = run(database.read(use_the_file))
        raw.execute(SCHEMA)
        yield raw
        run(database.read(go_back, usual))


def add(name, mother=None):
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO wolf VALUES (%s, %s)", [name, mother])
    return name


def count():
    with connection.cursor() as cursor:
        return cursor.execute("SELECT count(*) FROM wolf").fetchone()[0]


def add_and_refuse(name):
    add(name)
    raise Illegal("Not this one.")


def stored(other):
    return [name for (name,) in other.execute("SELECT name FROM wolf ORDER BY name")]


async def in_one_batch(*writes):
    begun, go = threading.Event(), threading.Event()
    holding = asyncio.create_task(database.read(lambda: (begun.set(), go.wait())))
    await asyncio.to_thread(begun.wait)
    waiting = [asyncio.create_task(database.write(*write)) for write in writes]
    await asyncio.sleep(0)
    go.set()
    await holding
    return await asyncio.gather(*waiting, return_exceptions=True)


@pytest.mark.parametrize(
    "faulty",
    [(add, "Akela"), (add, "Orphan", "Nobody"), (lambda: connection.cursor().execute("HOWL"),)],
    ids=["not unique", "foreign key", "no statement"],
)
def test_a_write_that_the_database_rejects_fails_alone(other, faulty):
    first, rejected, refused, last = run(
        in_one_batch((add, "Akela"), faulty, (add_and_refuse, "Khan"), (add, "Raksha"))
    )
    assert (type(rejected), type(refused)) == (Unavailable, Illegal)
    assert [first, last] == stored(other) == ["Akela", "Raksha"]


def test_a_write_that_meets_a_lock_lets_reads_pass_and_goes_through_afterwards(other):
    async def behind_a_lock():
        with closing(sqlite3.connect(file, isolation_level=None)) as locking:
            locking.execute("BEGIN IMMEDIATE")
            writing = asyncio.create_task(database.write(add, "Akela"))
            for _ in range(3):
                assert await database.read(count) == 0
            assert not writing.done()
        return await writing

    file = other.execute("PRAGMA database_list").fetchone()[2]
    assert [run(behind_a_lock())] == stored(other) == ["Akela"]


def test_a_write_whose_caller_was_refused_before_it_began_never_happens(other, settings):
    async def behind_a_hanging_disk():
        go = threading.Event()
        asked = database.read(go.wait), database.write(add, "Akela")
        answers = await asyncio.gather(*asked, return_exceptions=True)
        settings.PATIENCE = 60
        go.set()
        await database.write(add, "Raksha")
        return [type(answer) for answer in answers]

    settings.PATIENCE = 0.02
    assert run(behind_a_hanging_disk()) == [Unavailable, Unavailable]
    assert stored(other) == ["Raksha"]


def test_a_socket_that_has_waited_in_vain_does_not_wait_in_full_again(settings, monkeypatch):
    async def no_answer(job):
        allowed.append(job.deadline - clock.now)
        clock.now = job.deadline
        raise TimeoutError

    async def frames():
        for _ in range(12):
            with pytest.raises(Unavailable):
                await database.write(add, "Akela")

    allowed, clock = [], SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(database, "time", clock)
    monkeypatch.setattr(database, "_outcome", no_answer)
    settings.PATIENCE = 10
    run(frames())
    assert allowed == [10, *[1] * 10, 10]
