"""Clients that insist until they are answered, and their record of all that was acknowledged."""

import uuid
from collections import Counter
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.harness.api import http, ok
from tests.harness.server import eventually
from tests.hosting.cluster import through

OUTAGE = 300
BROKEN_OFF = (httpx.TransportError, OSError, EOFError, WebSocketException)


class Evening:
    """Each request goes to any of the servers."""

    def __init__(self, servers, pushes, rng):
        self.servers, self.pushes, self.rng = servers, pushes, rng
        self.people, self.moves, self.tournaments = [], [], []
        self.places = {}
        """By the code of each finished table."""
        self.inboxes = []
        """Of people who never open a socket, and so must be told of their game's end."""
        self.sendings = Counter()
        self.rest_at = 0
        """After this many moves the players wait, and leave the cores to a starting server."""
        self.is_over = False

    def insist(self, ask):
        """Until `ask(server)` gives something true."""

        def attempt():
            with suppress(*BROKEN_OFF):
                return ask(self.rng.choice(self.servers))

        return eventually(attempt, OUTAGE)

    def call(self, method, path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}

        def send(server):
            response = http.request(
                method, f"{server.url}/api/v1/{path}", json=body, headers=headers
            )
            return response.status_code != 503 and response

        return ok(self.insist(send))

    def command(self, path, token=None, **body):
        return self.call("POST", path, token, body | {"id": uuid.uuid4().hex})

    def look(self, table, seat):
        eventually(lambda: self.is_over or len(self.moves) < self.rest_at, OUTAGE)
        now = self.call("GET", f"tables/{table.code}", table.tokens[seat])
        if now["status"] == "finished":
            self.places[table.code] = now["places"]
        return now

    def move(self, table, now, *, may_use_socket):
        seat, action = now["seat"], self.rng.choice(now["legal"])
        move = {"id": uuid.uuid4().hex, "version": now["version"], "action": action}

        def send(server):
            self.sendings[move["id"]] += 1
            way = self.rng.choice([_post, _push]) if may_use_socket else _post
            return way(through(server, table), seat, move)

        answer = self.insist(send)
        if "error" in answer:
            assert answer["error"]["code"] in ("stale", "wrong_status"), answer
        else:
            self.moves.append((table.code, seat, move["id"], action))


def _post(table, seat, move):
    response = table.post("moves", seat, move)
    assert response.status_code in (200, 409, 503), response.text
    return None if response.status_code == 503 else response.json()


def _push(table, seat, move):
    with table.socket(seat) as socket:
        if socket.receive()["type"] == "error":
            return None
        socket.send("move", **move)
        answer = socket.receive(where=lambda frame: frame.get("id") == move["id"])
    return None if answer.get("error", {}).get("code") == "unavailable" else answer
