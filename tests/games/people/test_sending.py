"""Notifications on their way to a stand-in push service."""

import sqlite3
from contextlib import closing

import pytest

from tests.harness.api import error_of, ok
from tests.harness.people import ApiPerson, table_of
from tests.harness.push import PushService
from tests.harness.server import Server, eventually


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    folder = tmp_path_factory.mktemp("push")
    with Server(folder, KITCHENTABLE_PUSH_ORIGINS=service.origin) as running:
        yield running


def count(server, rows):
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3")) as database:
        return database.execute(f"SELECT count(*) FROM games_{rows}").fetchone()[0]


def pass_turn_to(person, other):
    table = table_of("acorns", other, person)
    table.play(1)
    return table


def test_a_turn_arrives_encrypted_and_signed(server, service, family):
    oma = ApiPerson.new(server, "Mamie", language="fr")
    inbox = service.subscribe(oma)
    table = pass_turn_to(oma, family[1])
    message = inbox.next()
    assert (message["title"], message["url"]) == (
        "À toi, Mamie\xa0!",
        f"{server.url}/t/{table.code}",
    )
    assert inbox.signers == {oma.me()["push_key"]}


def test_each_answer_of_a_service_has_its_consequence(server, service, family):
    oma, anna, _ = family
    inboxes = {status: service.subscribe(oma) for status in (503, 429, 404, 410, 307, 400)}
    for status, inbox in inboxes.items():
        inbox.refusals = [status]
    subscribed = count(server, "subscription")
    pass_turn_to(oma, anna)
    assert inboxes[503].next() == inboxes[429].next()
    eventually(lambda: count(server, "notification") == 0)
    assert [inbox.calls for inbox in inboxes.values()] == [2, 2, 1, 1, 1, 1]
    assert count(server, "subscription") == subscribed - 2


def test_an_address_that_is_no_push_service_is_refused_when_offered(server, service, family):
    inbox = service.new_inbox()
    for endpoint in (f"{server.url}/healthz", "https://example.org/push", "file:///", ""):
        offer = inbox.subscription | {"endpoint": endpoint}
        assert error_of(family[0].call("POST", "me/subscriptions", offer)) == (422, "bad_option")


def test_a_kill_between_the_move_and_the_sending_loses_nothing(server, service, family):
    oma, anna, _ = family
    inbox, table = service.subscribe(oma), table_of("acorns", anna, oma)
    inbox.refusals = [503] * 9
    ok(table.move(0, table.snapshot(0)["legal"][0]))
    server.kill()
    assert (inbox.messages, count(server, "notification")) == ([], 1)
    inbox.refusals.clear()
    server.start()
    assert inbox.next()["title"] == "Your turn, Oma!"
