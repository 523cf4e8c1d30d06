"""Several fingers, palms, calls and turning the device, as Chromium's real touch events."""

import pytest
from playwright.sync_api import expect

from tests.gulogulo.tables import Ready, is_easy
from tests.harness.api import ApiTable
from tests.harness.browser import PHONE, SIDEWAYS

PALM = 90

PAWS = """window.paws = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (JSON.parse(text).type === "steer") paws.push(JSON.parse(text).input);
  return send.call(this, text);
};"""


class Hand:
    def __init__(self, person):
        self.page, self.down = person.page, {}
        self.tools = person.context.new_cdp_session(person.page)

    def press(self, finger, x, y, radius=10):
        self.down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self.down.values())

    def drag(self, finger, right, down):
        for _ in range(4):
            self.down[finger]["x"] += right / 4
            self.down[finger]["y"] += down / 4
            self._send("touchMove", self.down.values())
        self.rest(120)

    def lift(self, finger):
        self._send("touchEnd", [self.down.pop(finger)])

    def cancel(self):
        self.down = {}
        self._send("touchCancel", [])

    def rest(self, ms):
        self.page.wait_for_timeout(ms)

    def _send(self, type, points):
        self.tools.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": list(points)})


def middle(person, selector):
    box = person.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_first_finger_keeps_the_paw_through_a_palm_a_turn_and_a_call(server, person):
    def moves_paw(finger, right, down):
        before = anna.page.evaluate("paws.length")
        hand.drag(finger, right, down)
        return anna.page.evaluate("paws.length") > before

    ready, anna = Ready.open(server, is_easy), person(PHONE)
    anna.context.add_init_script(PAWS)
    anna.sit(ready.table, 0).play(ready.steal)
    anna.until("true", ".steering:not([hidden])")
    hand, sign = Hand(anna), anna.page.locator("#stage .hint")
    expect(sign).to_be_in_viewport(ratio=1)
    expect(anna.page.locator(".how")).not_to_contain_text("keys", use_inner_text=True)
    hand.press(0, 60, 560, PALM)
    assert not moves_paw(0, 40, 0)
    hand.press(1, 250, 300)
    hand.press(2, 100, 300)
    assert not moves_paw(2, 60, 0)
    hand.lift(2)
    assert moves_paw(1, 0, -20)

    x, y = anna.page.evaluate("paws.at(-1)")
    anna.page.set_viewport_size(SIDEWAYS)
    hand.down[1] |= {"x": 600, "y": 200}
    assert moves_paw(1, 0, -4)
    assert anna.page.evaluate("paws.at(-1)") == pytest.approx([x, y], abs=5)

    anna.page.evaluate("dispatchEvent(new Event('blur'))")
    assert not moves_paw(1, 0, -20)
    hand.cancel()
    hand.press(3, *middle(anna, ".nest"))
    assert moves_paw(3, 0, -20)

    expect(sign).to_be_hidden()
    hand.lift(3)
    expect(sign).to_be_visible()
    anna.page.locator(".steering").evaluate("it => (it.blur(), it.focus({focusVisible: true}))")
    expect(anna.page.locator(".nudges")).to_have_css("opacity", "0")
    anna.page.keyboard.press("ArrowUp")
    expect(anna.page.locator(".nudges")).to_have_css("opacity", "1")


