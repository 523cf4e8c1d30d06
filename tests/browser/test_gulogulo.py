from itertools import pairwise
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from gulogulo import bot
from gulogulo.components import LINE_Y
from gulogulo.live import practice_nest
from gulogulo.state import GuloAction, View
from tests.gulogulo.lag import lagging
from tests.gulogulo.pulling import easiest
from tests.gulogulo.tables import Ready, is_buried, is_easy
from tests.harness.api import ApiTable
from tests.harness.browser import LAPTOP, PHONE

STEERING = ".steering:not([hidden])"

RECORD = """(egg) => {
  window.seen = {stages: [], heights: []};
  new MutationObserver(() => {
    const {stage} = document.querySelector("#stage").dataset;
    const moving = document.querySelector(`.bodies [href="#egg-${egg}"]`).parentNode;
    if (stage && seen.stages.at(-1) !== stage) seen.stages.push(stage);
    if (stage === "lift") seen.heights.push(-moving.transform.baseVal[0].matrix.f);
  }).observe(document.querySelector("#stage"), {attributes: true, subtree: true});
}"""


class Finger:
    """Real touch events on a phone, and the mouse elsewhere. It moves in millimetres."""

    def __init__(self, person, on=".nest"):
        person.until("true", STEERING)
        self.page = page = person.page
        self.touch = page.viewport_size == PHONE and person.context.new_cdp_session(page)
        self.scale = page.evaluate("document.querySelector('.nest-picture').getScreenCTM().a")
        box = page.locator(on).bounding_box()
        self.x, self.y = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.9
        self._send("touchStart")
        if not self.touch:
            page.mouse.down()

    def up_by(self, mm):
        self.y -= mm * self.scale
        self._send("touchMove")

    def ease(self, mm):
        for _ in range(round(mm / 1.5)):
            self.up_by(1.5)
            self.page.wait_for_timeout(30)

    def lift(self):
        if self.touch:
            self.touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            self.page.mouse.up()

    def _send(self, kind):
        if self.touch:
            point = {"x": self.x, "y": self.y}
            self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        else:
            self.page.mouse.move(self.x, self.y)


def way_out(nest, egg):
    return LINE_Y + 20 - nest.poses()[egg].y


def watching(person, ready, seat=None):
    watcher = person(LAPTOP).sit(ready.table, seat)
    watcher.page.evaluate(RECORD, ready.egg)
    return watcher


def test_a_finger_eases_an_egg_out_while_another_player_watches(server, person):
    ready = Ready.open(server, is_easy)
    anna, ben = person(PHONE).sit(ready.table, 0), watching(person, ready, 1)
    anna.play(ready.steal)
    finger = Finger(anna)
    nest, board = (anna.page.locator(part).bounding_box() for part in (".nest", "#board"))
    assert nest == board
    finger.ease(12)
    ben.until("seen.heights.length > 3")
    assert ready.pulls() == []
    finger.ease(way_out(ready.nest, ready.egg))
    assert ready.verdict()["alarm"] is None
    assert anna.page.evaluate("scrollY + visualViewport.offsetTop") == 0

    seen = ben.sees(ready.table.snapshot()["version"]).page.evaluate("seen")
    assert {"lift", "watch", "safe"} <= set(seen["stages"])
    assert max(seen["heights"]) > LINE_Y - 10
    expect(ben.page.get_by_role("img", name="Anna is on tile 1.")).to_be_visible()


def test_yanking_a_buried_egg_sets_off_the_alarm_on_every_screen(server, person):
    ready = Ready.open(server, is_buried)
    anna, guest = person(LAPTOP).sit(ready.table, 0), watching(person, ready)
    anna.play(ready.steal)
    Finger(anna).up_by(170)
    guest.until("seen.stages.includes('alarm')")
    assert ready.verdict()["alarm"]
    assert guest.page.evaluate("seen.heights.length")
    for screen in (anna, guest):
        expect(screen.page.locator("#log")).to_contain_text("Egg alarm! Anna")


def test_a_pull_is_played_by_keyboard_alone(server, person):
    ready = Ready.open(server, is_easy)
    anna = person(LAPTOP).sit(ready.table, 0)
    assert anna.violations() == []
    anna.play(ready.steal, keyboard=True)
    expect(anna.page.locator(STEERING)).to_be_focused()
    assert anna.violations() == []
    for key in ["PageUp", "Home"] + ["ArrowUp"] * round(way_out(ready.nest, ready.egg) / 6):
        anna.page.keyboard.press(key)
    assert ready.verdict()["alarm"] is None


