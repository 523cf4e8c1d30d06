"""Two servers on one SQLite file only half work, so the second says where the first is."""

from tests.harness.api import ApiTable
from tests.harness.server import Server
from tests.hosting.cluster import through
from tests.hosting.test_asgi import Bare
from tests.hosting.test_starting import complaint

WARNING = "already running"


def test_a_second_server_is_told_where_the_first_is_and_never_sent_to_another_port(own_server):
    first, second = own_server, Server(own_server.folder)
    said = complaint(first)
    assert f"{WARNING} at {first.url} (process {first.process.pid})" in said
    assert "--port" not in said
    assert WARNING not in first.output

    with second:
        assert f"{WARNING} at {first.url} (process {first.process.pid})" in second.output
        assert second.output.index(WARNING) > second.output.index("Kitchen Table is at")
        table = ApiTable.open(first, "acorns")
        assert through(second, table).snapshot() == table.snapshot()

        first.kill()
        with Bare(first.folder, "uvicorn") as third:
            assert f"{WARNING} at {second.url} (process {second.process.pid})" in third.output
            assert first.url not in third.output
            assert f"(process {third.process.pid})" in complaint(second)

    with first:
        assert WARNING not in first.output
    assert list(first.folder.glob("*-server-*")) == []


def test_servers_that_share_their_news_by_redis_are_not_warned(tmp_path, redis):
    with Server(tmp_path, REDIS_URL=redis.url), Server(tmp_path, REDIS_URL=redis.url) as second:
        assert WARNING not in second.output
