"""A device on its side, its notch, and its keyboard."""

from tests.harness.api import ApiTable
from tests.harness.browser import PHONE

SIZES = [(640, 360), (844, 390), (1024, 768), (1180, 820), (1440, 900), (1920, 1080)]


def box(person, selector):
    found = person.page.locator(selector).bounding_box()
    return found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"]


def test_on_its_side_the_board_gets_the_height_and_a_picked_card_stays_picked(server, person):
    table = ApiTable.open(server, "lonewolves")
    now = table.next_turn()
    anna = person(PHONE).sit(table, now["seat"])
    anna.page.locator(".lw-hand [data-lit]").last.tap()
    for width, height in SIZES:
        anna.page.set_viewport_size({"width": width, "height": height})
        left, *others = box(anna, "#board")
        assert others == [0, width, height]
        assert left <= width / 4
        for beside in ("#now", "#prompt .help", "#seats", "[data-local=menu]"):
            _, top, right, bottom = box(anna, beside)
            assert (right <= left, top >= 0, bottom <= height) == (True, True, True), beside
    anna.page.set_viewport_size({"width": 844, "height": 390})
    anna.page.locator(".lw-targets [data-lit]").first.tap()
    anna.sees(now["version"] + 1)


def test_nothing_lies_under_a_notch_or_under_the_keyboard(server, person):
    anna = person(PHONE, is_mobile=True).sit(ApiTable.open(server, "acorns"), 0)
    tools = anna.context.new_cdp_session(anna.page)
    anna.page.set_viewport_size({"width": 844, "height": 390})
    notch = {"left": 47, "right": 47, "bottom": 21}
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    assert box(anna, "header.top")[0] == 47
    assert box(anna, "#board")[2:] == (844 - 47, 390 - 21)

    anna.page.set_viewport_size(PHONE)
    anna.press("Chat and moves")
    field = "#chat input:not([type=hidden])"
    anna.page.locator(field).tap()
    assert box(anna, field)[3] > 330
    # No emulation has a keyboard. This is all that a page learns of one.
    show = """(value) => {
      Object.defineProperty(visualViewport, "height", {value, configurable: true});
      visualViewport.dispatchEvent(new Event("resize"));
    }"""
    anna.page.evaluate(show, 330)
    assert box(anna, field)[3] <= 330
    anna.page.evaluate(show, PHONE["height"])
    assert box(anna, "body")[3] == PHONE["height"]
