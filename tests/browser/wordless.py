"""Photographs each kind of step in the children's games with every word and digit blanked out.

`python -m tests.browser.wordless FOLDER [GAME…]` writes the pictures, for somebody who does not
know the games, and `key.txt` with the prompt that each one hides.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE, Person, launch
from tests.harness.server import Server

BLANK = """*, ::before, ::after, ::placeholder {
  -webkit-text-fill-color: transparent !important; text-shadow: none !important }
text, tspan { fill: none !important; stroke: none !important }"""

KIND_OF_STEP = """() => [
  document.querySelector("#prompt .picture use")?.getAttribute("href").replace(
    /-(red|blue|green|yellow|purple|\\d+|(yellow_)?(stump|stone|mushrooms))$/, ""),
  ...["#prompt .help", "[data-picked]", ".sign-over", "[data-go-on]:enabled", ".grab[data-lit]",
    ".notes .button", ".pack .button"]
    .map((part) => Boolean(document.querySelector(part)?.checkVisibility())),
].join()"""


class Album:
    def __init__(self, folder, slug):
        self.folder, self.slug, self.kinds = folder, slug, set()

    def take(self, page, kind=None):
        kind = kind or page.evaluate(KIND_OF_STEP)
        if kind not in self.kinds:
            self.kinds.add(kind)
            name = f"{self.slug}-{len(self.kinds):02}"
            page.wait_for_timeout(400)
            page.screenshot(path=self.folder / f"{name}.png", style=BLANK)
            prompt = " ".join(page.locator("#now").all_inner_texts())
            with (self.folder / "key.txt").open("a") as key:
                print(name, kind, prompt, file=key)


class Child(Person):
    def __init__(self, browser, server, album, **options):
        super().__init__(browser, server, PHONE, bypass_csp=True, device_scale_factor=2, **options)
        self.album = album

    def tap(self, thing):
        self.album.take(self.page)
        return super().tap(thing)

    def go_on(self, *, keyboard=False):
        if self.page.locator("[data-held] [data-go-on]").count():
            self.until("!document.querySelector('[data-held] [data-go-on]:disabled')")
            self.album.take(self.page)
        super().go_on(keyboard=keyboard)


def get_in(child, slug):
    page, take = child.page, child.album.take
    take(child.visit("/").page, "home")
    take(child.visit(f"/new/{slug}").page, "new")
    page.locator("button:has([href$='#frog'])").tap()
    free = page.locator("[data-connection=open] .chairs .free button").first
    free.wait_for()
    take(page, "alone")
    free.tap()
    page.locator("#lobby-start button:enabled").wait_for()
    take(page, "ready")
    page.locator("#lobby-start button").tap()
    page.locator("dialog[open]").wait_for()
    take(page, "introduction")


def join(child, server):
    table = ApiTable.open(server, child.album.slug, ["person"], start=False)
    child.visit(f"/t/{table.code}").page.locator("[data-connection=open] #animals").wait_for()
    child.album.take(child.page, "invited")


def pass_the_device(child, server):
    table = ApiTable.open(server, child.album.slug)
    child.sit(table, 1).page.goto("about:blank")
    if child.sit(table, 0).page.locator("#curtain > *").count():
        child.album.take(child.page, "curtain")


def tap_what_is_not_lit(child):
    unlit = child.page.locator("#board :is([data-pick], [data-play]):not([data-lit]):visible")
    if "refusal" not in child.album.kinds and unlit.count():
        unlit.last.dispatch_event("click")
        child.album.take(child.page, "refusal")
        child.page.locator(".not-that").wait_for(state="detached")


def play(browser, server, album):
    table = ApiTable.open(server, album.slug, ["person", "person"], start=False)
    ok(table.post("start", 0))
    children = {seat: Child(browser, server, album).sit(table, seat) for seat in table.tokens}
    for child in children.values():
        for ready in child.page.get_by_role("button", name="Ready").all():
            album.take(child.page, "sound check")
            ready.tap()
    while now := table.next_turn():
        seat = now["seat"]
        for child in children.values():
            album.take(child.sees(now["version"]).page)
        tap_what_is_not_lit(children[seat])
        action = ok(table.get("hint", seat))["action"]
        if action["type"] == "steal" and "pull" in album.kinds:
            ok(table.move(seat, action))
            continue
        children[seat].play(action)
        if action["type"] == "steal":
            album.take(children[seat].page, "pull")
    for seat, child in children.items():
        child.sees(table.snapshot()["version"]).go_on()
        child.page.locator("#ending .primary").wait_for()
        album.take(child.page, f"end {seat}")


def main():
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tool:
        for slug in sys.argv[2:] or ("lupos", "wowars", "gulogulo"):
            browser, album = launch(tool), Album(folder, slug)
            get_in(Child(browser, server, album, intro=True), slug)
            join(Child(browser, server, album), server)
            pass_the_device(Child(browser, server, album), server)
            play(browser, server, album)
            browser.close()


if __name__ == "__main__":
    main()
