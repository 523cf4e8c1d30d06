"""Arbitrary JSON gets a clear refusal everywhere, and changes nothing."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import catalog
from games.web.consumers.page import PageFrame
from tests.harness.api import ApiTable, http

WORDS = ["id", "version", "action", "type", "name", "bot", "game", "options", "token", "player"]
TEXT = st.text(st.characters(exclude_categories=()), max_size=30) | st.sampled_from(WORDS)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=8,
)
QUICK = settings(max_examples=25)


def shaped(*keys, **fixed):
    """Bodies with the right keys get further than wholly arbitrary ones."""
    known = {key: st.just(value) for key, value in fixed.items()}
    return st.fixed_dictionaries(dict.fromkeys(keys, JSON) | known)


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


@pytest.mark.parametrize(
    ("path", "keys"),
    [
        ("seats", ["name"]),
        ("seats", ["bot"]),
        ("moves", ["id", "version", "action"]),
        *(
            (verb, [])
            for verb in ("", "start", "pause", "resume", "close", "log", "hint", "replay")
        ),
    ],
)
def test_a_tables_endpoints(table, path, keys):
    before = table.snapshot(1)

    @QUICK
    @given(JSON | shaped(*keys))
    def throw(body):
        response = table.post(path, 1, content=json.dumps(body))
        assert 400 <= response.status_code < 500
        assert response.json()["error"]["message"]

    throw()
    assert table.snapshot(1) == before


def test_resigning(table):
    @QUICK
    @given(JSON.filter(lambda body: not isinstance(body, dict)))
    def throw(body):
        assert table.post("resign", 1, content=json.dumps(body)).status_code == 400

    throw()
    assert table.snapshot()["status"] == "playing"


@pytest.mark.parametrize("slug", catalog.installed())
def test_opening_a_table(server, slug):
    keys = st.sampled_from([*catalog.installed()[slug].options, "other"])

    @QUICK
    @given(JSON | shaped("name", game=slug), st.dictionaries(keys, JSON))
    def throw(body, options):
        for wish in (body, {"game": slug, "name": "Anna", "options": options}):
            response = http.post(f"{server.url}/api/v1/tables", content=json.dumps(wish))
            assert response.status_code in (201, 400, 404, 422)

    throw()


@pytest.mark.parametrize("slug", catalog.installed())
def test_a_games_actions_on_the_socket(server, slug):
    table = ApiTable.open(server, slug)
    before = table.next_turn()
    real = before["legal"][0]
    bent = st.dictionaries(st.sampled_from(list(real)), JSON, min_size=1).map(lambda d: real | d)
    with table.socket(before["seat"]) as socket:
        socket.receive("table")

        @QUICK
        @given(JSON | shaped("id", "version", "action", type="move"), (JSON | bent))
        def throw(frame, action):
            move = {"type": "move", "id": "m", "version": before["version"], "action": action}
            for sent in [frame] if action in before["legal"] else [frame, move]:
                socket.raw.send(json.dumps(sent))
                assert socket.receive()["error"]["code"] != "unavailable"

        throw()
    assert table.snapshot(before["seat"]) == before


def test_a_spectators_page_socket(table, device):
    before, guest = table.snapshot(), device(table)
    kinds = [shaped(*f.__struct_fields__, type=f.__struct_config__.tag) for f in PageFrame.__args__]

    @settings(max_examples=150)
    @given(st.one_of(JSON, *kinds))
    def throw(frame):
        guest.socket.raw.send(json.dumps(frame))
        guest.socket.send("ping")
        guest.receive("pong")

    throw()
    assert table.snapshot() == before
    assert "unavailable" not in json.dumps(guest.frames)
