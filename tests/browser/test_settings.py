"""What people switch on in a browser or a phone leaves boards, names, codes and prompts whole."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.engines.player import changed_pixels
from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE

GAMES = ("gulogulo", "insania", "lonewolves", "lupos", "wowars")

# As Chrome does it: each text that is not marked is replaced by other words, inside <font>.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((it) => it.parentElement.translate && it.data.trim())) {
    const textContent = text.data.replace(/\\w/g, "x");
    text.replaceWith(Object.assign(document.createElement("font"), {textContent}));
  }
}"""

CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const range = new Range();
  range.selectNodeContents(element);
  const text = range.getBoundingClientRect();
  const room = element.closest("#prompt, .paper, header").getBoundingClientRect();
  return !text.width || text.left < 0 || text.right > innerWidth + 1
    || text.top < room.top - 3 || text.bottom > room.bottom + 3;
}).map((element) => element.textContent)"""


def picture(person, selector):
    return Image.open(io.BytesIO(person.page.locator(selector).screenshot())).convert("RGB")


def share_changed(one, other):
    return changed_pixels(one, other, by=12) / (one.width * one.height)


def on_turn(server, person, slug, **options):
    table = ApiTable.open(server, slug)
    table.play(6)
    player = person(PHONE, **options).sit(table, table.next_turn()["seat"])
    player.page.evaluate("document.getElementById('meanwhile').hidden = true")
    return player


@pytest.mark.parametrize("slug", GAMES)
def test_no_dark_mode_or_high_contrast_recolours_a_board(server, person, slug):
    anna = on_turn(server, person, slug)
    tools = anna.context.new_cdp_session(anna.page)
    board, prompt = picture(anna, "#board"), picture(anna, "#prompt")

    anna.page.emulate_media(color_scheme="dark")  # A browser forces dark only on a dark device.
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert share_changed(board, picture(anna, "#board")) <= 0.005
    assert share_changed(prompt, picture(anna, "#prompt")) > 0.5
    anna.page.evaluate("board.style.colorScheme = 'light'")  # As if it had not opted out.
    assert share_changed(board, picture(anna, "#board")) > 0.005
    anna.page.evaluate("board.style.colorScheme = ''")
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    anna.page.emulate_media(color_scheme="dark", forced_colors="active", contrast="more")
    assert share_changed(board, picture(anna, "#board")) <= 0.02


def test_the_dark_theme_can_be_read_and_chosen_against_the_device(server, person):
    def is_dark():
        return picture(anna, "body").convert("L").getpixel((2, 300)) < 60

    anna = person(PHONE, color_scheme="dark").visit("/")
    assert (is_dark(), anna.violations()) == (True, [])
    lobby = ApiTable.open(server, "acorns", start=False)
    assert anna.sit(lobby, 0).violations() == []
    anna.press("Menu")
    assert anna.violations() == []
    switch = anna.page.get_by_role("switch", name="Dark colours")
    expect(switch).to_be_checked()
    switch.tap()
    expect(switch).not_to_be_checked()
    anna.visit("/")
    assert not is_dark()


@pytest.mark.parametrize("slug", GAMES)
def test_the_rules_can_be_read_in_the_dark(person, slug):
    assert person(PHONE, color_scheme="dark").visit(f"/rules/{slug}").violations() == []


def test_a_translated_page_keeps_names_and_codes_and_its_prompt_goes_on(server, person):
    table = ApiTable.open(server, "acorns", start=False)
    ben = person(PHONE).sit(table, 1)
    code = ben.page.locator(".code").inner_text()
    ben.page.evaluate(TRANSLATE)
    expect(ben.page.locator("#now")).to_have_text("xxxxxxx xxx Anna xx xxxxx.")
    assert ben.page.locator(".code").inner_text() == code

    ben.sees(ok(table.post("start", 0))["version"]).page.evaluate(TRANSLATE)
    expect(ben.page.locator("#seats bdi")).to_have_text(["Anna", "Ben"])
    expect(ben.page.locator("#now")).to_have_text("Anna xx xxxxxxxx.")
    ok(table.move(0, {"type": "take", "count": 2}))
    expect(ben.page.locator("#now")).to_have_text("Take some acorns.")
    ben.page.evaluate(TRANSLATE)
    expect(ben.page.locator("#log li").last).to_have_text("Anna xxxxx x.")


def test_large_text_and_zoom_cut_off_no_prompt_and_no_code(server, person):
    def cut_off(selector):
        found = []
        # Text at twice its size; a phone zoomed to 150%; a laptop zoomed to 400%; on its side.
        for size, text in [((360, 640), 32), ((240, 427), 16), ((320, 200), 16), ((844, 390), 24)]:
            oma.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            oma.page.evaluate(f"document.documentElement.style.fontSize = '{text}px'")
            oma.page.locator(selector).scroll_into_view_if_needed()
            if size != (844, 390):  # There the prompt's column scrolls.
                found += [(size, words) for words in oma.page.evaluate(CUT_OFF, selector)]
            assert oma.page.locator("#board").bounding_box()["height"] >= 200, size
        return found

    oma = on_turn(server, person, "wowars", locale="de-DE")
    assert cut_off("#now") == []
    oma.sit(ApiTable.open(server, "acorns", start=False), 0)
    assert cut_off("#lobby-invite .code") == []


def test_a_phone_that_saves_its_battery_still_shows_each_move(server, person):
    """It runs timers and frames once a second at most."""
    table, ben = ApiTable.open(server, "acorns"), person(PHONE, motion=True)
    ben.context.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (run, ms = 0) => later(run, Math.max(ms, 1000));
        window.requestAnimationFrame = (run) => later(() => run(performance.now()), 1000);"""
    )
    ben.sit(table, 1)
    ok(table.move(0, {"type": "take", "count": 2}))
    expect(ben.page.locator("#now")).to_have_text("Take some acorns.")
    ben.sees(table.snapshot()["version"]).play({"type": "take", "count": 1})
    expect(ben.page.locator("#now")).to_have_text("Anna is choosing.")