def test_a_reload_in_mid_pull_keeps_the_grip(server, person):
    ready = Ready.open(server, is_easy)
    anna = person(LAPTOP).sit(ready.table, 0)
    anna.play(ready.steal)
    finger = Finger(anna)
    finger.ease(9)
    finger.lift()
    anna.page.reload()
    Finger(anna).ease(way_out(ready.nest, ready.egg))
    assert ready.verdict()["alarm"] is None
    heights = [picture[3 * ready.egg + 1] / 5 for picture in ready.pictures()]
    assert all(after > before - 2 for before, after in pairwise(heights) if after > 0)


def test_a_careful_drag_works_with_delay_and_stalls(server, person):
    ready = Ready.open(server, is_easy)
    with lagging(server) as relay:
        anna = person(PHONE, at=relay).sit(ready.table, 0)
        anna.play(ready.steal)
        Finger(anna).ease(way_out(ready.nest, ready.egg))
        assert ready.verdict()["alarm"] is None
        anna.sees(ready.table.snapshot()["version"])
        anna.page.close()


def test_the_nest_moves_out_from_under_a_finger_that_covers_the_egg(server, person):
    ready = Ready.open(server, is_easy)
    anna = person(PHONE).sit(ready.table, 0)
    anna.play(ready.steal)
    egg = f'.bodies [href="#egg-{ready.egg}"]'
    finger = Finger(anna, on=egg)
    anna.until(f"document.querySelector('{egg}').getBoundingClientRect().bottom < {finger.y - 15}")


def test_a_drag_beside_the_nest_lifts_the_egg_too(server, person):
    ready = Ready.open(server, is_easy)
    anna = person(LAPTOP).sit(ready.table, 0)
    anna.play(ready.steal)
    Finger(anna, on=".path").ease(way_out(ready.nest, ready.egg))
    assert ready.verdict()["alarm"] is None


def test_each_colour_shows_where_it_leads_before_an_egg_is_named(server, person):
    ready = Ready.open(server, is_easy)
    anna = person(PHONE).sit(ready.table, 0)
    label = f"{ready.steal['colour'].title()} egg: 1 ahead. After an alarm: 0 back."
    expect(anna.page.get_by_role("button", name=label)).to_have_text("+10")
    expect(anna.page.locator(".path .ahead")).to_be_visible()
    assert anna.violations() == []


@pytest.mark.long
def test_a_whole_game_is_played_by_keyboard_and_its_replay_shows_the_pulls(server, person):
    options = {"faster": True, "small_paws": [0]}
    table = ApiTable.open(server, "gulogulo", ("person", "sharp"), options)
    anna = person(PHONE).sit(table, 0)
    while now := table.next_turn():
        view = msgspec.convert(now["view"], View, builtin_types=(bytes,))
        legal = msgspec.convert(now["legal"], list[GuloAction])
        action = msgspec.to_builtins(bot.sharp(view, legal, Random(0)))
        anna.sees(now["version"]).play(action, keyboard=True)
        if action["type"] == "steal":
            pull_until_out(anna, view.nest.poses()[action["egg"]])
    end = table.snapshot()
    assert end["status"] == "finished"
    assert end["view"]["stolen"][0]
    expect(anna.page.locator(".rescue")).to_be_visible()
    assert anna.violations() == []

    anna.visit(f"/t/{table.code}/replay").until("document.body.dataset.moment === '0'")
    anna.page.evaluate(RECORD, 0)
    for moment in range(1, 4):
        anna.page.locator("#later").click()
        anna.until(f"document.body.dataset.moment === '{moment}'")
    assert {"safe", "alarm"} & set(anna.page.evaluate("seen.stages"))


def pull_until_out(person, pose):
    """Small paws make a slow lift of quick nudges. At the top, slip out from under any rider."""
    paw, press = person.page.locator(STEERING), person.page.keyboard.press
    expect(paw).to_be_focused()
    for _ in range(round((LINE_Y + 30 - pose.y) / 6)):
        press("ArrowUp")
    for swing in range(1, 600):
        if not paw.count():
            break
        if swing % 25 == 0:
            for _ in range(8):
                press("ArrowLeft" if swing % 50 else "ArrowRight")
        person.page.wait_for_timeout(100)


def test_the_rules_page_has_pictures_and_a_practice_nest(server, person):
    anna = person(PHONE).visit("/rules/gulogulo")
    assert anna.page.locator("section figure > svg").count() == 4
    anna.until("true", ".practice .bodies > *")
    assert anna.violations() == []
    egg = easiest(practice_nest())
    anna.page.evaluate(RECORD, egg)
    anna.page.locator(".practice .nest").scroll_into_view_if_needed()
    anna.tap(anna.page.locator(".practice .egg").nth(egg))
    anna.press("Grab it!")
    finger, scrolled = Finger(anna), anna.page.evaluate("scrollY")
    finger.ease(way_out(practice_nest(), egg))
    anna.until("seen.stages.includes('safe')")
    assert anna.page.evaluate("scrollY") == scrolled
