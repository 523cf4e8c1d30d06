"""Somebody who plays by touch, in any of the three engines."""

import time

from PIL import ImageChops

from tests.harness.browser import _NEXT_THINGS, _POINT_ON
from tests.harness.camera import AT_REST, WAY_TO
from tests.harness.server import PATIENCE, eventually

UPRIGHT, SIDEWAYS = (360, 640), (844, 390)

_WATCH = """() => {
  window.seen = {errors: [], clicks: 0, touches: 0};
  addEventListener("error", ({message}) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({reason}) => seen.errors.push(String(reason)));
  addEventListener("click", ({isTrusted}) => (seen.clicks += isTrusted), true);
  addEventListener("touchstart", ({isTrusted}) => (seen.touches += isTrusted), true);
}"""

# A spot with room around it, since a touch screen rounds.
_SPOT_ON = """(element) => {
  element.scrollIntoView({block: "nearest", inline: "nearest"});
  const {left, top, width, height} = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
  const isOn = (x, y) => element.contains(document.elementFromPoint(x, y));
  return shares
    .flatMap((down) => shares.map((across) => [left + width * across, top + height * down]))
    .find(([x, y]) => [[2, 2], [2, -2], [-2, 2], [-2, -2]].every(([i, j]) => isOn(x + i, y + j)));
}"""

_AIM = f"""(action) => {{
  const things = ({_NEXT_THINGS})(action);
  if (!things) return null;
  const spotOn = {_SPOT_ON}, thing = (window.thing = things.find(spotOn) ?? things[0]);
  const data = thing.dataset, reached = spotOn(thing);
  const name = (it) => it.localName + (it.classList[0] ? "." + it.classList[0] : "");
  return {{
    place: reached ?? ({_POINT_ON})(thing) ?? null,
    arrow: thing.closest("[data-camera]") && !reached ? ({WAY_TO})(thing)?.arrow ?? null : null,
    hasCamera: Boolean(thing.closest("[data-camera]")),
    kind: `${{name(thing.parentElement.closest("[class]"))}} ${{name(thing)}}`,
    canBePicked: "pick" in data || "confirm" in data,
    isInSight: Boolean(reached) && "lit" in data && !("picked" in data),
    isLast: "play" in data && (!("confirm" in data) || "picked" in data),
  }};
}}"""


def changed_pixels(one, other, by=40):
    """How many pixels differ plainly, in any of their three colours."""
    red, green, blue = ImageChops.difference(one, other).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[by:])


class Player:
    def __init__(self, engine, server, size=UPRIGHT):
        self.engine, self.run = engine, engine.run
        self.base = f"http://{engine.host}:{server.port}"
        self._last_move = (0.0, 0.0, 0.0)
        engine.visit(f"{self.base}/healthz")
        engine.resize(*size)

    def sit(self, table, seat, theme="light"):
        now = table.snapshot()
        kept = {f"introduced:{now['game']}": "true", "theme": theme}
        self.run("(kept) => void Object.assign(localStorage, kept)", kept)
        self.engine.visit(f"{self.base}/t/{table.code}#seat={table.tokens[seat]}")
        self.run(_WATCH)
        return self.sees(now["version"])

    def until(self, expression):
        eventually(lambda: self.run(f"() => Boolean({expression})"), PATIENCE / 3)

    def sees(self, version):
        """Taps away whatever stands before that version of the board."""
        ready = f"""() => document.body.dataset.version >= {version}
          && !document.querySelector("#board[data-busy], body[data-held]")"""
        in_the_way = "#meanwhile button, .check .ready, .verdict button:enabled"

        def is_in_sight():
            has_come = self.run(ready)
            return not self.tap_on(in_the_way) and has_come

        eventually(is_in_sight)
        return self

    def tap_on(self, selector):
        """Whether there was such a thing in reach."""
        finder = f"""(selector) => [...document.querySelectorAll(selector)]
          .filter((it) => it.getClientRects().length).map({_SPOT_ON}).find(Boolean)"""
        if place := self.run(finder, selector):
            self.tap(place)
        return bool(place)

    def tap(self, place):
        at, x, y = self._last_move
        if abs(place[0] - x) + abs(place[1] - y) < 30:
            time.sleep(max(0, at + 0.4 - time.monotonic()))  # Any sooner is a double tap.
        clicks = self.run("() => seen.clicks")
        self.engine.stroke([place])
        self.until(f"seen.clicks > {clicks}")

    def play(self, action, before_tap=lambda aim: False):
        taps = []
        for _ in range(16):
            self.until(AT_REST)
            taps.append(aim := self.run(_AIM, action))
            assert aim, f"nothing that is lit stands for {action}"
            if aim["arrow"]:
                self.tap(aim["arrow"])
                self._last_move = (time.monotonic(), *aim["arrow"])
                continue
            assert aim["place"], f"no finger can reach {aim['kind']} for {action}"
            if before_tap(aim):
                continue  # The camera may have moved since we aimed.
            self.tap(aim["place"])
            if aim["isLast"] or aim["hasCamera"]:
                self._last_move = (time.monotonic(), *aim["place"])
            if aim["isLast"]:
                return
        raise AssertionError(f"the taps do not add up to {action}: {taps}")
