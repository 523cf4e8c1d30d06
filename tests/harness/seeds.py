"""A pytest plugin: one seed for all chance in a run, printed with each failure."""

import itertools
import os
import random
import secrets
import shlex
import shutil
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.harness.seeded import seeded_chance

_numbers = itertools.count()


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, help="repeat the deals, dice and bots of an earlier run")


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        config.option.seed = config.workerinput["seed"]
    elif config.option.seed is None:
        config.option.seed = secrets.randbelow(1_000_000)
    folder = os.environ[seeded_chance.VARIABLE] = tempfile.mkdtemp(prefix="kitchentable-")
    config.add_cleanup(partial(shutil.rmtree, folder, ignore_errors=True))
    seeded_chance.install()


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["seed"] = node.config.option.seed


def pytest_report_header(config):
    return f"seed: {config.option.seed}"


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    seed = item.config.option.seed
    random.seed(seed)
    seeded_chance.begin_test(Path(os.environ[seeded_chance.VARIABLE]), seed, next(_numbers))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        again = f".venv/bin/pytest --seed {item.config.option.seed} {shlex.quote(item.nodeid)}"
        report.sections.append(("To repeat it with the same chance", again))
    return report


def with_seeded_chance(environment):
    """The environment in which a Python process takes its chance from the run's seed."""
    if seeded_chance.VARIABLE not in environment:
        return environment
    paths = [str(Path(seeded_chance.__file__).parent), environment.get("PYTHONPATH")]
    return environment | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
