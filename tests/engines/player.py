"""Somebody who plays by touch, in any of the three engines."""

import time

from PIL import ImageChops

from tests.harness.browser import _NEXT_THING, _POINT_ON, _TWIN_OF
from tests.harness.server import eventually

UPRIGHT, SIDEWAYS = (360, 640), (844, 390)

_WATCH = """() => {
  window.seen = {errors: [], clicks: 0, touches: 0};
  addEventListener("error", ({message}) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({reason}) => seen.errors.push(String(reason)));
  addEventListener("click", ({isTrusted}) => (seen.clicks += isTrusted), true);
  addEventListener("touchstart", ({isTrusted}) => (seen.touches += isTrusted), true);
}"""

_AIM = f"""(action) => {{
  const thing = (window.thing = ({_NEXT_THING})(action));
  if (!thing) return null;
  const twin = ({_TWIN_OF})(thing), pointOn = {_POINT_ON}, data = thing.dataset;
  const name = (it) => it.localName + (it.classList[0] ? "." + it.classList[0] : "");
  const group = thing.parentElement.closest("[class]");
  return {{
    place: pointOn(thing) ?? (twin && pointOn(twin)) ?? null,
    kind: `${{name(group)}} ${{name(thing)}}`,
    canBePicked: "pick" in data || "confirm" in data,
    isPlain: !("picked" in data),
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
        eventually(lambda: self.run(f"() => Boolean({expression})"))

    def sees(self, version):
        """Taps away whatever stands before that version of the board."""
        ready = f"""() => document.body.dataset.version >= {version}
          && !document.querySelector("#board[data-busy]")"""
        in_the_way = "#meanwhile button, .check .ready, .verdict button:enabled"
        eventually(lambda: not self.tap_on(in_the_way) and self.run(ready))
        return self

    def tap_on(self, selector):
        """Whether there was such a thing in reach."""
        finder = f"""(selector) => [...document.querySelectorAll(selector)]
          .filter((it) => it.getClientRects().length).map({_POINT_ON}).find(Boolean)"""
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

    def play(self, action, before_tap=lambda aim: None):
        for _ in range(8):
            aim = self.run(_AIM, action)
            assert aim, f"nothing that is lit stands for {action}"
            if not aim["place"] and self.tap_on("[data-zoomed] + .in-lens"):
                continue
            assert aim["place"], f"no finger can reach {aim['kind']} for {action}"
            before_tap(aim)
            self.tap(aim["place"])
            if aim["isLast"]:
                self._last_move = (time.monotonic(), *aim["place"])
                return
        raise AssertionError(f"the taps do not add up to {action}")
