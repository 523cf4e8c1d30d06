import gc
import os

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from tests.harness.browser import Person, find_chromium, launch
from tests.harness.device import Device
from tests.harness.disk import ADVICE, SmallDisk, can_mount
from tests.harness.relay import Relay
from tests.harness.server import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# Whole games are kept in memory, and walking them again and again is slow.
gc.set_threshold(50_000, 20, 100)


def require(found, advice):
    """A missing program skips the test with advice, but in CI it fails."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)
    return found


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), KITCHENTABLE_AWAY_AFTER="2") as running:
        yield running


@pytest.fixture
def server(shared_server):
    """One server for most tests."""
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills and restarts it."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def disk():
    require(can_mount(), ADVICE)
    with SmallDisk() as mounted:
        yield mounted


@pytest.fixture
def relay(server):
    """A line to the shared server that a test can slow down and break."""
    with Relay(server) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    require(
        find_chromium(), "Browser tests need Chromium on PATH: apt install chromium-headless-shell"
    )
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser, request):
    """Makes people, each with a browser of their own. No page may throw an error."""
    people = []

    def make(*arguments, at=None, **options):
        people.append(
            Person(browser, at or request.getfixturevalue("server"), *arguments, **options)
        )
        return people[-1]

    yield make
    for each in people:
        each.context.close()
    assert [error for each in people for error in each.errors] == []


@pytest.fixture
def device():
    """Makes browsers as the server sees them, and closes them afterwards."""
    devices = []

    def make(*arguments, **options):
        devices.append(Device(*arguments, **options))
        return devices[-1]

    yield make
    for each in devices:
        each.close()
