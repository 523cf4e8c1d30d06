"""A TV that nobody types on."""

import io
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.harness.api import ApiTable, http, ok
from tests.harness.browser import PHONE, TV


def scan(tv, phone):
    """From a picture of the whole screen, as small as a camera on the sofa gets it."""
    picture = Image.open(io.BytesIO(tv.page.screenshot())).resize((480, 270))
    phone.page.goto(zxingcpp.read_barcode(picture).text)


def shows(tv, code):
    expect(tv.page.locator(f"body[data-code='{code}'][data-connection=open]")).to_be_visible()


@pytest.mark.parametrize("is_old", [False, True], ids=["new TV", "old TV"])
def test_one_scan_brings_the_tv_to_the_table_and_it_follows_all_evening(server, person, is_old):
    table, tv = ApiTable.open(server, "acorns"), person(TV)
    if is_old:
        tv.context.add_init_script("delete HTMLScriptElement.supports")
    phone = person(PHONE).sit(table, 0)
    scan(tv.visit("/tv"), phone)
    shows(phone, table.code)
    shows(tv, table.code)
    assert tv.page.url.endswith("/tv?plain" if is_old else "/tv")

    table.play()
    shows(tv, ok(table.post("next", 1, {"game": "lonewolves"}))["code"])
    tv.page.reload()

    phone.visit("/new/wowars").page.get_by_label("What is your name?").fill("Anna")
    phone.press("Open a table")
    phone.page.wait_for_url("**/t/*")
    shows(tv, urlsplit(phone.page.url).path.removeprefix("/t/"))


def test_a_tv_that_is_scanned_before_there_is_a_table_says_what_comes_next(person):
    tv, phone = person(TV, locale="de-DE").visit("/tv"), person(PHONE)
    assert tv.violations() == []
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    scan(tv, phone)
    assert phone.violations() == []
    phone.press("A new game")
    expect(tv.page.get_by_text("Such jetzt auf dem Handy ein Spiel aus")).to_be_visible()
    expect(phone.page.get_by_text("What shall we play?")).to_be_visible()


def test_the_fullest_lobbies_fit_the_tv_without_scrolling(server, person):
    tv = person(TV, locale="de-DE")
    for game in ok(http.get(f"{server.url}/api/v1/games"))["games"]:
        seats = ["person", *["gentle"] * (game["max_seats"] - 2)]
        table = ApiTable.open(server, game["slug"], seats, start=False)
        shows(tv.visit(f"/t/{table.code}/tv"), table.code)
        for _ in ("with the invite", "full"):
            tv.sees(table.snapshot()["version"])
            for part in tv.page.locator("#board, .lobby > section").all():
                assert part.evaluate("it => it.scrollHeight <= it.clientHeight + 1"), game["slug"]
            table.post("seats", 0, {"bot": "gentle"})
