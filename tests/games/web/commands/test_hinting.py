"""Who gets to read a hint's reason, and who may hear it."""

import httpx
import pytest

from tests.harness.api import ApiTable, ok

FIRST = {"first_lead": "first_seat"}


@pytest.mark.parametrize(
    ("game", "other", "options", "aloud"),
    [
        ("lonewolves", "person", FIRST, False),
        ("lonewolves", "gentle", FIRST, True),
        ("insania", "person", {}, False),
        ("lupos", "person", {}, True),
    ],
)
def test_a_secret_reason_is_spoken_only_where_nobody_could_overhear_it(
    server, device, game, other, options, aloud
):
    table = ApiTable.open(server, game, ("person", other), options)
    hint = device(table, [0]).do("hint")
    assert (bool(hint["why"]), hint["aloud"]) == (True, aloud)


def test_a_dragon_who_plays_in_the_open_hears_nothing_of_the_route(server, device):
    table = ApiTable.open(server, "wowars")
    ok(table.move(0, table.next_turn()["legal"][0]))
    hint = device(table, [0, 1], language="fr").do("hint")
    assert hint["why"].startswith("Les poursuivants n’ont encore rien entendu")
    assert hint["aloud"]


def test_a_forced_move_has_its_reason_too_in_the_language_that_is_asked_for(server):
    table = ApiTable.open(server, "gulogulo")
    headers = {"Authorization": f"Bearer {table.tokens[0]}", "Accept-Language": "de"}
    address = f"{server.url}/api/v1/tables/{table.code}/hint"
    hint = ok(httpx.get(address, headers=headers, trust_env=False))
    assert [hint["action"]] == table.snapshot(0)["legal"]
    assert hint["why"].startswith("Vor dir liegt kein offenes Plättchen")
