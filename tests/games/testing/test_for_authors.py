"""The suites as an author runs them: on a package, in a pytest of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.harness.packages import Package

TESTS = """
from pathlib import Path
from games.testing import Audit, BoardSuite, Recording, RulesSuite

class TestNuts(RulesSuite, BoardSuite):
    recording = Recording(Path("playthrough.txt"))
    audits = {"nuts": Audit(components=lambda s: s.heap + sum(s.taken), recording=recording)}
"""


@pytest.fixture
def nuts(tmp_path):
    (tmp_path / "test_nuts.py").write_text(TESTS)
    return Package(tmp_path / "site", "nuts")


def face_up(game):
    return game.edit("game.py", "n if owner == seat else None", "n")


def run_suites(game, *arguments, **environment):
    site = game.folder.parent
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTEST", "KITCHEN"))}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--ds", "config.testing", "-q", *arguments],
        cwd=site.parent,
        env=inherited | {"PYTHONPATH": str(site), **environment},
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout


@pytest.mark.long
def test_a_game_with_no_secrets_passes_and_a_rule_change_then_shows_as_a_diff(nuts):
    failed, said = run_suites(face_up(nuts), KITCHENTABLE_RECORD="1")
    assert not failed, said
    assert " passed" in said
    nuts.edit("game.py", "HEAP = 14", "HEAP = 9 + 6")
    failed, said = run_suites(nuts, "-k", "playthrough")
    assert failed
    assert "-  All see: heap = 14;" in said
    assert "+  All see: heap = 15;" in said


@pytest.mark.long
def test_a_game_cannot_dodge_the_secrecy_tests_by_naming_no_secret(nuts):
    failed, said = run_suites(nuts, "-k", "named_as_a_secret or playthrough")
    assert failed
    assert "AssertionError: the audit names no secrets" in said
    assert "There is no playthrough" in said


@pytest.mark.long
def test_a_game_that_is_left_out_fails_with_the_reason(nuts):
    shutil.rmtree(nuts.folder / "static")
    failed, said = run_suites(nuts)
    assert failed
    assert "it lacks static/nuts/cover.svg" in said
