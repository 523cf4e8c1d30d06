"""A person with a device: one browser context, driven as a finger or a keyboard would."""

import json
import shutil
import time
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.harness.camera import AT_REST, WAY_TO
from tests.harness.needs import claim, starts
from tests.harness.server import PATIENCE

# A family's server is plain http on a name other than localhost, where browsers allow less.
HOST = "kitchen.test"
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 844, "height": 390}
TABLET = {"width": 820, "height": 1180}
LAPTOP = {"width": 1280, "height": 800}
TV = {"width": 1920, "height": 1080}
TARGET = 44

# Any of these brings the action a tap nearer. A piece in a closed sheet takes a tap on its opener.
_NEXT_THINGS = """(action) => {
  const fields = ({dataset}) => JSON.parse(dataset.pick ?? dataset.play);
  const fits = (it) => Object.entries(fields(it))
    .every(([key, value]) => JSON.stringify(action[key]) === JSON.stringify(value));
  const all = (selector) => [...document.querySelectorAll(`#board ${selector}`)];
  const isShown = (it) =>
    it.getClientRects().length && !it.closest("[data-when]:not([data-shown])");
  const picks = all("[data-pick][data-lit]:not([data-picked])").filter(fits);
  const isReplaced = (it) =>
    picks.some((other) => String(Object.keys(fields(other))) === String(Object.keys(fields(it))));
  const holdsOne = (it) =>
    picks.some((pick) => pick.closest(`#${it.getAttribute("aria-controls")}`));
  return [
    all("[data-pick][data-picked]").filter((it) => !fits(it) && !isReplaced(it)),
    picks,
    all("[aria-controls][aria-expanded=false]").filter(holdsOne),
    all("[data-play][data-lit]").filter(fits),
  ].map((found) => found.filter(isShown)).find((found) => found.length);
}"""
_NEXT_THING = f"(action) => ({_NEXT_THINGS})(action)?.[0]"

# A finger follows a thing that slides. A tap that is aimed beforehand would miss it.
_AT_REST = """(element) => Promise.allSettled(document.getAnimations()
  .filter((each) => each instanceof CSSTransition && each.effect.target.contains(element))
  .map((each) => each.finished)).then(() => {})"""

_POINT_ON = """(element) => {
  element.scrollIntoView({block: "nearest", inline: "nearest"});
  const {left, top, width, height} = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95];
  for (const down of shares) for (const across of shares) {
    const [x, y] = [left + width * across, top + height * down];
    if (element.contains(document.elementFromPoint(x, y))) return [x, y];
  }
}"""

_COMFORT = """(element) => {
  const {width, height} = element.getBoundingClientRect(), page = document.documentElement;
  const scrolled = [...document.querySelectorAll("html, body, #board")].map((it) => it.scrollLeft);
  const overflow = Math.max(page.scrollWidth - page.clientWidth, ...scrolled);
  return [Math.round(Math.min(width, height) * 10) / 10, overflow];
}"""


def find_chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@starts("browser")
def launch(playwright):
    claim("browser")
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"],
    )


