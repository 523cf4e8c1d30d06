"""A browser as the server sees it, with no browser: a cookie and our pages' socket."""

import uuid
from contextlib import ExitStack
from itertools import accumulate

import httpx

from tests.harness.api import open_socket
from tests.harness.server import PATIENCE


def in_full(abridged):
    """As a page's script reads a list of actions."""
    return list(accumulate(abridged, lambda before, now: now if "type" in now else before | now))


def unpatched(before, board):
    """As a page's script reads a board."""
    if isinstance(board, str):
        return board
    pieces = before.split("><")
    return "><".join(
        part if isinstance(part, str) else "><".join(pieces[slice(*part)]) for part in board
    )


class Device:
    def __init__(self, table, seats=(), *, surface="page", language="en", **hello):
        self.table = table
        self.http = httpx.Client(
            base_url=table.url, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.page = self.http.get(f"/t/{table.code}").text
        for seat in seats:
            form = {
                "token": table.tokens[seat],
                "csrfmiddlewaretoken": self.http.cookies["csrftoken"],
            }
            self.http.post(f"/t/{table.code}/seat", data=form).raise_for_status()
        self._hello = {"language": language, "surface": surface, **hello}
        self._open = ExitStack()
        self.connect()

    def connect(self, code=None):
        self._open.close()
        self.regions, self.lines, self.frames = {}, [], []
        self._open_board = ""
        self.socket = self._open.enter_context(
            open_socket(
                self.table.url,
                f"/ws/page/{code or self.table.code}",
                origin=self.table.url,
                additional_headers={"Cookie": f"kitchentable={self.http.cookies['kitchentable']}"},
            )
        )
        self.socket.send("hello", **self._hello)
        self.receive("page")
        return self

    def leave(self):
        self._open.close()

    def close(self):
        self.leave()
        self.http.close()

    def receive(self, *types):
        while True:
            frame = self.socket.receive()
            self.frames.append(frame)
            if frame["type"] == "page":
                self.shown = frame | {key: in_full(frame[key]) for key in ("legal", "suggestions")}
                self.regions |= self._whole(frame)
                self.lines = ([] if frame["wholeLog"] else self.lines) + frame["lines"]
            if frame["type"] in types:
                return frame

    def _whole(self, frame):
        regions, cover = frame["regions"], frame.get("cover")  # Release 1.0 sends none.
        if "board" in (open_to_all := cover or regions):
            self._open_board = unpatched(self._open_board, open_to_all["board"])
        if "board" not in regions:
            return regions
        private = cover and unpatched(self._open_board, regions["board"])
        return regions | {"board": private or self._open_board}

    def until(self, check):
        while not check():
            self.receive("page")
        return self

    def shows(self, region, text):
        return self.until(lambda: text in self.regions[region])

    def caught_up(self):
        version = self.table.snapshot()["version"]
        return self.until(lambda: self.shown["version"] >= version)

    def ask(self, type, **fields):
        """The server's answer to a command."""
        self.socket.send(type, **fields)
        return self.receive("done", "error", "ack", "hint", "link")

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] != "error", answer
        return answer

    def refused(self, type, **fields):
        return self.ask(type, **fields)["error"]["code"]

    def move(self, action):
        here = {key: self.shown[key] for key in ("seat", "version")}
        return self.ask("move", id=uuid.uuid4().hex, action=action, **here)

    @property
    def log(self):
        return [line["text"] for line in self.lines]
