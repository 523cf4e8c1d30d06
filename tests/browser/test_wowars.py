import json
import re
from itertools import pairwise
from pathlib import PurePath
from random import Random

import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, play_by_tapping
from wowars.components import VILLAGE, Motif
from wowars.routes import sounds_of

THREE = ("person",) * 3
SLIDE = {"type": "slide"}

LISTEN = """window.played = [];
addEventListener("played", ({detail}) => played.push({file: detail, at: performance.now()}));"""

MEASURE = """async (motif) => {
  const bytes = await (await fetch(`/static/wowars/sounds/${motif}.mp3`)).arrayBuffer();
  const sound = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes);
  const samples = sound.getChannelData(0);
  const powers = [];
  for (let at = 0; at < samples.length; at += 4410) {
    powers.push(samples.slice(at, at + 4410).reduce((sum, s) => sum + s * s, 0) / 4410);
  }
  const loud = powers.filter((power) => power > Math.max(...powers) / 10);
  return {
    seconds: sound.duration,
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    decibels: 10 * Math.log10(loud.reduce((sum, power) => sum + power) / loud.length),
  };
}"""


def listening(someone):
    someone.context.add_init_script(LISTEN)
    return someone


def join(someone, table, seat):
    """Sits down, and dismisses the sound check. That tap also lets the browser play sounds."""
    listening(someone).sit(table, seat).press("Ready")
    return someone


def motif_in(address):
    return PurePath(address).name.partition(".")[0]


def heard(someone):
    return [motif_in(sound["file"]) for sound in someone.page.evaluate("played")]


def caught_up(table, *people):
    for someone in people:
        someone.sees(table.snapshot()["version"])


def routes_on_offer(table):
    now = table.snapshot(0)
    for choice in now["legal"]:
        route = now["view"]["offered"][choice["strip"]][choice["side"]]
        yield choice, route[::-1] if choice["backwards"] else route


def table_with(server, wanted, seats=("person", "person"), options=None):
    """A table, and a choice for its dragon whose route is as wanted."""
    for _ in range(40):
        table = ApiTable.open(server, "wowars", seats, options)
        for choice, route in routes_on_offer(table):
            if wanted(route):
                return table, choice, route
    raise AssertionError("no such route was offered")


@pytest.mark.long
def test_three_people_play_a_whole_game_and_hear_every_sound(server, person):
    table = ApiTable.open(server, "wowars", THREE)
    people = {seat: person(PHONE) for seat in range(3)}
    requested = []
    people[1].page.on("request", lambda request: requested.append(request.url))
    for seat, someone in people.items():
        join(someone, table, seat)
    rng = Random(1)

    end = play_by_tapping(table, people, lambda now: rng.choice(now["legal"]))

    caught_up(table, *people.values())
    sounds = [VILLAGE[square] for chase in end["view"]["chases"] for square in chase["route"]]
    assert (end["status"], len(sounds)) == ("finished", 30)
    assert [heard(someone) for someone in people.values()] == [sounds] * 3
    assert [motif_in(url) for url in requested if url.endswith(".mp3")] == list(Motif)
    expect(people[0].page.locator(".ww-rounds > li")).to_have_count(3)
    assert people[0].violations() == []


def test_two_routes_that_begin_alike_look_alike_to_a_pursuers_browser(server, person):
    def traffic(table, choice):
        pursuer, frames, requests = person(PHONE), [], set()
        pursuer.page.on("request", lambda request: requests.add(request.url))
        pursuer.page.on("websocket", lambda ws: ws.on("framereceived", lambda f: frames.append(f)))
        join(pursuer, table, 1)
        for action in (choice, SLIDE):
            ok(table.move(0, action))
            caught_up(table, pursuer)
        pages = [frame for frame in map(json.loads, frames) if frame["type"] == "page"]
        told = [(page["events"], page["legal"], page["regions"].get("board")) for page in pages]
        told = [each for each in told if each[0] or each[2]]
        assert heard(pursuer) == ["frog"]
        sent = (url for url in requests if not url.startswith("blob:"))
        return told, {url.replace(table.code, "CODE").partition("#")[0] for url in sent}

    *one, route = table_with(server, lambda route: VILLAGE[route[0]] == "frog")
    second = VILLAGE[route[1]]
    *other, _ = table_with(server, lambda r: VILLAGE[r[0]] == "frog" and VILLAGE[r[1]] != second)
    assert traffic(*one) == traffic(*other)


def test_by_ear_two_giggles_are_heard_as_two_and_leave_no_trace(server, person):
    def first_giggle(route):
        pairs = list(pairwise(sounds_of(route)))
        return pairs.index(("witch", "witch")) if ("witch", "witch") in pairs[3:7] else 0

    table, choice, route = table_with(server, first_giggle, options={"help": "ear"})
    ok(table.move(0, choice))
    table.play(3 * first_giggle(route) + 1)
    pursuer = listening(person(PHONE)).sit(table, 1)

    pursuer.press("Hear it again")
    pursuer.until("played.length === 1")
    table.play(3)
    caught_up(table, pursuer)

    first, second = pursuer.page.evaluate("played")
    assert heard(pursuer) == ["witch", "witch"]
    assert (
        second["at"] - first["at"] > 1000 * pursuer.page.evaluate(MEASURE, "witch")["seconds"] - 50
    )
    expect(pursuer.page.locator(".notebook").get_by_label("Witch")).to_have_count(1)
    expect(pursuer.page.locator(".bubble")).to_have_text("Hee-hee-hee!")
    assert "witch" not in json.dumps(table.log(1))


