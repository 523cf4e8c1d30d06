"""The JSON API, against the real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games import catalog
from tests.harness.api import ApiTable, error_of, http, ok

TAKE_ONE, TAKE_TWO = {"type": "take", "count": 1}, {"type": "take", "count": 2}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


@pytest.fixture
def lobby(server):
    return ApiTable.open(server, "acorns", ["person"], start=False)


def open_table(server, **wish):
    return http.post(f"{server.url}/api/v1/tables", json={"game": "acorns", "name": "Anna"} | wish)


def test_the_games_are_listed_with_their_options(server):
    games = {game["slug"]: game for game in ok(http.get(f"{server.url}/api/v1/games"))["games"]}
    assert set(games) == {"lupos", "wowars", "gulogulo", "lonewolves", "insania", "acorns"}
    assert (games["lupos"]["min_seats"], games["lupos"]["max_seats"]) == (1, 5)
    difficulty = games["lupos"]["options"]["difficulty"]
    assert difficulty["default"] == "pups"
    assert set(difficulty["choices"]) == {"pups", "youngsters", "pack"}


@pytest.mark.parametrize("slug", catalog.installed())
def test_every_listed_choice_opens_a_table(server, slug):
    for key, option in catalog.installed()[slug].options.items():
        for choice in option.choices:
            assert open_table(server, game=slug, options={key: choice}).status_code == 201


def test_opening_a_table_seats_its_host_and_gives_a_private_link(server):
    response = open_table(server)
    opened = response.json()
    assert (response.status_code, opened["seat"]) == (201, 0)
    # The tests' server listens on loopback alone, so no other address would be served.
    assert opened["url"] == f"{server.url}/t/{opened['code']}#seat={opened['token']}"


def test_a_lobby_has_no_view_and_nobody_to_act(lobby):
    now = lobby.snapshot(0)
    assert now["seats"] == [{"name": "Anna", "bot": None}]
    assert [now[key] for key in ("status", "view", "to_act", "legal", "outcome")] == [
        "lobby", None, [], [], None,
    ]  # fmt: skip


@pytest.mark.parametrize("slug", catalog.installed())
def test_a_program_finishes_every_game_by_picking_from_legal(server, slug):
    table = ApiTable.open(server, slug, ["person", "gentle"])
    assert error_of(table.get("replay")) == (409, "wrong_status")
    end = table.play()
    assert (end["status"], end["to_act"]) == ("finished", [])
    assert set(end["outcome"]["winners"]) <= {0, 1}
    assert [entry["version"] for entry in table.log()] == list(range(1, end["version"] + 1))
    moved = [
        (entry["version"], entry["seat"]) for entry in table.log() if entry["seat"] is not None
    ]
    replay = ok(table.get("replay"))["moves"]
    assert [(m["version"], m["seat"]) for m in replay if m["seat"] is not None] == moved


def test_a_code_is_read_in_any_case_and_with_dashes(table):
    code, table.code = table.code, f"{table.code[:3].lower()}-{table.code[3:]}"
    assert table.snapshot()["code"] == code


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "=1+1", "李明", "👩‍👩‍👧", "x" * 24, "%(name)s"])
def test_a_name_stays_as_typed(lobby, name):
    assert lobby.post("seats", None, {"name": f" {name} "}).status_code == 201
    assert lobby.snapshot()["seats"][1]["name"] == name


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "a\0b", "a\nb", "\ud800", "\u200b", 7, None])
def test_a_bad_name_is_malformed(lobby, name):
    response = lobby.post("seats", None, content=json.dumps({"name": name}))
    assert error_of(response) == (400, "malformed")
    assert len(lobby.snapshot()["seats"]) == 1


def test_a_name_is_not_seated_twice(lobby):
    assert error_of(lobby.post("seats", None, {"name": "ANNA"})) == (409, "name_taken")


def test_an_unknown_game_option_table_or_address_is_named(server):
    assert error_of(open_table(server, game="chess")) == (404, "not_found")
    assert error_of(open_table(server, game="admin")) == (404, "not_found")
    assert error_of(open_table(server, options={"speed": 1})) == (422, "bad_option")
    too_hard = open_table(server, game="lupos", options={"difficulty": "hard"})
    assert error_of(too_hard) == (422, "bad_option")
    assert error_of(ApiTable(server.url, "CCCCCC").get()) == (404, "not_found")
    assert error_of(http.get(f"{server.url}/api/v1/chairs")) == (404, "not_found")


def test_a_full_table_seats_nobody_more(server):
    full = ApiTable.open(server, "acorns", ["person", "random", "gentle", "sharp"], start=False)
    assert error_of(full.post("seats", None, {"name": "Emil"})) == (409, "table_full")
    assert error_of(full.post("seats", 0, {"bot": "sharp"})) == (409, "table_full")


def test_too_few_seats_cannot_start_and_nobody_joins_after_the_start(lobby, table):
    assert error_of(lobby.post("start", 0)) == (409, "wrong_status")
    assert error_of(table.post("seats", None, {"name": "Cleo"})) == (409, "wrong_status")
    assert error_of(table.post("start", 0)) == (409, "wrong_status")


@pytest.mark.parametrize("caller", [1, None])
def test_only_the_host_runs_the_table(server, caller):
    waiting = ApiTable.open(server, "acorns", start=False)
    assert error_of(waiting.post("seats", caller, {"bot": "sharp"})) == (403, "forbidden")
    for verb in ("start", "pause", "resume", "close"):
        assert error_of(waiting.post(verb, caller)) == (403, "forbidden")


def test_a_token_works_at_its_own_table_only(table, lobby):
    table.tokens[1] = lobby.tokens[0]
    assert error_of(table.get("", 1)) == (401, "unknown_token")


def test_the_api_ignores_cookies(table, device):
    assert device(table, [0]).http.get(f"/api/v1/tables/{table.code}").json()["seat"] is None


def test_tokens_are_neither_stored_nor_logged(server, table, device):
    device(table, [0])
    for file in server.folder.iterdir():
        assert file.is_dir() or table.tokens[0].encode() not in file.read_bytes()


@pytest.mark.parametrize(
    ("seat", "action", "version_off", "refusal"),
    [
        (None, TAKE_ONE, 0, (403, "forbidden")),
        (1, TAKE_ONE, 0, (409, "not_your_turn")),
        (0, {"type": "take", "count": 4}, 0, (422, "illegal")),
        (0, {"type": "take", "count": "1"}, 0, (400, "malformed")),
        (0, {"type": "eat"}, 0, (400, "malformed")),
        (0, TAKE_ONE, -1, (409, "stale")),
        (0, TAKE_ONE, 1, (409, "stale")),
    ],
)
def test_a_refused_move_changes_nothing_and_keeps_its_id(table, seat, action, version_off, refusal):
    before = table.snapshot(0)
    assert (
        error_of(table.move(seat, action, id="a", version=before["version"] + version_off))
        == refusal
    )
    assert table.snapshot(0) == before
    assert ok(table.move(0, TAKE_TWO, id="a"))["version"] == before["version"] + 1


def test_a_refusal_names_the_rule(table):
    refusal = table.move(0, {"type": "take", "count": 4}).json()["error"]
    assert refusal["message"] == "Take one, two or three of the acorns that are there."


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (b"", (400, "malformed")),
        (b"\xff", (400, "malformed")),
        (b'{"id": "", "version": 3, "action": {}}', (400, "malformed")),
        (b'{"id": "' + b"a" * 65 + b'", "version": 3, "action": {}}', (400, "malformed")),
        (
            b'{"id": "a", "version": 3, "action": {"type": "take", "count": 1}, "x": '
            + b"[" * 32
            + b"]" * 32
            + b"}",
            (400, "malformed"),
        ),
        (b"[" * 60_000, (400, "malformed")),
        (b" " * 65_537, (413, "too_large")),
    ],
    ids=["empty", "not-utf-8", "no-id", "long-id", "33-deep", "very-deep", "oversized"],
)
def test_a_bad_body_is_refused(table, body, refusal):
    assert error_of(table.post("moves", 0, content=body)) == refusal


def test_a_resend_is_applied_once_even_after_a_pause_or_the_end(table):
    version = table.snapshot()["version"]

    def resend():
        return ok(table.move(0, TAKE_ONE, id="\0é", version=version))

    assert resend()["view"]["heap"] == resend()["view"]["heap"] == 13
    assert error_of(table.move(0, TAKE_TWO, id="\0é")) == (409, "id_reused")
    ok(table.post("pause", 0))
    assert resend()["status"] == "paused"
    ok(table.post("resume", 0))
    assert table.play()["version"] == resend()["version"]


def test_ids_are_per_seat(table):
    ok(table.move(0, TAKE_ONE, id="a"))
    assert ok(table.move(1, TAKE_TWO, id="a"))["view"]["heap"] == 11


def test_of_racing_moves_one_is_applied(table):
    version = table.snapshot()["version"]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: table.move(0, TAKE_ONE, version=version).status_code, range(6))
    assert sorted(answers) == [200, *[409] * 5]
    assert table.snapshot()["view"]["heap"] == 13


def test_a_move_from_the_seats_previous_turn_is_stale(table):
    version = table.snapshot()["version"]
    table.play(2)
    assert error_of(table.move(0, TAKE_ONE, version=version)) == (409, "stale")


def test_a_pause_holds_the_game_and_closing_ends_it_without_a_result(table):
    paused = ok(table.post("pause", 0))
    assert (paused["status"], paused["to_act"], paused["legal"]) == ("paused", [], [])
    assert error_of(table.move(0, TAKE_ONE)) == (409, "wrong_status")
    assert ok(table.post("resume", 0))["to_act"] == [0]
    closed = ok(table.post("close", 0))
    assert (closed["status"], closed["outcome"], closed["legal"]) == ("closed", None, [])
    assert error_of(table.get("replay")) == (409, "wrong_status")


def test_a_spectator_sees_no_secret_until_the_replay(table):
    assert table.snapshot()["view"]["buried"] == [None, None]
    own = [table.snapshot(seat)["view"]["buried"][seat] for seat in (0, 1)]
    table.play()
    assert ok(table.get("replay"))["moves"][0]["view"]["buried"] == own
