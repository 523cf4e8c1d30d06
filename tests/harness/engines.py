"""Debian's WebKit and Firefox, and Chromium beside them, behind what a player needs of a browser.

Playwright drives only its own builds of the first two. So WebKit is spoken to by WebDriver, and
Firefox by WebDriver BiDi.
"""

import base64
import io
import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

import httpx
from PIL import Image, ImageGrab
from websockets.sync.client import connect

from tests.harness.browser import HOST
from tests.harness.ports import free_port
from tests.harness.server import PATIENCE, eventually
from tests.harness.touch_screen import XORG, TouchScreen

PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

# Safari reports a finger by pointer events as well. WebKitGTK sends only the touch events.
AS_POINTERS = """() => {
  const types = {touchstart: "pointerdown", touchmove: "pointermove", touchend: "pointerup"};
  for (const [touch, pointer] of Object.entries(types)) {
    addEventListener(touch, ({changedTouches: [{target, clientX, clientY}]}) => {
      const finger = {pointerId: 7, pointerType: "touch", isPrimary: true, clientX, clientY};
      const to = target.isConnected ? target : document.body;
      to.dispatchEvent(new PointerEvent(pointer, {...finger, bubbles: true}));
    }, true);
  }
}"""


def find_webkit():
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    return shutil.which("WebKitWebDriver") and XORG.exists() and browsers and browsers[-1]


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _stroke(points, pause):
    """WebDriver's actions for a finger that is put down, moved and lifted."""
    first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
    moves = [step for move in rest for step in (move, {"type": "pause", "duration": pause})]
    down, up = ({"type": type, "button": 0} for type in ("pointerDown", "pointerUp"))
    finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
    return [finger | {"actions": [first, down, *moves, up]}]


def _picture(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


class Engine:
    """Each has `resize`, `visit`, `run`, `stroke` and `picture`, and asks for reduced motion."""

    host = HOST

    def __init__(self, folder):
        self.folder = folder
        self._open = ExitStack()

    def __enter__(self):
        with ExitStack() as attempt:
            attempt.push(self._open)
            self._start()
            attempt.pop_all()
        return self

    def __exit__(self, *_):
        self._open.close()

    def _spawn(self, *command, stdout=subprocess.DEVNULL, **environment):
        process = subprocess.Popen(
            command,
            env=os.environ | {"HOME": str(self.folder), **environment},
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._open.enter_context(process)
        self._open.callback(os.killpg, process.pid, signal.SIGTERM)
        return process


class WebKit(Engine):
    host = "127.0.0.1"  # It cannot be told to resolve another name.

    def __init__(self, folder, *, in_3d=False):
        """Without a graphics card, 3D is slow. Without 3D, a die looks flat."""
        super().__init__(folder)
        self._flat = {} if in_3d else {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}

    def _start(self):
        settings = self.folder / ".config/gtk-3.0"
        settings.mkdir(parents=True)
        (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        # The toolbar is otherwise wider than a phone.
        (settings / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; border: 0 }")
        self._screen = self._open.enter_context(closing(TouchScreen(self.folder)))
        x_server = self._spawn(*self._screen.command, stdout=subprocess.PIPE)
        self._screen.connect()
        self._display, port = f":{int(x_server.stdout.readline())}", free_port()
        self._spawn(
            "WebKitWebDriver",
            f"--port={port}",
            DISPLAY=self._display,
            NO_AT_BRIDGE="1",
            **self._flat,
        )
        address = f"http://127.0.0.1:{port}"
        self._http = httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False)
        self._open.enter_context(self._http)
        eventually(self._answers)
        browser = {"binary": str(find_webkit()), "args": ["--automation"]}
        wishes = {"webkitgtk:browserOptions": browser, "proxy": {"proxyType": "direct"}}
        session = self._ask("/session", {"capabilities": {"alwaysMatch": wishes}})
        self._http.base_url = f"{address}/session/{session['sessionId']}"

    def resize(self, width, height):
        def fits():
            window, inside = self._ask("/window/rect"), self.run("() => [innerWidth, innerHeight]")
            if inside != [width, height]:
                toolbar = max(0, min(window["height"] - inside[1], 100))
                self._ask("/window/rect", {"width": width, "height": height + toolbar})
                self.run(PAINTED)
            return inside == [width, height]

        assert any(fits() for _ in range(30)), self.run("() => [innerWidth, innerHeight]")
        window = self._ask("/window/rect")
        left, bottom = window["x"], window["y"] + window["height"]
        self._page = (left, bottom - height, left + width, bottom)

    def visit(self, url):
        self._ask("/url", {"url": url})
        self.run(AS_POINTERS)

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self._ask("/execute/sync", {"script": script, "args": arguments})

    def stroke(self, points, pause=0):
        left, top, _, _ = self._page
        on_screen = [(left + x, top + y) for x, y in points]
        self._screen.stroke(on_screen, lambda: time.sleep(pause / 1000))

    def picture(self):
        """Of the screen itself, once it stands still."""
        last = None
        for _ in range(20):
            self.run(PAINTED)
            now = ImageGrab.grab(self._page, xdisplay=self._display)
            if now == last:
                break
            last = now
        return now.convert("RGB")

    def _answers(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success

    def _ask(self, path, body=None):
        answer = self._http.get(path) if body is None else self._http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


class Firefox(Engine):
    def _start(self):
        port, nowhere = free_port(), free_port()
        preferences = {
            "network.dns.localDomains": HOST,
            "dom.security.https_first": False,
            "dom.w3c_touch_events.enabled": 1,
            "ui.prefersReducedMotion": 1,
            # Its own requests go to a port of ours where nothing listens.
            "network.proxy.type": 1,
            "network.proxy.no_proxies_on": HOST,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disablePrefetch": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
        }
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = nowhere
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
        (self.folder / "user.js").write_text("".join(lines))
        profile = ("--profile", self.folder, "--no-remote")
        self._spawn(find_firefox(), "--headless", *profile, f"--remote-debugging-port={port}")
        self._ids, self._socket = count(), eventually(lambda: self._connect(port))
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def visit(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        answer = self._ask(
            "script.evaluate",
            target={"context": self._tab},
            expression=f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))",
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def stroke(self, points, pause=0):
        self._ask("input.performActions", context=self._tab, actions=_stroke(points, pause))

    def picture(self):
        shot = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return _picture(base64.b64decode(shot["data"]))

    def _connect(self, port):
        with suppress(OSError):
            socket = connect(
                f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, ping_interval=None
            )
            return self._open.enter_context(socket)

    def _ask(self, method, **parameters):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]


class Chromium(Engine):
    def __init__(self, browser):
        super().__init__(None)
        self._browser = browser

    def _start(self):
        context = self._browser.new_context(has_touch=True, reduced_motion="reduce", locale="en-GB")
        self._open.callback(context.close)
        self._page = context.new_page()
        self._tools = context.new_cdp_session(self._page)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def visit(self, url):
        self._page.goto(url)

    def run(self, function, *arguments):
        return self._page.evaluate(f"(given) => ({function})(...given)", arguments)

    def stroke(self, points, pause=0):
        for step, (x, y) in enumerate(points):
            touch = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            self._tools.send("Input.dispatchTouchEvent", touch)
            self._page.wait_for_timeout(pause)
        if len(points) > 1:
            # A finger that lifts while it moves starts a fling, and the next tap only stops that.
            self._page.wait_for_timeout(150)
        self._tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def picture(self):
        return _picture(self._page.screenshot())
