import io
import re
from random import Random

import msgspec
import pytest
from PIL import Image
from playwright.sync_api import expect

from lupos.bot import sharp
from lupos.forest import FOREST
from lupos.rules import LuposRules
from lupos.scenery import point, stance
from lupos.state import LuposAction, View, Walk
from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, SIDEWAYS, TARGET, play_by_tapping

RECORD_THE_STAGE = """() => {
  window.staged = [];
  const name = (part) => part.matches(".flying") ? part.firstChild.getAttribute("href")
    : part.getAttribute("class");
  const note = (change) => staged.push(...[...change.addedNodes].map(name));
  new MutationObserver((changes) => changes.forEach(note))
    .observe(document.getElementById("stage"), {childList: true});
}"""


def sharply(now):
    view = msgspec.convert(now["view"], View)
    legal = msgspec.convert(now["legal"], list[LuposAction])
    return msgspec.to_builtins(sharp(view, legal, Random(0)))


def play_until(table, wanted):
    """The first snapshot that is wanted, or None if the game ends before."""
    while (now := table.next_turn()) and not wanted(now):
        ok(table.move(now["seat"], sharply(now), version=now["version"]))
    return now


def table_where(server, wanted):
    """The server's chance has no seed, so a position may take more than one game to come up."""
    for _ in range(20):
        table = ApiTable.open(server, "lupos", ("person",))
        if now := play_until(table, wanted):
            return table, now
    raise AssertionError("no game came to that")


def offered(now, **fields):
    return [action for action in now["legal"] if fields.items() <= action.items()]


@pytest.mark.long
def test_three_people_play_a_whole_game_by_tapping_with_a_suggestion_in_it(server, person):
    table = ApiTable.open(server, "lupos", ("person",) * 3)
    people = {seat: person(PHONE).sit(table, seat) for seat in range(3)}
    while not offered(now := table.next_turn(), type="walk"):
        play_by_tapping(table, people, sharply, moves=1)

    adviser, advice = (now["seat"] + 1) % 3, sharply(now)
    people[adviser].sees(now["version"]).play(advice)
    for someone in people.values():
        expect(someone.page.locator(f"#piece-{advice['wolf']}[data-pointed]")).to_be_visible()
        expect(someone.page.locator(f"[href='#to{advice['to']}'][data-pointed]")).to_be_visible()
        expect(someone.page.locator(".flag-over").first).to_have_text(now["seats"][adviser]["name"])
    assert table.snapshot()["version"] == now["version"]
    assert people[now["seat"]].violations() == []

    rng = Random(1)
    end = play_by_tapping(table, people, lambda now: rng.choice(now["legal"]))
    assert end["status"] == "finished"
    for someone in people.values():
        found = f"Spirits found: {len(end['view']['spirits'])} of 7."
        expect(someone.page.locator(".morning")).to_contain_text(found)
    assert people[0].violations() == []


SMALLEST_ASKED = """() => Math.min(...[...document.querySelectorAll("#board [data-lit]")]
  .filter((it) => it.getClientRects().length && !it.closest("[data-unasked]"))
  .map((it) => it.getBoundingClientRect()).map(({width, height}) => Math.min(width, height)))"""


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "moves", "status"),
    [(PHONE, 10_000, "finished"), (SIDEWAYS, 10, "playing")],
    ids=["a whole game", "on its side"],
)
def test_a_phone_asks_for_nothing_smaller_than_a_finger(server, person, size, moves, status):
    def choose(now):
        assert anna.sees(now["version"]).camera_rests().page.evaluate(SMALLEST_ASKED) >= TARGET
        action = rng.choice([each for each in now["legal"] if each["type"] != "give_up"])
        if action["type"] in ("walk", "swim"):
            anna.tap(anna.page.locator(f"#piece-{action['wolf']}").element_handle())
            assert anna.camera_rests().page.evaluate(SMALLEST_ASKED) >= TARGET
        return action

    table, rng = ApiTable.open(server, "lupos", ("person",)), Random(2)
    anna = person(size, strict=True, has_touch=True).sit(table, 0)
    assert play_by_tapping(table, {0: anna}, choose, moves=moves)["status"] == status


@pytest.mark.parametrize("before_drawing", [True, False])
def test_a_hopeless_night_can_be_given_up_at_any_point_of_a_turn(server, person, before_drawing):
    table, now = lost_night(server, before_drawing)
    anna = person(PHONE).sit(table, 0).sees(now["version"])
    expect(anna.page.locator(".ways-out .button svg")).to_be_in_viewport(ratio=1)
    anna.play({"type": "give_up"})
    assert table.snapshot()["view"]["ending"] == "gave_up"


def lost_night(server, before_drawing):
    for _ in range(20):
        table, rng = ApiTable.open(server, "lupos", ("person",)), Random(1)
        while now := table.next_turn():
            if offered(now, type="give_up") and bool(offered(now, type="draw")) == before_drawing:
                return table, now
            others = [action for action in now["legal"] if action["type"] != "give_up"]
            ok(table.move(0, rng.choice(others), version=now["version"]))
    raise AssertionError("no night was lost early")


def test_an_onlooker_sees_a_suggestion_too(server, person):
    table = ApiTable.open(server, "lupos")
    now = play_until(table, lambda now: offered(now, type="walk"))
    onlooker = person(PHONE).sit(table)
    person(PHONE).sit(table, 1 - now["seat"]).play(sharply(now))
    expect(onlooker.page.locator(".targets [data-pointed]")).to_be_visible()