class Person:
    """With `strict`, each tap asserts that its target is at least 44 px both ways, that a camera's
    arrows lead to it without a drag, and that the page does not scroll sideways. `sizes` then holds
    each target's shorter side. A phone has a touch screen, and so has any size with `has_touch`.
    """

    def __init__(
        self, browser, server, size=LAPTOP, *, motion=False, intro=False, strict=False, **options
    ):
        claim("browser")
        options = {"locale": "en-GB", "has_touch": size == PHONE, **options}
        self.base = f"http://{HOST}:{server.port}"
        self.context = browser.new_context(
            viewport=size, reduced_motion="no-preference" if motion else "reduce", **options
        )
        self.context.set_default_timeout(PATIENCE * 1000 / 3)
        if not intro:
            self.context.add_init_script(
                """addEventListener("DOMContentLoaded", () => document.body.dataset.game &&
                  localStorage.setItem(`introduced:${document.body.dataset.game}`, "true"))"""
            )
        self.errors = []
        self.page = self.new_tab()
        self.strict, self.sizes = strict, []
        self._touch = options["has_touch"]
        self._last_move = (0.0, 0.0, 0.0)

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda m: "Content Security" in m.text and self.errors.append(m.text))
        return page

    def visit(self, path):
        self.page.goto(self.base + path)
        return self

    @contextmanager
    def loading_all(self):
        """Ends once each request made within has ended, and half a second has brought no other.

        Playwright's "networkidle" never comes if a request falls just before DOMContentLoaded.
        """
        asked, ended = [], []
        self.context.on("request", lambda request: asked.append(request))
        for end in "requestfinished", "requestfailed":
            self.context.on(end, lambda request: ended.append(request))
        yield
        deadline, before = time.monotonic() + PATIENCE, None
        while before != (len(asked), len(asked)):
            assert time.monotonic() < deadline, f"still loading: {set(asked) - set(ended)}"
            before = len(asked), len(ended)
            self.page.wait_for_timeout(500)

    def sit(self, table, seat=None):
        """Opens a seat's private link, or with None the invite."""
        self.visit(f"/t/{table.code}" + ("" if seat is None else f"#seat={table.tokens[seat]}"))
        return self.sees(table.snapshot()["version"])

    def sees(self, version):
        """Waits until that version, or a later one, is on the screen and can be tapped."""
        self._settle(f"document.body.dataset.version >= {version}")
        return self

    def go_on(self, *, keyboard=False):
        """Taps on, if the board waits for that."""
        button = self.page.locator("[data-held] [data-go-on]")
        if button.count():
            self.until("!document.querySelector('[data-held] [data-go-on]:disabled')")
            for each in button.element_handles():
                self.reach(each) if keyboard else each.evaluate("button => button.click()")

    def lift_curtain(self, name):
        button = self.page.get_by_role("button", name=f"I am {name}", exact=True)
        expect(button).to_be_enabled()
        self.until("!document.querySelector('#curtain > *').getAnimations().length")
        place = self.tap(button.element_handle())
        self._last_move = (time.monotonic(), *place)
        self.until("true", "#curtain:empty")

    def _settle(self, expression, *, keyboard=False):
        free = "!document.querySelector('#board[data-busy]')"
        waits = "document.querySelector('[data-held] [data-busy] [data-go-on]')"
        while True:
            self.until(f"({free} && {expression}) || {waits}", "#board")
            if not self.page.evaluate(f"Boolean({waits})"):
                return
            self.go_on(keyboard=keyboard)

    def until(self, expression, selector="body"):
        # Playwright's own wait_for_function needs `eval`, which the pages forbid.
        deadline = time.monotonic() + PATIENCE
        check = f"Boolean(document.querySelector({json.dumps(selector)}) && ({expression}))"
        while not self.page.evaluate(check):
            assert time.monotonic() < deadline, f"never true: {expression} with {selector}"
            self.page.wait_for_timeout(15)

    def press(self, name, **options):
        self.page.get_by_role("button", name=name, **options).click()

    def menu(self, name, *, as_host=False, of=None):
        self.press("Menu")
        if as_host and self.page.locator("#host-menu:not([open])").count():
            self.page.get_by_text("For the host").click()
        choice = self.page.locator("#menu-dialog").get_by_text(name, exact=True)
        if of:
            choice = self.unfold(of).get_by_text(name, exact=True)
        choice.click()

    def unfold(self, player):
        """That player's part of a shared device's menu."""
        part = self.page.locator("#menu details[id^=menu-of]", has_text=player)
        if part.get_attribute("open") is None:
            part.locator("summary").click()
        return part

    def play(self, action, *, keyboard=False):
        """Makes, or points at, an action by touching the things on the board that stand for it."""
        self.go_on(keyboard=keyboard)
        for _ in range(8):
            thing = self.page.evaluate_handle(_NEXT_THING, action).as_element()
            assert thing, f"nothing that is lit stands for {action}"
            is_last = thing.evaluate(
                "({dataset: d}) => 'play' in d && (!('confirm' in d) || 'picked' in d)"
            )
            place = self.reach(thing) if keyboard else self.tap(thing)
            if is_last:
                self._last_move = (time.monotonic(), *(place or (-99, -99)))
                self._settle("true", keyboard=keyboard)
                return
        raise AssertionError(f"the taps do not add up to {action}")

    def tap(self, thing):
        """Taps an element's handle, once the camera has brought it into sight and rests."""
        thing.evaluate(_AT_REST)
        has_camera = thing.evaluate("element => Boolean(element.closest('[data-camera]'))")
        if has_camera:
            self.bring_into_sight(thing)
        place = thing.evaluate(_POINT_ON)
        is_zoomed = "element => Boolean(element.closest('[data-zoomed]:not([data-camera])'))"
        if not place and thing.evaluate(is_zoomed):
            self.page.mouse.move(*self._middle_of("[data-zoomed]"))
            self.page.mouse.wheel(0, 2000)
            self.until("!document.querySelector('[data-zoomed]')")
            place = thing.evaluate(_POINT_ON)
        assert place, f"no finger can reach {thing.get_attribute('aria-label')}"
        if self.strict:
            self._check_comfort(thing)
        self._touch_at(place)
        if has_camera:
            self._last_move = (time.monotonic(), *place)
        return place

    def camera_rests(self):
        self.until(AT_REST)
        return self

    def bring_into_sight(self, thing):
        """Follows the camera's arrows to it, or else drags the picture."""
        for tries in range(16):
            self.camera_rests()
            if not (way := thing.evaluate(WAY_TO)):
                return
            if way["arrow"] and tries < 8:
                self._touch_at(way["arrow"])
                self._last_move = (time.monotonic(), *way["arrow"])
                continue
            assert not self.strict, f"no arrow leads to {thing.get_attribute('aria-label')}"
            self.page.mouse.move(*way["from"])
            self.page.mouse.down()
            self.page.mouse.move(*way["to"], steps=3)
            self.page.mouse.up()

    def _check_comfort(self, thing):
        size, overflow = thing.evaluate(_COMFORT)
        self.sizes.append(size)
        assert size >= TARGET, f"{thing.get_attribute('aria-label')} is only {size} px"
        assert not overflow, f"the page scrolls sideways by {overflow} px"

    def _touch_at(self, place):
        at, x, y = self._last_move
        if abs(place[0] - x) + abs(place[1] - y) < 30:
            time.sleep(max(0, at + 0.4 - time.monotonic()))  # Any sooner is a double tap.
        self._strike(place)

    def _strike(self, place):
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*place)

    def reach(self, thing):
        """Tabs to it, and presses Enter."""
        for _ in range(400):
            way = thing.evaluate("e => e.compareDocumentPosition(document.activeElement)")
            if not way:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab" if way & 2 else "Shift+Tab")
        raise AssertionError(f"the keyboard cannot reach {thing.get_attribute('aria-label')}")

    def violations(self):
        """What axe finds wrong with the page."""
        # To preload imported stylesheets axe would inline them, which the pages forbid.
        options = {"resultTypes": ["violations"], "preload": False}
        found = Axe().run(self.page, options=options).response["violations"]
        return [(each["id"], [node["html"][:160] for node in each["nodes"][:3]]) for each in found]

    def _middle_of(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def play_by_tapping(table, people, choose, *, moves=10_000, keyboard=False):
    """Plays on until the end. `people` maps seats to persons; `choose` gets a seat's snapshot."""
    while moves and (now := table.next_turn()):
        people[now["seat"]].sees(now["version"]).play(choose(now), keyboard=keyboard)
        assert table.snapshot()["version"] > now["version"], "the taps made no move"
        moves -= 1
    end = table.snapshot()
    for someone in people.values() if end["status"] == "finished" else ():
        someone.sees(end["version"]).go_on(keyboard=keyboard)
    return end
