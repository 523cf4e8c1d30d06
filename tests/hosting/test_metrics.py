"""`/metrics`, read as Prometheus reads it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from games.tables.background.queueing import WorkerQueue
from tests.harness.api import ApiTable, http, ok
from tests.harness.people import ApiPerson, table_of
from tests.harness.push import PushService
from tests.harness.server import Server, eventually
from tests.harness.services import Postgres

TOKEN = "for Prometheus"


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("watched"), KITCHENTABLE_METRICS_TOKEN=TOKEN) as running:
        yield running


def figure(server, name, **labels):
    answer = http.get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    assert answer.headers["Content-Type"].startswith("text/plain; version=0.0.4")
    return sum(
        sample.value
        for family in text_string_to_metric_families(answer.text)
        for sample in family.samples
        if sample.name == f"kitchentable_{name}" and labels.items() <= sample.labels.items()
    )


def test_without_a_token_there_are_no_metrics(server):
    assert http.get(f"{server.url}/metrics").status_code == 404


@pytest.mark.parametrize("header", [None, "Bearer wrong", f"Basic {TOKEN}", "Bearer \xe9"])
def test_only_the_token_opens_them(watched, header):
    headers = {"Authorization": header.encode("latin-1")} if header else {}
    assert http.get(f"{watched.url}/metrics", headers=headers).status_code == 401


def test_tables_sockets_commits_and_pushes_are_counted(watched):
    assert figure(watched, "info", version="1.1.0") == 1
    ApiTable.open(watched, "wowars", start=False)
    table = ApiTable.open(watched, "lonewolves")
    assert figure(watched, "tables", game="wowars", status="lobby") == 1
    assert figure(watched, "tables", game="lonewolves", status="playing") == 1
    commits = figure(watched, "commit_seconds_count")
    with table.socket() as socket:
        socket.receive("table")
        assert figure(watched, "sockets") == 1
        table.play(3)
        eventually(lambda: figure(watched, "push_seconds_count") == 3)
    assert figure(watched, "commit_seconds_count") >= commits + 3
    assert figure(watched, "commit_seconds_sum") > 0
    eventually(lambda: figure(watched, "sockets") == 0)


def test_refusals_are_counted_on_pages_the_api_and_sockets(watched):
    table = ApiTable.open(watched, "acorns")
    http.get(f"{watched.url}/t/CCCCCC")
    table.post("pause", 1)
    with table.socket(1) as socket:
        socket.send("nonsense")
        socket.receive("error")
    for code in ("not_found", "forbidden", "malformed"):
        assert figure(watched, "refusals_total", code=code) == 1


def test_a_notification_that_cannot_be_sent_shows_in_the_outbox(tmp_path):
    with PushService() as service:
        server = Server(
            tmp_path, KITCHENTABLE_METRICS_TOKEN=TOKEN, KITCHENTABLE_PUSH_ORIGINS=service.origin
        )
        inbox = service.new_inbox()
    with server:
        anna, oma = ApiPerson.new(server, "Anna"), ApiPerson.new(server, "Oma")
        ok(oma.call("POST", "me/subscriptions", inbox.subscription))
        assert figure(server, "outbox") == 0
        table_of("acorns", anna, oma, over_days=True).play(1)
        assert figure(server, "outbox") >= 1


def test_the_bots_queue_counts_those_who_wait_and_not_those_at_work():
    async def lengths():
        queue, done = WorkerQueue(1), asyncio.Event()

        async def think(table):
            async with queue.worker(0, table):
                await done.wait()

        tasks = [asyncio.create_task(think(table)) for table in "ABC"]
        await asyncio.sleep(0)
        waiting = queue.length()
        done.set()
        await asyncio.gather(*tasks)
        return waiting, queue.length()

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        assert thread.submit(asyncio.run, lengths()).result() == (2, 0)


@pytest.mark.usefixtures("postgres")
def test_they_are_still_given_while_the_database_is_down(tmp_path):
    with Postgres() as database:
        settings = {"DATABASE_URL": database.new_database(), "KITCHENTABLE_METRICS_TOKEN": TOKEN}
        with Server(tmp_path, **settings) as server:
            assert figure(server, "database_up") == 1
            database.stop()
            assert (figure(server, "database_up"), figure(server, "info")) == (0, 1)
