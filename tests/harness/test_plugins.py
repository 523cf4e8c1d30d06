"""Marks, time limits, tracebacks and seeds, each seen in a pytest run of its own."""

import os
import re
import shlex
import subprocess
import sys
from textwrap import dedent

import pytest

from games.engine import thinking
from tests.harness.server import ROOT

pytestmark = pytest.mark.server

PREAMBLE = """
import hashlib, random, signal, sys, time
import pytest
from tests import harness
from tests.conftest import browser, own_server, person, server, shared_server
from tests.harness.api import ApiTable
from tests.hosting import stumbling
from tests.harness.server import Server, eventually
from tests.hosting.conftest import own_pair, postgres, redis
"""


@pytest.fixture
def run(tmp_path):
    def run(tests, *arguments):
        (tmp_path / "test_inner.py").write_text(PREAMBLE + dedent(tests))
        here = ["-c", ROOT / "pyproject.toml", "--rootdir", tmp_path, "--basetemp", tmp_path / "t"]
        return subprocess.run(
            [sys.executable, "-m", "pytest", *here, "-rA", "--tb=short", *(arguments or ["."])],
            cwd=tmp_path,
            env={k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")},
            capture_output=True,
            text=True,
        ).stdout

    return run


def failures(output):
    return set(re.findall(r"^(?:FAILED|ERROR) \S+::(\w+)", output, re.MULTILINE))


@pytest.mark.long
def test_marks_and_time_limits_follow_from_what_a_test_uses(run, tmp_path):
    (tmp_path / "conftest.py").write_text(
        dedent("""
        def pytest_collection_finish(session):
            for item in session.items:
                marks = {mark.name for mark in item.iter_markers()} - {"timeout"}
                print("has", item.name, *sorted(marks), *item.get_closest_marker("timeout").args)
        """)
    )
    tests = """
        def helper(folder): return Server(folder)
        @pytest.fixture
        def mine(tmp_path): return helper(tmp_path)
        def test_plain(tmp_path): pass
        def test_shared(server): pass
        def test_own(mine): pass
        def test_person(person): pass
        def test_pair(own_pair): pass
        @pytest.mark.long
        def test_long(): pass
        @pytest.mark.timeout(7)
        def test_limited(): pass
    """
    assert re.findall(r"has test_(.*)", run(tests, "--collect-only", ".")) == [
        "long long 1200",
        "plain quick 120",
        "shared server 600",
        "own server 600",
        "person browser server 600",
        "pair postgres redis server 600",
        "limited quick 7",
    ]


@pytest.mark.long
def test_an_unmarked_test_may_start_neither_a_server_nor_a_browser(run):
    output = run("""
        def test_server(request): request.getfixturevalue("own_server")
        def test_browser(): vars(vars(harness)["browser"])["launch"](None)
        @pytest.mark.server
        def test_marked(request): request.getfixturevalue("own_server")
    """)
    assert failures(output) == {"test_server", "test_browser"}
    assert "give it @pytest.mark.server" in output
    assert "give it @pytest.mark.browser" in output


def test_a_test_that_hangs_is_ended_and_the_next_one_runs(run):
    output = run("""
        @pytest.mark.timeout(1, func_only=True)
        def test_hanging(): time.sleep(3600)
        def test_next(): pass
    """)
    assert "Timeout" in output
    assert "1 failed, 1 passed" in output


@pytest.mark.long
def test_a_traceback_fails_the_test_that_caused_it_unless_it_was_expected(run):
    output = run("""
        COMMAND = [sys.executable, stumbling.__file__]

        @pytest.fixture(scope="session")
        def shared_server(tmp_path_factory):
            with Server(tmp_path_factory.mktemp("shared"), command=COMMAND) as server: yield server

        def stumble(server):
            before = server.output
            server.process.send_signal(signal.SIGUSR1)
            eventually(lambda: server.output != before)

        def test_shared(server): stumble(server)
        def test_innocent(server): ApiTable.open(server, "acorns")
        def test_expected(server):
            server.expect_traceback("a loose rug")
            stumble(server)
        def test_expected_no_longer(server): stumble(server)
        def test_another_was_expected(server):
            server.expect_traceback("ZeroDivisionError")
            stumble(server)
        def test_own(tmp_path):
            with Server(tmp_path, command=COMMAND) as server: stumble(server)
    """)
    unexpected = {"test_shared", "test_expected_no_longer", "test_another_was_expected", "test_own"}
    assert failures(output) == unexpected, output
    assert "A server logged" in output


def test_a_bot_that_is_asked_the_same_again_has_the_same_chance():
    def answers(view):
        return {thinking.answer("lonewolves", "random", view, range(10**6)) for _ in range(5)}

    assert len(answers("one view")) == 1
    assert answers("one view") != answers("another")


@pytest.mark.long
def test_the_printed_seed_repeats_the_deals_the_dice_and_the_bots(run):
    tests = """
        def test_before(server):
            for game in "lonewolves", "wowars":  # Their bots play on during the next test.
                table = ApiTable.open(server, game, ["person", "gentle"])
                table.post("hand_to_bot", 0).raise_for_status()

        def test_unlucky(server):
            cards = ApiTable.open(server, "lonewolves", ["person", "gentle"])
            dice = ApiTable.open(server, "wowars", ["person", "person"])
            cards.play(12)  # The bot may still be answering, so its move is waited for.
            played = [cards.next_turn()["view"], dice.play(12)["view"]]
            print("played", hashlib.sha256(repr(played).encode()).hexdigest())
            print("drew", random.random(), random.SystemRandom().random())
            print("token", cards.tokens[0])
            assert False
    """

    def said(output):
        return dict(re.findall(r"^(played|drew|token) (.*)", output, re.MULTILINE))

    first = run(tests, "--numprocesses", "1", ".")
    _, *arguments = shlex.split(re.search(r"^\.venv/bin/pytest --seed .*", first, re.MULTILINE)[0])
    again = said(run(tests, *arguments))
    other = said(run(tests, "--seed", str(int(arguments[1]) + 1), arguments[2]))
    assert {key for key, value in said(first).items() if again[key] == value} == {"played", "drew"}
    assert other["played"] != again["played"]
    assert other["drew"] != again["drew"]
