from importlib.util import find_spec

import pytest

from tests.conftest import require
from tests.harness.api import http
from tests.harness.server import eventually
from tests.harness.services import Postgres, Redis, find_program
from tests.hosting.cluster import cluster

EXTRA = "This test needs the server extra: pip install -e '.[server]'"


@pytest.fixture(scope="session")
def postgres():
    require(find_program("initdb"), "This test needs PostgreSQL: apt install postgresql")
    require(find_spec("psycopg"), EXTRA)
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    require(find_program("redis-server"), "This test needs Redis: apt install redis-server")
    require(find_spec("channels_redis"), EXTRA)
    with Redis() as running:
        yield running


@pytest.fixture(scope="session")
def has_nginx():
    found = find_program("nginx") and find_program("openssl")
    require(found, "This test needs nginx and OpenSSL: apt install nginx openssl")


@pytest.fixture(scope="session")
def shared_pair(tmp_path_factory, postgres, redis):
    with cluster(tmp_path_factory.mktemp("pair"), postgres, redis) as servers:
        yield servers


@pytest.fixture
def pair(shared_pair):
    """Two processes on PostgreSQL and Redis."""
    for server in shared_pair:  # An earlier test may have restarted the database.
        eventually(lambda server=server: http.get(f"{server.url}/healthz").is_success)
    return shared_pair


@pytest.fixture
def own_pair(tmp_path, postgres, redis):
    """For a test that kills them."""
    with cluster(tmp_path, postgres, redis) as servers:
        yield servers
