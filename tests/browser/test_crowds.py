"""Many players, long words and short screens: nothing is cut off, hidden or squeezed."""

import pytest
from playwright.sync_api import expect

from games import catalog
from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE, SIDEWAYS, TABLET

NARROW = {"width": 320, "height": 568}

# Those of them that are not in sight from top to bottom, or have something else lying on them.
HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((it) => {
  const {left, top, width, bottom} = it.getBoundingClientRect();
  const isOnTop = (y) => it.contains(document.elementFromPoint(left + width / 2, y));
  return !(isOnTop(top + 1) && isOnTop(bottom - 1));
}).map((it) => it.textContent.trim() || it.getAttribute("class"))"""

BROKEN_WORDS = """(root) => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
    const range = new Range();
    range.setStart(texts.currentNode, word.index);
    range.setEnd(texts.currentNode, word.index + word[0].length);
    if (range.getClientRects().length > 1) broken.push(word[0]);
  }
  return broken;
}"""


def hidden(person, selector):
    assert person.page.locator(selector).count()
    if (summary := person.page.locator("#meanwhile button")).is_visible():
        summary.click()
    return person.page.evaluate(HIDDEN, selector)


@pytest.mark.long
def test_gulo_gulos_end_card_shows_all_six_players(server, person):
    table = ApiTable.open(server, "gulogulo", ["person"] * 5 + ["gentle"], {"faster": True})
    table.play()
    anna = person(PHONE, locale="de-DE").sit(table, 0)
    expect(anna.page.locator(".rescue tbody tr")).to_have_count(6)
    for size in (PHONE, SIDEWAYS, TABLET):
        anna.page.set_viewport_size(size)
        assert hidden(anna, ".rescue tbody tr") == [], size
        assert anna.page.locator(".rescue").evaluate(BROKEN_WORDS) == [], size


def test_lupos_end_card_shows_the_spirits_without_scrolling(server, person):
    table = ApiTable.open(server, "lupos", ["person", "gentle"])
    table.play()
    anna = person(PHONE, locale="de-DE").sit(table, 0)
    for size in (PHONE, SIDEWAYS, TABLET):
        anna.page.set_viewport_size(size)
        assert hidden(anna, ".morning > p, .morning li") == [], size
        expect(anna.page.locator(".morning .scene")).to_be_in_viewport(ratio=1)


def test_wo_wars_shows_its_whole_row_of_names_under_any_verdict(server, person):
    def check():
        for size in (PHONE, SIDEWAYS, TABLET):
            ben.page.set_viewport_size(size)
            assert hidden(ben, ".chips li") == [], size
            row, panel = (ben.page.locator(it).bounding_box() for it in (".chips", ".panel"))
            assert row["width"] == pytest.approx(panel["width"], abs=1), size

    table = ApiTable.open(server, "wowars", ["person"] * 4)
    ben = person(TABLET, locale="de-DE").sit(table, 1)
    check()
    ben.page.goto("about:blank")
    while not table.snapshot()["view"]["chases"]:
        table.play(1)
    ben.sit(table, 1).until("true", ".choosing.judged")
    check()
    longest = "Maximiliane-Friederike, Karl-Friedrich und Anna-Katharina bekommen je einen Chip."
    ben.page.locator(".verdict p span").evaluate("(it, text) => it.textContent = text", longest)
    check()


@pytest.mark.parametrize("locale", ["de-DE", "fr-FR"])
def test_no_word_of_the_menu_is_broken_on_a_narrow_phone(server, person, locale):
    anna = person(NARROW, locale=locale).sit(ApiTable.open(server, "acorns"), 0)
    anna.page.locator("[data-local=menu]").click()
    menu = anna.page.locator("#menu-dialog")
    for summary in menu.locator("summary").all():
        summary.click()
    for size in (NARROW, PHONE):
        anna.page.set_viewport_size(size)
        assert menu.evaluate(BROKEN_WORDS) == []
        assert menu.evaluate("menu => menu.scrollWidth <= menu.clientWidth")


def test_on_its_side_a_take_back_is_asked_beside_the_board(server, person):
    table = ApiTable.open(server, "acorns")
    ben = person(SIDEWAYS, locale="de-DE").sit(table, 1)
    board = ben.page.locator("#board").bounding_box()
    table.play(2)
    ok(table.post("take_back", 0))
    expect(ben.page.locator(".undoes li")).to_have_count(2)
    assert ben.page.locator("#board").bounding_box() == board
    assert hidden(ben, ".question > p, .answers button, .undoes li:first-child") == []
    ben.press("Ja")
    expect(ben.page.locator("#now")).to_be_visible()


@pytest.mark.parametrize("slug", sorted(set(catalog.installed()) - {"acorns"}))
def test_an_introductions_picture_keeps_its_shape_on_a_short_screen(server, person, slug):
    anna = person(SIDEWAYS, intro=True).sit(ApiTable.open(server, slug), 0)
    picture = anna.page.locator("#intro-dialog [data-current] > svg")
    expect(picture).to_be_visible()
    box = picture.bounding_box()
    *_, width, height = map(float, picture.get_attribute("viewBox").split())
    assert box["width"] / box["height"] == pytest.approx(width / height, abs=0.02)