def test_the_sound_check_plays_each_motif_and_keeps_nobody_waiting(server, person):
    table = ApiTable.open(server, "wowars")
    pursuer = listening(person(PHONE)).sit(table, 1)
    table.play(2)
    caught_up(table, pursuer)
    assert table.snapshot()["to_act"] == [1]

    for number, motif in enumerate(Motif, start=1):
        pursuer.page.locator(".check").get_by_role("button", name=motif).click()
        pursuer.until(f"played.length === {number}")
    assert pursuer.violations() == []
    pursuer.press("Ready")

    pursuer.until("played.length === 9")
    assert heard(pursuer) == [*Motif, *table.snapshot()["view"]["sounds"]]
    expect(pursuer.sit(table, 1).page.locator(".check")).to_be_hidden()


def test_a_sound_that_is_due_before_the_first_tap_is_captioned_and_can_be_replayed(server, person):
    table = ApiTable.open(server, "wowars")
    table.play(13)
    ben = listening(person(PHONE)).sit(table, 1)
    motif = ok(table.move(0, SLIDE))["view"]["sounds"][-1]
    expect(ben.page.locator(".caption use")).to_have_attribute("href", f"#ww-card-{motif}")
    expect(ben.page.locator("#toast")).to_have_text("Tap anywhere to switch the sound on.")
    assert heard(ben) == []

    ben.sees(table.snapshot()["version"]).page.locator(".tools [data-motif]").tap()
    ben.until("played.length")
    assert heard(ben) == [motif]


def test_the_sounds_are_short_unclipped_and_about_equally_loud(person):
    page = person(PHONE).visit("/rules/wowars").page
    sounds = [page.evaluate(MEASURE, motif) for motif in Motif]
    levels = [sound["decibels"] for sound in sounds]
    assert all(0.5 < sound["seconds"] < 2 and sound["peak"] < 1 for sound in sounds)
    assert max(levels) - min(levels) < 6


def test_in_one_room_only_the_tv_plays_the_sound_and_phones_show_its_caption(server, person):
    table = ApiTable.open(server, "wowars")
    dragon, pursuer = (join(person(PHONE), table, seat) for seat in (0, 1))
    tv = listening(person(LAPTOP)).visit(f"/t/{table.code}/tv")
    caught_up(table, tv)
    expect(tv.page.locator(".check")).to_be_hidden()
    dragon.menu("We are in one room: one device plays the sounds", as_host=True)
    expect(dragon.page.get_by_role("switch", name="We are in one room")).to_be_checked()
    table.play(2)
    caught_up(table, dragon, pursuer, tv)
    expect(tv.page.locator("#wake-sound")).to_be_visible()
    expect(tv.page.locator("#toast")).to_contain_text("Press any key")
    tv.page.keyboard.press("Enter")
    tv.until("played.length")

    assert heard(tv) == table.snapshot()["view"]["sounds"]
    assert heard(dragon) == heard(pursuer) == []
    expect(pursuer.page.locator(".bubble")).to_have_text(tv.page.locator(".bubble").inner_text())


def test_when_the_dragon_speaks_aloud_the_devices_are_silent(server, person):
    table = ApiTable.open(server, "wowars", options={"voice": "aloud"})
    people = {seat: join(person(PHONE), table, seat) for seat in (0, 1)}
    play_by_tapping(table, people, lambda now: now["legal"][0], moves=2)
    caught_up(table, *people.values())

    assert heard(people[0]) == heard(people[1]) == []
    expect(people[0].page.locator(".bubble")).to_have_text(re.compile(r"\w+!"))
    expect(people[1].page.locator(".bubble")).to_have_text("")
    expect(people[1].page.get_by_role("button", name="Hear it again")).to_be_disabled()


def test_pencil_marks_are_ones_own_and_pointing_is_for_all(server, person):
    table = ApiTable.open(server, "wowars", THREE)
    table.play(2)
    ben, cleo = (join(person(PHONE), table, seat) for seat in (1, 2))
    marks = '.marks use:not([href$="none"])'

    cleo.press("Pencil marks")
    for square in ("Sheep 8: no mark", "Sheep 17: no mark", "Sheep 17: circled"):
        cleo.press(square)
    cleo.press("Pencil marks")
    cleo.play({"type": "go", "square": 8})

    expect(ben.page.locator("[data-pointed]")).to_have_attribute("aria-label", "Sheep 8")
    expect(ben.page.locator(marks)).to_have_count(0)
    cleo.page.reload()
    expect(cleo.page.get_by_label("Sheep 8: circled")).to_be_visible()
    expect(cleo.page.get_by_label("Sheep 17: crossed out")).to_be_visible()
    cleo.press("Rub out my marks")
    expect(cleo.page.locator(marks)).to_have_count(0)


@pytest.mark.long
def test_a_round_ends_by_keyboard_with_the_route_drawn_and_a_chip_handed_out(server, person):
    table = ApiTable.open(server, "wowars", options={"last_roll": "optional"})
    table.play(28)
    people = {0: person(PHONE).sit(table, 0), 1: person(PHONE, motion=True).sit(table, 1)}
    people[1].page.evaluate("""() => {
      window.legs = new Set();
      const route = document.querySelector(".route");
      new MutationObserver(() => legs.add(route.querySelectorAll(".trail").length))
        .observe(route, {childList: true, subtree: true});
    }""")

    play_by_tapping(table, people, lambda now: now["legal"][-1], moves=2, keyboard=True)
    caught_up(table, people[1])

    assert set(people[1].page.evaluate("[...legs]")) == set(range(10))
    expect(people[1].page.locator(".pile svg")).to_have_count(1)
    play_by_tapping(table, people, lambda now: now["legal"][-1], moves=4, keyboard=True)
    assert table.snapshot()["view"]["phase"] == "slide"
    assert people[0].violations() == []
