"""No connection can take more than its share: of memory, of time, or of open files."""

import json
import resource
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial

import httpx
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.harness.api import ApiTable, error_of, ok, open_socket
from tests.harness.server import PATIENCE, Server, eventually

TAKE_ONE = {"type": "take", "count": 1}
MEGABYTE = 1024 * 1024


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), KITCHENTABLE_PATIENCE="3") as server:
        yield server


def frame(type, **fields):
    return Frame(Opcode.TEXT, json.dumps({"type": type, **fields}).encode()).serialize(mask=True)


@contextmanager
def never_reading(server, table):
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/v1/tables/{table.code}"))
    client.send_request(client.connect())
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.settimeout(PATIENCE)
        raw.connect(("127.0.0.1", server.port))
        raw.sendall(b"".join(client.data_to_send()))
        assert b" 101 " in raw.recv(4096)
        raw.sendall(frame("hello", token=table.tokens[0]))
        yield raw


def is_dropped(raw, data, megabytes):
    try:
        for _ in range(megabytes * MEGABYTE // len(data)):
            raw.sendall(data)
    except ConnectionError:
        return True
    return False


@pytest.mark.parametrize(
    "asking",
    [Frame(Opcode.PING, bytes(125)).serialize(mask=True), frame("ping" * 250)],
    ids=["pings", "frames that get an answer"],
)
def test_a_socket_that_never_reads_is_dropped(impatient, asking):
    table = ApiTable.open(impatient, "acorns")
    with table.socket(1) as other, never_reading(impatient, table) as raw:
        assert is_dropped(raw, asking * 100, megabytes=32)
        version = ok(table.move(0, TAKE_ONE))["version"]
        other.receive("table", lambda shown: shown["version"] == version)


def test_a_socket_that_floods_while_its_move_waits_is_dropped(tmp_path):
    with Server(tmp_path, KITCHENTABLE_PATIENCE="600") as server:
        table = ApiTable.open(server, "acorns")
        move = frame("move", id="1", version=table.snapshot()["version"], action=TAKE_ONE)
        with (
            never_reading(server, table) as raw,
            closing(sqlite3.connect(tmp_path / "kitchentable.sqlite3", timeout=PATIENCE)) as other,
        ):
            other.execute("BEGIN IMMEDIATE")
            raw.sendall(move)
            assert is_dropped(raw, frame("ping", ballast=" " * 500_000), megabytes=64)


def test_a_socket_that_never_says_hello_is_closed(impatient):
    table = ApiTable.open(impatient, "acorns")
    paths = [f"/ws/v1/tables/{table.code}", f"/ws/page/{table.code}", "/ws/practice/gulogulo"]
    opening = partial(open_socket, impatient.url, origin=impatient.url)
    with table.socket(0) as polite, opening(paths[0]) as chatty, ExitStack() as stack:
        silent = [stack.enter_context(opening(path)) for path in paths]

        def is_closed():
            with suppress(ConnectionClosed):
                chatty.send("ping")
                chatty.receive("error")
                return False
            return True

        eventually(is_closed, 20)
        for each in silent:
            assert "hello" in each.receive("error")["error"]["message"]
            with pytest.raises(ConnectionClosed, match="4400"):
                each.receive()
        polite.send("ping")
        assert polite.receive("pong")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_running_out_of_open_files_takes_one_line_and_spares_those_who_play(own_server):
    limit = partial(resource.prlimit, own_server.process.pid, resource.RLIMIT_NOFILE)
    table, usual = ApiTable.open(own_server, "acorns", ["person", "sharp"]), limit()
    new_visit = partial(httpx.get, f"{own_server.url}/api/v1/games", trust_env=False, verify=False)
    lasting = httpx.Limits(keepalive_expiry=None)
    with (
        table.socket(0) as anna,
        httpx.Client(base_url=own_server.url, trust_env=False, limits=lasting) as ben,
        ExitStack() as crowd,
    ):
        version = anna.receive("table")["version"]
        ben.get("/healthz")
        limit((200, usual[1]))
        with suppress(InvalidStatus):
            for _ in range(200):
                crowd.enter_context(table.socket())
        assert error_of(new_visit()) == (503, "unavailable")
        anna.send("move", id="1", version=version, action=TAKE_ONE)
        anna.receive("table", lambda shown: shown["version"] == version + 2)
        assert ben.get(f"/t/{table.code}").status_code == 200

        limit((10, usual[1]))  # Something else has used up the reserve too.
        for _ in range(2):
            with pytest.raises(httpx.TransportError):
                new_visit()
        assert ben.get("/rules/lupos").is_error
        limit(usual)
        assert ben.get("/rules/lupos").status_code == 200
    assert table.play()["status"] == "finished"
    said = [line.split(" ", 3)[3] for line in own_server.output.splitlines() if " ERROR " in line]
    assert [line.partition(" is reached")[0] for line in said] == [
        "The limit of 200 open files",
        "The limit of 10 open files",
    ]
