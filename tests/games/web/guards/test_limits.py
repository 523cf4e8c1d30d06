"""The rate limits. Each test on the real server comes through its proxy from its own address."""

import itertools
import operator
from functools import partial
from types import SimpleNamespace

import httpx
import pytest

from games.tables.errors import TooFast
from games.web.guards import limits
from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, error_of, http, ok, open_socket
from tests.harness.server import Server, eventually

TOO_FAST = (429, "too_fast")
TAKE = {"type": "take", "count": 1}
_addresses = (f"198.51.100.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limited")
    server = Server(folder, KITCHENTABLE_RATE_LIMITS="", KITCHENTABLE_TRUSTED_PROXIES="127.0.0.1")
    make_superuser(server)
    with server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def house(limited):
    forwarded = {"X-Forwarded-For": next(_addresses)}
    with httpx.Client(
        base_url=limited.url, headers=forwarded, trust_env=False, timeout=60
    ) as client:
        yield client


@pytest.fixture
def clock(monkeypatch, settings):
    settings.RATE_LIMITS = True
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def until_refused(ask):
    """How many requests got through before the first 429."""
    return next(count for count in range(3_000) if ask().status_code == 429)


def refused_after(use_up, is_refused):
    """An allowance creeps back at any moment, so it is used up again before each of some tries."""
    return any(until_refused(use_up) < 9 and is_refused() for _ in range(5))


def new_table(client, **wish):
    return client.post("/api/v1/tables", json={"game": "acorns", "name": "Anna", **wish})


def flood(socket, frame, at_once, **fields):
    """Sends bursts of frames until one is too fast. Returns how many that took."""
    for sent in range(0, 50 * at_once, at_once):
        for _ in range(at_once):
            socket.send(frame, **fields)
        socket.send("hello")  # Its error marks the end of the answers.
        if socket.receive("error")["error"]["code"] == "too_fast":
            return sent + at_once
    raise AssertionError("no frame was refused")


def test_new_tables_are_limited_for_each_address(limited, house):
    assert until_refused(lambda: new_table(house)) >= 200
    assert until_refused(lambda: new_table(house)) < 5
    token = house.get("/new/acorns").cookies["csrftoken"]
    form = {"name": "Anna", "csrfmiddlewaretoken": token}
    assert until_refused(lambda: house.post("/new/acorns", data=form)) < 5
    ApiTable.open(limited, "acorns")


def test_wrong_codes_count_together_and_spare_the_tables_found_before(limited, house):
    ours = ApiTable.open(limited, "acorns")
    ok(house.get(f"/api/v1/tables/{ours.code}"))
    ways = ["/t/{}", "/t/{}/qr.svg", "/join?code={}", "/api/v1/tables/{}"]
    wrong = itertools.cycle(way.format("CCCCCC") for way in ways)
    assert until_refused(lambda: house.get(next(wrong))) >= 120
    refused = partial(refused_after, lambda: house.get(next(wrong)))

    def keeps_out(way):
        """A table of its own for each try, since one that gets through counts as found."""
        unknown = ApiTable.open(limited, "acorns")
        status = house.get(way.format(unknown.code)).status_code
        assert unknown.snapshot()["status"] == "playing"
        return status == 429

    def greeting(path, **hello):
        forwarded = {"X-Forwarded-For": house.headers["X-Forwarded-For"]}
        with open_socket(limited.url, path, origin=limited.url, additional_headers=forwarded) as to:
            to.send("hello", **hello)
            return to.receive().get("error", {}).get("code")

    for way in ways:
        assert refused(partial(keeps_out, way))
        assert house.get(way.format(ours.code)).status_code < 400
    assert refused(lambda: greeting("/ws/v1/tables/CCCCCC") == "too_fast")
    assert refused(lambda: greeting("/ws/page/CCCCCC", language="en", surface="tv") == "too_fast")
    assert greeting(f"/ws/v1/tables/{ours.code}") is None


def test_wrong_house_passwords_are_limited_and_right_ones_are_not(limited, house):
    def refuses_the_right_one():
        answer = new_table(house, password="open sesame")
        return answer.is_error and error_of(answer) == TOO_FAST

    with Admin(limited) as admin:
        admin.log_in()
        admin.save_settings(openers="password", password="open sesame")
        try:
            for _ in range(40):
                ok(new_table(house, password="open sesame"))
            guess = partial(new_table, house, password="open barley")
            assert until_refused(guess) >= 100
            assert refused_after(guess, refuses_the_right_one)
        finally:
            admin.save_settings()


