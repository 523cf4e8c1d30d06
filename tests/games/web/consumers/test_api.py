import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.api import ApiTable, ok, open_socket

TAKE_ONE = {"type": "take", "count": 1}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.receive("never")
    return closed.value.rcvd.code


def test_a_move_is_acknowledged_and_everybody_gets_their_own_view(table):
    with table.socket(0) as anna, table.socket(1) as ben, table.socket() as guest:
        version = anna.receive("table")["version"]
        assert ben.receive("table")["version"] == guest.receive("table")["version"] == version
        anna.send("move", id="m", version=version, action=TAKE_ONE)
        assert anna.receive("ack") == {"type": "ack", "id": "m", "version": version + 1}
        assert ben.receive("table") == {"type": "table", **table.snapshot(1)}
        assert guest.receive("table") == {"type": "table", **table.snapshot()}
        guest.send("ping")
        assert guest.receive() == {"type": "pong", "version": version + 1}


def test_only_the_mover_hears_of_a_refusal(table):
    with table.socket(0) as anna, table.socket(1) as ben:
        version = anna.receive("table")["version"]
        ben.receive("table")
        anna.send("move", id="m", version=version, action={"type": "take", "count": 9})
        refusal = anna.receive()
        assert (refusal["id"], refusal["error"]["code"]) == ("m", "illegal")
        ben.send("ping")
        assert ben.receive()["type"] == "pong"


def test_a_spectator_cannot_move(table):
    with table.socket() as guest:
        guest.send("move", id="m", version=guest.receive("table")["version"], action=TAKE_ONE)
        assert guest.receive()["error"]["code"] == "forbidden"


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{", "malformed"),
        (b"{}", "malformed"),
        ('{"type": "dance"}', "malformed"),
        ('{"type": "hello"}', "malformed"),
        (" " * 70_000, "too_large"),
    ],
    ids=["broken", "binary", "unknown", "second-hello", "oversized"],
)
def test_a_bad_frame_gets_an_error_and_the_socket_stays(table, frame, code):
    with table.socket(0) as anna:
        anna.receive("table")
        anna.raw.send(frame)
        assert anna.receive()["error"]["code"] == code
        ok(table.move(0, TAKE_ONE))
        assert anna.receive("table")["view"]["heap"] == 13


def test_a_move_before_the_hello_is_malformed(table):
    with open_socket(table.url, f"/ws/v1/tables/{table.code}") as socket:
        socket.send("move", id="m", version=3, action=TAKE_ONE)
        assert socket.receive()["error"]["code"] == "malformed"


def test_an_unknown_token_is_told_and_closed_with_4401(table):
    table.tokens[0] = "guess"
    with table.socket(0) as socket:
        assert socket.receive()["error"]["code"] == "unknown_token"
        assert close_code(socket) == 4401


@pytest.mark.parametrize("code", ["CCCCCC", "nonsense", "a/b"])
def test_an_unknown_table_is_told_and_closed_with_4404(server, code):
    with ApiTable(server.url, code).socket() as socket:
        assert socket.receive()["error"]["code"] == "not_found"
        assert close_code(socket) == 4404


def test_revoking_a_seat_closes_its_sockets(server, table, device):
    with table.socket(1) as ben:
        ben.receive("table")
        device(table, [0]).do("host_player", verb="remove", player=table.player(1, server))
        assert close_code(ben) == 4401