def test_a_phone_zooms_to_the_wolf_and_takes_a_near_miss_for_the_lit_space(server, person):
    def sets_out(now):
        alone = now["view"]["wolves"] == [FOREST.start] * 4
        return alone and offered(now, type="walk")

    table, now = table_where(server, sets_out)
    anna = person(PHONE).sit(table, 0)
    anna.page.locator(".pack").get_by_role("button", name="Ash").tap()
    expect(anna.page.locator("#map[data-zoomed]")).to_be_visible()

    to = FOREST.paths[FOREST.start][0]
    ring = anna.page.locator(f"[href='#to{to}']").bounding_box()
    x, y = ring["x"], ring["y"] + ring["height"] * 0.9
    assert not anna.page.evaluate(f"document.elementFromPoint({x}, {y}).closest('[data-lit]')")
    anna.page.touchscreen.tap(x, y)
    anna.sees(now["version"] + 1)
    assert table.log()[-1]["events"][0]["route"][-1] == to
    expect(anna.page.locator("#map:not([data-zoomed])")).to_be_visible()


def test_a_wolfs_reach_is_lit_and_what_needs_a_lair_tile_is_marked(server, person):
    table, now = table_where(server, lambda now: offered(now, lair=True))
    by_lair = offered(now, lair=True)[0]
    anna = person(LAPTOP).sit(table, 0)
    anna.page.locator(f"#piece-{by_lair['wolf']}").press("Enter")

    expect(anna.page.locator(".targets [data-lit]")).to_have_count(
        len(offered(now, wolf=by_lair["wolf"]))
    )
    marks = anna.page.locator(".by-lair[data-shown]").get_attribute("d")
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", marks)} == {
        point(action["to"]) for action in offered(now, wolf=by_lair["wolf"], lair=True)
    }
    anna.play(by_lair)
    assert table.snapshot()["view"]["lupos_used"][-1] == "lair"


def test_the_tile_comes_out_of_the_bag_and_the_wolf_walks_its_route(server, person):
    table, now = table_where(server, lambda now: offered(now, type="walk"))
    anna = person(PHONE, motion=True).sit(table, 0)
    anna.page.evaluate(RECORD_THE_STAGE)
    anna.page.evaluate(
        """() => {
          window.trodden = [];
          const piece = document.getElementById("piece-grey");
          new MutationObserver(() => trodden.push(piece.getAttribute("transform")))
            .observe(piece, {attributeFilter: ["transform"]});
        }"""
    )
    ok(table.move(0, offered(now, wolf="grey", lair=False)[-1]))
    route = table.log()[-1]["events"][0]["route"]
    anna.sees(table.snapshot()["version"])
    trodden = anna.page.evaluate("trodden")
    assert len(set(trodden[: len(route) - 1])) == len(route) - 1
    assert trodden[len(route) - 2] == "translate({} {})".format(*stance("grey", route[-1]))

    anna.sees(play_until(table, lambda now: offered(now, type="draw"))["version"])
    anna.page.evaluate("staged.length = 0")
    anna.play({"type": "draw"})
    anna.sees(table.snapshot()["version"])
    assert anna.page.evaluate("staged[0]") == f"#tile-{table.log()[-1]['events'][0]['tile']}"
    expect(anna.page.locator(".left svg")).to_have_count(len(table.snapshot()["view"]["bag"]))


def test_a_howl_takes_a_tap_on_its_tile_and_works_by_keyboard(server, person):
    table, now = table_where(server, lambda now: offered(now, type="howl"))
    howl = offered(now, type="howl")[0]
    anna = person(LAPTOP).sit(table, 0)
    anna.page.locator(f"#piece-{howl['wolf']}").press("Enter")
    expect(anna.page.get_by_text("Draw a tile first")).to_be_visible()
    expect(anna.page.locator(f"[href='#to{howl['to']}']")).to_be_hidden()

    anna.play(howl, keyboard=True)
    assert table.log()[-1]["events"][0]["type"] == "howled"
    play_by_tapping(table, {0: anna}, sharply, moves=6, keyboard=True)


@pytest.mark.long
def test_on_a_win_lupos_appears(server, person):
    def about_to_win(now):
        rules, rng = LuposRules(), Random(0)
        state = rules.guess(msgspec.convert(now["view"], View), rng)
        action = msgspec.convert(sharply(now), LuposAction)
        arrives = isinstance(action, Walk) and action.to in FOREST.locations
        return arrives and rules.apply(state, 0, action, rng).state.ending == "won"

    table, now = table_where(server, about_to_win)
    anna = person(PHONE).sit(table, 0)
    anna.page.evaluate(RECORD_THE_STAGE)
    anna.play(sharply(now))
    expect(anna.page.locator(".morning")).to_contain_text("Lupos appears on Wolves’ Rock")
    assert anna.page.evaluate("staged.at(-1)") == "finale"
    expect(anna.page.locator(".rock [href='#spirit']")).to_have_count(7)


def test_the_rules_page_has_pictures_and_lists_the_house_rulings(person):
    reader = person(PHONE).visit("/rules/lupos")
    assert reader.page.locator("section figure > svg").count() >= 7
    missing = reader.page.evaluate(
        """[...document.querySelectorAll("use")].map((use) => use.getAttribute("href"))
          .filter((id) => !document.querySelector(id))"""
    )
    assert missing == []
    expect(reader.page.get_by_role("heading", name="House rulings")).to_be_visible()
    assert reader.violations() == []


def test_the_glow_of_a_lupos_tile_stays_off_its_name(server, person):
    table, _ = table_where(server, lambda now: offered(now, type="howl"))
    tile = person(LAPTOP).sit(table, 0).page.locator(".howl-tile[data-lit]")
    with Image.open(io.BytesIO(tile.locator("span").screenshot())) as name:
        pixels = name.convert("RGB").crop((4, 2, name.width - 4, name.height - 2))
    assert not [(red, blue) for _, (red, _, blue) in pixels.getcolors(1 << 16) if red > blue + 120]
