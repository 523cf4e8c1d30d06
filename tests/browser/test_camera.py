"""The camera, on Lupos's forest."""

from random import Random

import pytest
from playwright.sync_api import expect

from lupos.forest import FOREST
from tests.browser.test_hands import Hand, middle
from tests.browser.test_lupos import offered, play_until, sharply
from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, TABLET, TARGET, TV
from tests.harness.learner import follow_the_hand, follow_the_hand_once

WHOLE = [0, 0, 1000, 1080]
ARROWS = ".kt-arrow:visible"

CORNERS = {"near": [20, 20], "far": [930, 930]}
# Controls of a board's own, at those places.
ASK_FOR = """async (places) => {
  const {drawn} = await import("/static/js/svg.js");
  const map = document.getElementById("map");
  for (const old of map.querySelectorAll("[data-asked]")) old.remove();
  for (const [id, [x, y]] of Object.entries(places)) {
    const control = drawn("rect", {id, x, y, width: 50, height: 50, role: "button"});
    control.setAttribute("aria-label", id);
    map.appendChild(control).setAttribute("data-asked", "");
  }
}"""
LOOK_AT = """async ([x, y]) => {
  const {drawn} = await import("/static/js/svg.js");
  const {lookAt} = await import("/static/js/camera.js");
  const map = document.getElementById("map");
  map.querySelector("#spot")?.remove();
  await lookAt(map, [map.appendChild(drawn("circle", {id: "spot", cx: x, cy: y, r: 10}))]);
}"""
# Both halves are sent at once, so that a slow machine cannot pull them apart.
DOUBLE_TAP = """([clientX, clientY]) => [1, 2].forEach((detail) =>
  document.elementFromPoint(clientX, clientY)
    .dispatchEvent(new MouseEvent("click", {bubbles: true, detail, clientX, clientY})))"""


def setting_out(server, seats=("person",)):
    """A table whose four wolves are at the start, and one of them has to walk."""
    for _ in range(40):
        table = ApiTable.open(server, "lupos", seats)
        now = ok(table.move(0, {"type": "draw"}))
        if offered(now, type="walk"):
            return table, now
    raise AssertionError("no game began with a walk")


def view(person):
    box = person.camera_rests().page.locator("#map").get_attribute("viewBox")
    return [float(part) for part in box.split()]


def size_in_sight(person, selector):
    """The shorter side of the part of it that the picture shows."""
    person.camera_rests()
    frame, box = (person.page.locator(each).bounding_box() for each in ("#map", selector))
    return min(
        min(frame[at] + frame[side], box[at] + box[side]) - max(frame[at], box[at])
        for at, side in (("x", "width"), ("y", "height"))
    )


def drag(person, right, down):
    hand = Hand(person)
    hand.press(0, *middle(person, "#map"))
    hand.drag(0, right, down)
    hand.lift(0)


