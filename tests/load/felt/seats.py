"""A table with a phone's browser in its seats."""

import json
import time
import uuid
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from tests.harness.api import ApiTable, http, ok
from tests.harness.browser import PHONE, Person
from tests.harness.device import in_full
from tests.harness.relay import Relay
from tests.harness.server import PATIENCE

ROUND_TRIP, BYTES_PER_SECOND = 0.15, 200_000
FINGER_RESTS = 0.08
"""In seconds: how long a tap stays on the glass."""
PROBE = Path(__file__).with_name("probe.js")


def slow_line(running):
    return Relay(running.server, ROUND_TRIP, BYTES_PER_SECOND)


def full_table(running, game):
    games = ok(http.get(f"{running.server.url}/api/v1/games"))["games"]
    (seats,) = [each["max_seats"] for each in games if each["slug"] == game]
    return ApiTable.open(running.server, game, ["person"] * seats)


class Phone(Person):
    """It notes the updates that it gets."""

    def __init__(self, chromium, at, **options):
        super().__init__(chromium, at, PHONE, **options)
        self.context.add_init_script(path=PROBE)
        self.version, self.update_sizes = 0, []

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def _strike(self, place):
        touch = {"x": place[0], "y": place[1]}
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [touch]}
        )
        time.sleep(FINGER_RESTS)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def listen(self):
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        return self

    def _hear(self, text):
        if (frame := json.loads(text))["type"] == "page":
            self.version = frame["version"]
            self.offer = {key: frame[key] for key in ("seat", "version")}
            self.offer["legal"] = in_full(frame["legal"])
            if not frame.get("afresh"):
                self.update_sizes.append(len(text.encode()))

    def send_move(self, now, action):
        """On the page's own socket, which is quicker than tapping."""
        move = {"type": "move", "id": uuid.uuid4().hex, "action": action}
        self.send(move | {"seat": now["seat"], "version": now["version"]})

    def send(self, frame):
        self.page.evaluate("frame => probe.send(frame)", frame)

    def wait_until(self, check):
        deadline = time.monotonic() + 2 * PATIENCE
        while not check():
            assert time.monotonic() < deadline, "a page waited in vain"
            self.page.wait_for_timeout(2)

    def close_sound_check(self):
        """Wo war's? begins with one, which covers the board."""
        self.page.evaluate("document.querySelector('[data-tool=ready]')?.click()")


@contextmanager
def seated(chromium, at, table, seats, **options):
    phones = {seat: Phone(chromium, at, **options).listen().sit(table, seat) for seat in seats}
    try:
        for phone in phones.values():
            phone.close_sound_check()
        yield phones
        for phone in phones.values():
            assert not phone.errors, phone.errors
    finally:
        for phone in phones.values():
            phone.context.close()


def yank_if_pulling(table, phone):
    """Ends a pull that this phone has begun, as quickly as can be."""
    if (now := table.snapshot())["view"].get("pull"):
        phone.until("probe.paw")
        x, y = phone.page.evaluate("probe.paw")
        phone.send({"type": "steer", "input": [x, y + 300]})
        phone.wait_until(lambda: phone.version > now["version"])