def test_a_second_finger_pinches_a_map_but_does_not_take_over_its_drag(server, person):
    def view():
        return [float(part) for part in the_map.get_attribute("viewBox").split()]

    anna = person(PHONE).sit(ApiTable.open(server, "lupos"), 0)
    the_map, hand, (x, y) = anna.page.locator("#map"), Hand(anna), middle(anna, "#map")
    whole = view()
    hand.press(0, x - 20, y - 60)
    hand.press(1, x + 20, y - 60)
    hand.drag(1, 80, 0)
    hand.cancel()
    close = view()
    assert close[2] < whole[2] / 2

    hand.press(0, x, y - 60)
    hand.drag(0, -30, 0)
    hand.rest(300)
    dragged = view()
    hand.press(1, x + 80, y - 60)
    hand.drag(1, 50, 40)
    assert view() == dragged
    hand.drag(0, -30, 0)
    assert view()[0] > dragged[0] > close[0]
    assert view()[2] == pytest.approx(close[2])
    hand.cancel()

    left, top, width, height = view()
    anna.page.set_viewport_size(SIDEWAYS)
    anna.until(f"document.querySelector('#map').viewBox.baseVal.width > {width + 1}")
    assert view()[0] + view()[2] / 2 == pytest.approx(left + width / 2, abs=20)
    assert view()[1] + view()[3] / 2 == pytest.approx(top + height / 2, abs=20)


def test_presses_and_drags_leave_the_page_alone_and_a_resting_thumb_stops_no_tap(server, person):
    table = ApiTable.open(server, "lonewolves")
    anna = person(PHONE, is_mobile=True).sit(table, table.next_turn()["seat"])
    hand = Hand(anna)
    for selector in ("#now", "#seats bdi", ".lw-side b"):
        x, y = middle(anna, selector)
        hand.tools.send("Input.synthesizeTapGesture", {"x": x, "y": y, "duration": 800})
        hand.tools.send("Input.synthesizeTapGesture", {"x": x, "y": y, "tapCount": 2})
        assert anna.page.evaluate("String(getSelection())") == "", selector
    hand.press(0, 180, 200)
    hand.drag(0, 0, 300)
    hand.lift(0)
    assert anna.page.evaluate("[scrollY, visualViewport.pageTop, visualViewport.scale]") == [
        0,
        0,
        1,
    ]
    # Pulling to reload, and iOS's double tap, are not emulated: these are what forbids them.
    expect(anna.page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    expect(anna.page.locator("#now")).to_have_css("touch-action", "manipulation")

    hand.press(0, 5, 300)
    hand.rest(600)
    hand.press(1, *middle(anna, ".lw-hand [data-lit]"))
    hand.lift(1)
    expect(anna.page.locator(".lw-hand [data-picked]")).to_have_count(1)


def off_centre(eggs):
    """For each, a place that is well inside it and near a neighbour."""
    return eggs.evaluate_all(
        """(eggs) => eggs.flatMap((egg, number) => {
          const {x, y, width, height} = egg.getBoundingClientRect();
          const isOn = ([x, y]) => [[-2, 0], [2, 0], [0, -2], [0, 2]]
            .every(([right, down]) => egg.contains(document.elementFromPoint(x + right, y + down)));
          const places = [0.3, 0.7].map((across) => [x + width * across, y + height * 0.7]);
          return places.filter(isOn).map((place) => [number, ...place]);
        })"""
    )


def test_a_tap_and_a_drag_take_the_egg_under_the_finger_and_not_its_neighbour(server, person):
    anna = person(PHONE).visit("/rules/gulogulo")
    anna.until("true", ".practice .bodies > *")
    anna.page.locator(".practice .nest").scroll_into_view_if_needed()
    eggs, hand = anna.page.locator(".practice .egg"), Hand(anna)
    anna.page.evaluate("addEventListener('touchstart', ({target}) => (window.given = target))")
    places, misaimed = sorted(off_centre(eggs), key=lambda place: place[1]), []
    for number, x, y in places:
        was_picked = eggs.nth(number).get_attribute("aria-pressed") == "true"
        anna.page.touchscreen.tap(x, y)
        expect(eggs.nth(number)).to_have_attribute("aria-pressed", str(not was_picked).lower())
        if not was_picked and not eggs.nth(number).evaluate("egg => egg.contains(given)"):
            misaimed.append((number, x, y))
    number, x, y = (misaimed or places)[0]
    if eggs.nth(number).get_attribute("aria-pressed") == "false":
        anna.page.touchscreen.tap(x, y)

    hand.press(0, x, y, radius=1)
    hand.drag(0, 0, -40)

    anna.until("true", ".steering:not([hidden])")
