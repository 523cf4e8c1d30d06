"""What makes a page quick and frugal, counted instead of timed. `make bench ARGS=felt` times it."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.engines.player import changed_pixels
from tests.harness.api import ApiTable
from tests.harness.browser import PHONE
from tests.harness.server import eventually

GAMES = ("gulogulo", "insania", "lonewolves", "lupos", "wowars")
TAKE_ONE = '#board [data-lit]:has-text("Take 1")'
NAMED = """[...document.querySelectorAll("link[href], script[src]")]
  .map((it) => it.getAttribute("href") ?? it.getAttribute("src"))"""
ENDLESS = """document.getAnimations()
  .filter(({effect}) => effect.getTiming().iterations === Infinity).map((it) => it.animationName)"""
COUNT_FRAMES = """{
  const ask = requestAnimationFrame;
  window.framesAskedFor = 0;
  window.requestAnimationFrame = (then) => (framesAskedFor++, ask(then));
}"""
ASKS_FOR_NO_FRAME = """async () => {
  const before = framesAskedFor;
  for (let frame = 0; frame < 3; frame++) {
    await document.body.animate({}, 40).finished;
  }
  return framesAskedFor === before;
}"""
KEEP_THE_SHAPES = """document.addEventListener("readystatechange", () =>
  document.querySelectorAll("[data-scenery]").forEach((it) => delete it.dataset.scenery))"""


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def come_back(someone, relay, table):
    """In a new tab, while the socket does not get through."""
    someone.page.close()
    relay.hold("/ws/")
    relay.requests.clear()
    someone.page = someone.new_tab()
    return someone.visit(f"/t/{table.code}")


@pytest.mark.parametrize("slug", GAMES)
def test_a_table_loads_in_no_chain_and_later_needs_only_its_page_and_socket(
    server, relay, person, slug
):
    table = ApiTable.open(server, slug)
    now = table.next_turn()
    anna = person(PHONE, at=relay, motion=True)
    with anna.loading_all():
        anna.sit(table, now["seat"])
    code = [path for path in relay.requests if path.endswith((".js", ".css"))]
    assert set(code) <= set(anna.page.evaluate(NAMED))
    assert len(code) <= 32
    assert anna.page.evaluate(ENDLESS) == []
    lit = anna.page.locator("#board [data-lit]").count()
    assert lit

    with anna.loading_all():
        come_back(anna, relay, table)
        expect(anna.page.locator("#board [data-lit]")).to_have_count(lit)
        relay.mend()
        anna.sees(now["version"])
    asked = [path for path in relay.requests if "icon" not in path and "manifest" not in path]
    assert asked == [f"/t/{table.code}", f"/ws/page/{table.code}"]


def test_a_move_before_the_socket_is_open_shows_at_once_and_counts_once(server, relay, person):
    table = ApiTable.open(server, "acorns")
    anna = come_back(person(PHONE, at=relay).sit(table, 0), relay, table)
    anna.page.evaluate("() => { window.setTimeout = () => 0 }")  # So that the ring stays.
    anna.page.locator(TAKE_ONE).tap()
    expect(anna.page.locator(".ripple")).to_have_attribute("data-ripple", "sent")
    assert table.snapshot()["view"]["taken"] == [0, 0]
    relay.mend()
    expect(anna.page.get_by_role("img", name="13 acorns")).to_be_visible()
    expect(anna.page.locator(".ripple")).to_have_css("opacity", "0")
    assert table.snapshot()["view"]["taken"] == [1, 0]


def test_a_ring_lies_under_a_finger_until_it_lifts_or_drags(server, person):
    anna = person().sit(ApiTable.open(server, "acorns"), 0)
    anna.page.evaluate("() => { window.setTimeout = () => 0 }")  # So that the ring stays.
    ring, thing = anna.page.locator(".ripple"), anna.page.locator(TAKE_ONE)
    thing.hover()
    anna.page.mouse.down()
    expect(ring).to_have_css("opacity", "0.9")
    assert middle_of(ring) == pytest.approx(middle_of(thing), abs=2)
    anna.page.mouse.move(0, 0)
    expect(ring).to_have_css("opacity", "0")


def test_a_page_offers_nothing_by_itself_while_an_earlier_move_is_in_doubt(server, relay, person):
    table = ApiTable.open(server, "acorns")
    anna = come_back(person(PHONE, at=relay).sit(table, 0), relay, table)
    anna.page.locator(TAKE_ONE).tap()
    come_back(anna, relay, table).until("true", "#board:not([data-opening])")
    expect(anna.page.locator("#board [data-lit]")).to_have_count(0)


def test_only_the_page_of_the_one_seat_on_turn_holds_its_moves(server, person):
    table = ApiTable.open(server, "lonewolves")
    mover = table.next_turn()["seat"]

    def holds_moves(someone, screen=""):
        return "data-opening" in someone.page.goto(f"{someone.base}/t/{table.code}{screen}").text()

    anna, ben = person().sit(table, mover), person().sit(table, 1 - mover)
    assert holds_moves(anna)
    assert not holds_moves(anna, "/tv")
    assert not holds_moves(ben)
    assert not holds_moves(person())


def test_a_flag_over_a_board_at_rest_asks_for_no_more_frames(server, person):
    anna = person(PHONE, motion=True)
    anna.context.add_init_script(COUNT_FRAMES)
    anna.sit(ApiTable.open(server, "acorns"), 0).page.evaluate(
        """async () => (await import("/static/js/flags.js")).showFlags(board, [
          {element: board.querySelector("[data-lit]"), pointers: [{seat: 1, name: "Ben"}]}])"""
    )
    expect(anna.page.locator(".flag-over")).to_be_visible()
    eventually(lambda: anna.page.evaluate(ASKS_FOR_NO_FRAME))


def test_a_lobby_comes_to_rest(server, person):
    table = ApiTable.open(server, "lupos", ["person"], start=False)
    for seat in 0, None:
        assert person(PHONE, motion=True).sit(table, seat).page.evaluate(ENDLESS) == []


@pytest.mark.parametrize("game", ["gulogulo", "insania", "lupos", "wowars"])
def test_scenery_becomes_one_picture_that_looks_the_same(server, person, game):
    table, flat, shaped = ApiTable.open(server, game), person(PHONE), person(PHONE)
    shaped.context.add_init_script(KEEP_THE_SHAPES)
    looks = []
    for each in (flat, shaped):
        each.sit(table).page.evaluate("document.querySelector('[data-tool=ready]')?.click()")
        each.until("!document.querySelector('[data-scenery] > :not(image)')")
        board = each.camera_rests().page.locator("#board")
        looks.append(Image.open(io.BytesIO(board.screenshot())).convert("RGB"))
    assert flat.page.locator(".art image").count() > shaped.page.locator(".art image").count() == 0
    assert changed_pixels(*looks) < 200
