"""The API's description is whole and valid, and true of what the server answers."""

import json
import re
import subprocess
import sys
from random import Random

import jsonschema_rs
import pytest
import schemathesis
from django.urls import path

from games import catalog
from games.web import urls
from games.web.commands import table as commands
from games.web.openapi.calls import every_call
from games.web.openapi.document import describe
from tests.games.web.openapi.fuzzing import fuzz
from tests.harness.api import ApiTable, http, ok
from tests.harness.server import ROOT, Server, eventually
from tests.stored.test_stored import from_the_database, unpacked

DESCRIPTION = describe()


def schema(name):
    whole = {"$ref": f"#/components/schemas/{name}", "components": DESCRIPTION["components"]}
    return jsonschema_rs.Draft202012Validator(json.loads(json.dumps(whole)))


def undescribed(routes):
    ours = {route.name for route in routes if str(route.pattern).lstrip("^").startswith("api/v1")}
    return ours - {call.route.split()[1] for call in every_call()}


def test_every_route_of_the_api_is_described():
    assert undescribed(urls.urlpatterns) == set(), "add a line to games/web/openapi/calls.py"
    assert undescribed([path("api/v1/new", print, name="api_new")]) == {"api_new"}


def test_every_method_that_a_route_takes_is_described(server):
    for address, methods in DESCRIPTION["paths"].items():
        allowed = http.put(f"{server.url}/api/v1{address}").headers["Allow"]
        assert set(allowed.lower().split(", ")) == methods.keys(), address


def test_every_command_of_the_page_has_a_call():
    by_seats = {commands.Join, commands.SitDown, commands.AddBot}
    assert set(commands.FOR_PLAYERS) - {call.body for call in every_call()} == by_seats


def test_it_is_served_and_is_valid_openapi_3_1(server):
    served = ok(http.get(f"{server.url}/api/v1/openapi.json"))
    assert served == json.loads(json.dumps(DESCRIPTION))
    schemathesis.openapi.from_dict(served).validate()
    with pytest.raises(jsonschema_rs.ValidationError):
        schemathesis.openapi.from_dict(served | {"info": {}}).validate()
    named = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(served)))
    assert named <= served["components"]["schemas"].keys()


@pytest.mark.parametrize("game", catalog.installed())
def test_a_games_views_actions_and_events_are_as_described(server, game):
    table, rng, snapshot = ApiTable.open(server, game), Random(0), schema("Snapshot")
    for _ in range(6):
        if now := table.next_turn():
            snapshot.validate(now)
            assert not snapshot.is_valid(now | {"legal": [{"type": "of_no_game"}]})
            # Acorns names no type for its view, as a game need not.
            assert snapshot.is_valid(now | {"view": {}}) == (game == "acorns")
            snapshot.validate(table.snapshot())
            ok(table.move(now["seat"], rng.choice(now["legal"])))
    schema("Log").validate(ok(table.get("log", 0)))


def test_whole_games_are_as_described_with_their_secrets_face_up(tmp_path):
    server, stored = Server(tmp_path), ROOT / "tests/stored/1.1"
    from_the_database(stored, server)
    snapshot, log, replay = map(schema, ("Snapshot", "Log", "Replay"))
    with server:
        for kept in json.loads(unpacked(stored / "tables.json.xz")):
            table = ApiTable(server.url, kept["snapshots"][0]["code"], {0: kept["tokens"][0]})
            snapshot.validate(now := table.snapshot(0))
            log.validate(ok(table.get("log", 0)))
            if now["status"] == "finished":
                replay.validate(ok(table.get("replay")))


def test_a_hint_and_a_review_are_as_described(server):
    table = ApiTable.open(server, "lonewolves")
    table.play(4)
    schema("Hint").validate(ok(table.get("hint", table.next_turn()["seat"])))
    ok(table.post("resign", 1))
    schema("Review").validate(eventually(lambda: ok(table.get("review", 0))))


def test_a_table_takes_only_its_own_games_options():
    wish = {"game": "lupos", "name": "Oma", "options": {"difficulty": "pack"}}
    assert schema("NewTable").is_valid(wish)
    assert not schema("NewTable").is_valid(wish | {"game": "wowars"})


def test_the_example_bot_plays_a_whole_game(server):
    command = [sys.executable, "-I", "-S", ROOT / "examples/bot.py", server.url, "lonewolves"]
    watch, end = subprocess.check_output(command, text=True).splitlines()
    now = ApiTable(server.url, watch[-6:]).snapshot()
    assert (now["status"], now["outcome"]) == ("finished", json.loads(end.partition(" ")[2]))


@pytest.mark.long
def test_schemathesis_finds_no_error_and_no_answer_that_breaks_it(tmp_path):
    with Server(tmp_path) as server:
        quick = ("--phases=fuzzing", "--max-examples=12", "--no-shrink")
        done = fuzz(server, 1, *quick, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"Tested: {len(every_call()) - 1}" in done.stdout  # It leaves out the description.
