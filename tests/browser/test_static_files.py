"""Pages load each module once, whether or not the browser knows import maps."""

import re
from collections import Counter

import pytest

from games import catalog
from tests.harness.api import ApiTable
from tests.harness.browser import PHONE, TV

HASH = re.compile(r"\.[0-9a-f]{12}(?=\.\w+$)")
LOADED = """performance.getEntriesByType("resource")
  .map(({name, transferSize}) => [new URL(name).pathname, transferSize])
  .filter(([path]) => /^.static.*(js|css)$/.test(path))"""
FETCHED_AHEAD = """[...document.querySelectorAll("[rel=modulepreload]")]
  .map((link) => link.getAttribute("href"))
  .filter((path) => !document.querySelector(`script[src="${path}"]`))"""
RELEASED_BOARD = """
import { isStill } from "/static/js/motion.js";
export const shown = () => (window.boardIsStill = isStill);
"""


def ignore_import_maps(person):
    """As Chromium before 89 does, to which the map is a script of an unknown type."""
    person.context.add_init_script(
        """new MutationObserver(() =>
          document.querySelector("[type=importmap]")?.setAttribute("type", "unknown")
        ).observe(document, {childList: true, subtree: true})"""
    )


def table_of(server, slug):
    seats = catalog.installed()[slug].game.rules.min_seats
    return ApiTable.open(server, slug, ["person"] * seats)


def test_a_second_visit_asks_the_server_for_no_script_or_style(server, person):
    table = table_of(server, "lonewolves")
    anna = person(PHONE).sit(table, 0)
    first = dict(anna.page.evaluate(LOADED))
    assert [path for path in first if not HASH.search(path)] == []
    assert all(first.values())
    anna.visit("/healthz").sit(table)
    assert dict(anna.page.evaluate(LOADED)) == dict.fromkeys(first, 0)


@pytest.mark.parametrize("slug", catalog.installed())
def test_without_import_maps_a_tv_shows_the_board_and_loads_each_module_once(server, person, slug):
    table, tv = table_of(server, slug), person(TV)
    ignore_import_maps(tv)
    tv.page.goto(f"{server.url}/t/{table.code}/tv")
    tv.sees(table.snapshot()["version"])
    # What is fetched ahead under its hashed name does not run, since no import leads to it.
    ahead = tv.page.evaluate(FETCHED_AHEAD)
    paths = [path for path, _ in tv.page.evaluate(LOADED) if path not in ahead]
    assert {"/static/js/motion.js", f"/static/{slug}/board.js"} <= set(paths)
    assert set(Counter(HASH.sub("", path) for path in paths).values()) == {1}


@pytest.mark.parametrize("knows_maps", [True, False])
def test_a_released_board_shares_the_pages_modules(server, person, knows_maps):
    table, tv = table_of(server, "acorns"), person(TV)
    tv.context.route(
        re.compile(r"/acorns/board\.(\w+\.)?js"),
        lambda route: route.fulfill(body=RELEASED_BOARD, content_type="text/javascript"),
    )
    if not knows_maps:
        ignore_import_maps(tv)
    tv.page.goto(f"{server.url}/t/{table.code}/tv")
    tv.until("window.boardIsStill")
    motion = "/static/js/motion.js"
    own_file = [path for path, _ in tv.page.evaluate(LOADED) if "/js/motion." in path]
    assert own_file == ([] if knows_maps else [motion])
    assert tv.page.evaluate("async path => (await import(path)).isStill === boardIsStill", motion)


@pytest.mark.parametrize("screen", ["tv", "watch"])
def test_a_shared_screen_follows_a_rematch_to_the_same_kind_of_address(server, person, screen):
    table = table_of(server, "acorns")
    version = table.play()["version"]
    tv = person(TV).visit(f"/t/{table.code.lower()}/{screen}").sees(version)
    anna = person(PHONE).sit(table, 0)
    anna.press("Rematch")
    anna.page.wait_for_url(lambda url: table.code not in url)
    tv.page.wait_for_url(f"{anna.page.url}/{screen}")
    assert tv.page.evaluate("'onlooker' in document.body.dataset") == (screen == "watch")