def test_wrong_logins_are_limited_and_right_ones_are_not(limited):
    with Admin(limited) as admin:
        admin.http.headers["X-Forwarded-For"] = next(_addresses)
        for _ in range(12):
            assert admin.log_in().url.path == "/admin/"
            admin.http.cookies.clear()
        assert until_refused(lambda: admin.log_in(password="a guess")) == 10
        refused = admin.log_in()
        assert (refused.status_code, "Too many wrong passwords" in refused.text) == (429, True)
        assert admin.get("").url.path == "/admin/login/"


def test_a_flood_of_frames_is_refused_and_the_socket_recovers(limited):
    table = ApiTable.open(limited, "acorns")
    with table.socket(0) as socket:
        socket.receive("table")
        assert flood(socket, "ping", 300) > limits.FRAMES.at_once

        def answered():
            socket.send("move", id="1", version=table.snapshot()["version"], action=TAKE)
            return socket.receive(where=lambda frame: frame.get("id") == "1")["type"] == "ack"

        eventually(answered)


@pytest.mark.parametrize(
    ("frame", "fields", "rate"),
    [
        ("say", {"text": "hello"}, limits.CHAT),
        ("react", {"reaction": "wow"}, limits.CHAT),
        ("set_house_rules", {"values": {}}, limits.COMMANDS),
        ("hint", {}, limits.HINTS),
    ],
)
def test_chat_commands_and_hints_have_tighter_limits(limited, device, frame, fields, rate):
    table = ApiTable.open(limited, "acorns")
    anna = device(table, [0])
    assert rate.at_once < flood(anna.socket, frame, rate.at_once, **fields) < limits.FRAMES.at_once
    anna.socket.send("move", id="1", seat=0, version=table.snapshot()["version"], action=TAKE)
    assert anna.socket.receive(where=lambda answer: answer.get("id") == "1")["type"] == "ack"


def test_a_programs_commands_have_the_same_limit_as_a_pages(limited):
    table = ApiTable.open(limited, "acorns")
    answers = (table.post("react", 0, {"reaction": "wow"}).status_code for _ in range(2_000))
    assert limits.CHAT.at_once <= operator.indexOf(answers, 429)
    ok(table.post("react", 1, {"reaction": "wow"}))


def test_a_flood_of_hints_over_http_is_refused_and_one_before_each_move_is_not(limited):
    table = ApiTable.open(limited, "acorns")
    answers = (table.get("hint", 0).status_code for _ in range(100))
    assert limits.HINTS.at_once <= operator.indexOf(answers, 429)
    ok(table.move(0, TAKE))
    while now := table.next_turn():
        ok(table.get("hint", now["seat"]))
        ok(table.move(now["seat"], TAKE))


def test_the_limits_can_be_switched_off(server):
    answers = {http.get(f"{server.url}/api/v1/tables/CCCCCC").status_code for _ in range(150)}
    assert answers == {404}


def test_steering_at_twice_sixty_frames_a_second_is_within_the_limit(clock):
    frames = limits.Allowance(limits.FRAMES)
    for _ in range(120 * 60):
        clock.now += 1 / 120
        frames.take()
    with pytest.raises(TooFast):
        [frames.take() for _ in range(limits.FRAMES.at_once + 1)]


def test_a_refusal_says_how_long_to_wait_and_is_right(clock):
    logins = limits.PerAddress(limits.WRONG_LOGINS)
    for _ in range(10):
        logins.take("192.0.2.1")
    clock.now += 15
    with pytest.raises(TooFast, match="in 45 s"):
        logins.take("192.0.2.1")
    clock.now += 45
    logins.take("192.0.2.1")


@pytest.mark.parametrize(
    ("first", "same_house", "next_door"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"),
        ("::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"),
    ],
)
def test_one_household_is_one_address(clock, first, same_house, next_door):
    once = limits.PerAddress(limits.Rate(1, 1, "%(seconds)d"))
    once.take(first)
    once.take(next_door)
    with pytest.raises(TooFast):
        once.take(same_house)


def test_only_so_many_addresses_are_remembered(clock, monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED", 3)
    once = limits.PerAddress(limits.Rate(1, 1, "%(seconds)d"))
    for address in "abcd":
        once.take(address)
    with pytest.raises(TooFast):
        once.take("b")
    once.take("a")