@pytest.mark.parametrize("motion", [False, True])
def test_it_goes_to_what_is_asked_and_back_to_the_whole(server, person, motion):
    table, now = setting_out(server)
    anna = person(PHONE, motion=motion).sit(table, 0)
    for wolf in ("grey", "brown", "black", "white"):
        assert size_in_sight(anna, f"#piece-{wolf}") >= TARGET
    expect(anna.page.locator(ARROWS)).to_have_count(0)
    anna.play(offered(now, to=FOREST.paths[FOREST.start][0])[0])
    expect(anna.page.locator("#map:not([data-zoomed])")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_on_a_large_screen_it_never_moves(server, person, size):
    table, _ = setting_out(server)
    anna = person(size, strict=True).sit(table, 0)
    anna.page.evaluate(
        """new MutationObserver(() => (window.hasMoved = true))
          .observe(document.getElementById("map"), {attributeFilter: ["data-zoomed"]})"""
    )
    for _ in range(6):
        now = table.next_turn()
        anna.sees(now["version"]).play(sharply(now))
    assert anna.page.evaluate("window.hasMoved") is None


def test_an_arrow_leads_to_what_is_out_of_sight_and_a_sheet_hides_nothing(server, person):
    anna = person(PHONE).sit(ApiTable.open(server, "lupos"), 0)
    anna.page.evaluate(ASK_FOR, CORNERS)
    shown, other = sorted(("#near", "#far"), key=lambda corner: -size_in_sight(anna, corner))
    assert size_in_sight(anna, shown) >= TARGET
    arrow = anna.page.locator(ARROWS)
    assert arrow.bounding_box()["width"] >= TARGET
    assert anna.violations() == []
    arrow.tap()
    assert size_in_sight(anna, other) >= TARGET

    anna.page.locator(other).tap()
    anna.page.locator(".tray").evaluate("sheet => sheet.style.height = '280px'")
    anna.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert anna.page.locator("#map").bounding_box()["height"] < 200
    assert size_in_sight(anna, other) >= TARGET


def test_the_arrows_lead_to_each_thing_from_each_other(server, person):
    anna, rng = person(PHONE, strict=True).sit(ApiTable.open(server, "lupos"), 0), Random(1)
    for scatter in range(8):
        spots = [[x, y] for x in range(20, 950, 100) for y in range(20, 950, 100)]
        places = {f"spot-{scatter}-{n}": spot for n, spot in enumerate(rng.sample(spots, 6))}
        anna.page.evaluate(ASK_FOR, places)
        for name in places:
            anna.bring_into_sight(anna.page.locator(f"#{name}").element_handle())
            assert size_in_sight(anna, f"#{name}") >= 40


def test_a_tap_on_an_errand_shows_its_sign(server, person):
    table, now = setting_out(server)
    anna = person(PHONE).sit(table, 0)
    for place in (task["location"] for task in now["view"]["tasks"]):
        anna.page.locator(f".errands [data-place={place}]").tap()
        assert size_in_sight(anna, f"#task-{place} .task") >= 30


def test_a_hinted_thing_comes_first(server, person):
    anna = person(PHONE).sit(ApiTable.open(server, "lupos"), 0)
    anna.page.evaluate(ASK_FOR, CORNERS)
    unseen = min(("#near", "#far"), key=lambda corner: size_in_sight(anna, corner))
    anna.page.locator(unseen).evaluate("it => it.setAttribute('data-hint', '')")
    assert size_in_sight(anna, unseen) >= TARGET


def test_buttons_and_keys_move_it_and_survive_a_new_board(server, person):
    table = ApiTable.open(server, "lupos")
    ben = person(PHONE).sit(table, 1)
    ben.press("Zoom in")
    near = view(ben)
    ben.page.keyboard.press("+")
    ben.page.keyboard.press("ArrowRight")
    nearer = view(ben)
    assert nearer[2] < near[2] < WHOLE[2]
    assert nearer[0] + nearer[2] / 2 > near[0] + near[2] / 2 + 20

    ben.sees(ok(table.move(0, {"type": "draw"}))["version"])
    expect(ben.page.get_by_role("button", name="Zoom in")).to_be_focused()
    ben.press("Zoom out")
    assert view(ben)[2] > nearer[2]
    ben.press("Show the whole board")
    assert view(ben) == WHOLE
    ben.page.keyboard.press("+")
    ben.page.keyboard.press("0")
    assert view(ben) == WHOLE


def test_a_double_tap_zooms_and_keeps_what_is_picked(server, person):
    table, now = setting_out(server)
    anna = person(PHONE).sit(table, 0)
    anna.page.locator(".pack").get_by_role("button", name="Ash").tap()
    assert view(anna) != WHOLE
    idle = anna.page.evaluate(
        """() => {
          const frame = document.getElementById("map").getBoundingClientRect();
          const taken = [...document.querySelectorAll("#map [data-lit], .kt-camera button")]
            .map((it) => it.getBoundingClientRect());
          const spots = [10, 180, 350].flatMap((x) => [10, 180, 355].map((y) => [x, frame.y + y]));
          return spots.find(([x, y]) => taken.every((it) =>
            x < it.left - 15 || x > it.right + 15 || y < it.top - 15 || y > it.bottom + 15));
        }"""
    )
    anna.page.evaluate(DOUBLE_TAP, idle)
    assert view(anna) == WHOLE
    anna.page.evaluate(DOUBLE_TAP, [10, middle(anna, "#map")[1] + 170])
    assert view(anna)[2] < WHOLE[2] / 2
    anna.page.wait_for_timeout(500)  # A single tap would have let go by now.
    expect(anna.page.locator("#piece-grey[data-picked]")).to_have_count(1)
    assert table.snapshot()["version"] == now["version"]


def test_the_second_half_of_a_double_tap_on_a_piece_plays_nothing(server, person):
    table, _ = setting_out(server)
    anna = person(PHONE).sit(table, 0).camera_rests()
    anna.page.evaluate(DOUBLE_TAP, middle(anna, "#piece-white"))
    expect(anna.page.locator("#piece-white[data-picked]")).to_have_count(1)


def test_it_stays_where_the_player_has_put_it_until_they_pick(server, person):
    table, _ = setting_out(server, ("person", "person"))
    anna = person(PHONE).sit(table, 0).camera_rests()
    drag(anna, 170, 170)
    put = view(anna)
    assert size_in_sight(anna, "#piece-white") < TARGET
    expect(anna.page.locator(ARROWS).first).to_be_visible()

    ben = person(PHONE).sit(table, 1)
    ben.play(sharply(table.snapshot(0)))
    expect(anna.page.locator(".wolf[data-pointed]")).to_have_count(1)
    anna.page.evaluate(LOOK_AT, [900, 900])
    assert view(anna) == put

    anna.page.locator(".pack").get_by_role("button", name="Snowy").tap()
    assert size_in_sight(anna, "#piece-white") >= TARGET


def test_nothing_moves_under_a_finger(server, person):
    anna = person(PHONE).sit(ApiTable.open(server, "lupos"), 0)
    hand = Hand(anna)
    hand.press(0, *middle(anna, "#map"))
    anna.page.evaluate(LOOK_AT, [900, 900])
    anna.page.evaluate(ASK_FOR, CORNERS)
    assert view(anna) == WHOLE
    hand.cancel()
    expect(anna.page.locator("#map[data-zoomed]")).to_be_visible()


def test_it_goes_to_what_happens_only_if_that_cannot_be_followed(server, person):
    anna = person(PHONE, motion=True).sit(ApiTable.open(server, "lupos"), 0)
    anna.page.evaluate(LOOK_AT, [800, 900])
    assert size_in_sight(anna, "#spot") >= 24
    there = view(anna)
    anna.page.evaluate(LOOK_AT, [810, 890])
    assert view(anna) == there


def test_the_tv_has_no_controls_and_the_replay_has(server, person):
    table = ApiTable.open(server, "lupos", ("person",))
    screen = person(TV).visit(f"/t/{table.code}/tv")
    screen.until("true", ".kt-camera")
    expect(screen.page.locator(".kt-camera button:visible")).to_have_count(0)

    play_until(table, lambda now: False)
    anna = person(PHONE).visit(f"/t/{table.code}/replay")
    anna.press("Zoom in")
    near = view(anna)
    anna.press("One move on")
    expect(anna.page.locator("body")).to_have_attribute("data-moment", "1")
    assert view(anna) == near != WHOLE


def test_the_tutorials_hand_points_at_the_arrow_when_its_thing_is_out_of_sight(person):
    child = person(PHONE).visit("/learn/lupos")
    follow_the_hand(child, until="[data-lesson='2'] #board:not([data-busy])")
    child.camera_rests()
    drag(child, -170, 0)
    drag(child, -170, 0)
    assert size_in_sight(child, "#piece-grey") < 0
    # The tray offers the wolf as well, and the hand would take that.
    child.page.locator(".pack").evaluate("pack => pack.remove()")
    x, y = middle(child, ".kt-hinted")
    hand = "document.querySelector('#hand:not([hidden])')?.getBoundingClientRect()"
    child.until(f"Math.hypot({hand}?.x - {x}, {hand}?.y - {y}) < 2")
    follow_the_hand_once(child)
    assert size_in_sight(child, "#piece-grey") >= TARGET
