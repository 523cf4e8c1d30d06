"""Several players on one device: nothing but its owner's deliberate tap shows a secret."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_gulogulo import STEERING, pull_until_out
from tests.gulogulo.tables import nest_in
from tests.harness.api import NAMES, ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE
from tests.harness.sofa import next_turn_on, share, take_turn

# In each stint, how many moves are tapped, and how many then pass before the page's eyes.
STINTS = {
    "lonewolves": [(6, 20), (5, 100)],
    "wowars": [(4, 25), (5, 100)],
    "insania": [(6, 60), (8, 0)],
    "lupos": [(4, 20), (2, 0)],
    "gulogulo": [(2, 2), (2, 0)],
}
HAVE_SECRETS = {"lonewolves", "wowars", "insania"}

HIDE = """Object.defineProperty(document, "hidden", {value: true, configurable: true});
document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
delete document.hidden;
watch.now()"""
LEAVE = 'dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true})); watch.now()'


def watched(sofa, what):
    return sofa.page.evaluate(f"watch.{what}")


@pytest.fixture
def wolves(server):
    return ApiTable.open(server, "lonewolves", options={"first_lead": "first_seat"})


@pytest.mark.long
@pytest.mark.parametrize("motion", [True, False], ids=["moving", "still"])
@pytest.mark.parametrize("game", STINTS)
def test_no_change_of_the_page_shows_a_secret_whose_owner_has_not_lifted_the_curtain(
    server, person, game, motion
):
    table, rng = ApiTable.open(server, game), Random(1)
    # On a phone's map of France, a finger on a crowd may get the neighbouring figure.
    sofa = share(person(LAPTOP if game == "insania" else PHONE, motion=motion), table, game)
    curtains = 0
    for taps, passing in STINTS[game]:
        for _ in range(taps):
            if now := next_turn_on(sofa, table):
                curtains += tap_a_move(sofa, table, now, rng.choice(now["legal"][:9]))
        table.play(passing, rng)
    for seat in (0, 1):
        if table.next_turn():
            ok(table.post("resign", seat))

    sofa.sees(table.snapshot()["version"]).go_on()
    expect(sofa.page.locator("#verdict")).to_be_visible()
    assert watched(sofa, "leaks") == []
    assert watched(sofa, "changes") > 20
    assert sorted(watched(sofa, "seen")) == ([0, 1] if game in HAVE_SECRETS else [])
    assert bool(curtains) == (game in HAVE_SECRETS)


def tap_a_move(sofa, table, now, action):
    curtained = take_turn(sofa, now)
    expect(sofa.page.locator("#now")).to_contain_text(f"{NAMES[now['seat']]}:")
    sofa.page.evaluate("watch.calls = []")
    sofa.play(action)
    if action["type"] == "steal":
        pull_until_out(sofa, nest_in(now).poses()[action["egg"]])
    following = table.next_turn()
    sofa.sees(table.snapshot()["version"])
    if following and now["seat"] not in following["to_act"]:
        assert watched(sofa, "calls") == [], "the others were called to look at a secret"
    return curtained


def test_a_second_tap_or_a_second_enter_does_not_lift_the_next_curtain(wolves, person):
    sofa = share(person(PHONE), wolves, "lonewolves")
    button = sofa.page.locator("#curtain .primary")
    box = button.bounding_box()
    under_the_button = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    sofa.lift_curtain("Anna")
    # A 3 would give Anna a second decision.
    sofa.page.locator('#lw-near [data-lit]:not([id$="3"])').last.tap()
    sofa.page.wait_for_timeout(350)

    sofa.page.touchscreen.tap(*under_the_button)
    expect(button).to_have_text("I am Ben")
    sofa.page.touchscreen.tap(*under_the_button)
    expect(button).to_be_enabled()
    sofa.page.keyboard.press("Enter")
    sofa.page.touchscreen.tap(*under_the_button)

    sofa.sees(ok(wolves.post("house", 0, {"hints": False}))["version"])
    assert watched(sofa, "seen") == [0]
    assert sofa.violations() == []
    sofa.reach(button.element_handle())
    sofa.until("watch.seen.includes(1)")


def test_show_this_seat_brings_the_curtain_down_and_its_owner_can_hide_it_again(wolves, person):
    sofa = share(person(PHONE), wolves, "lonewolves")
    sofa.lift_curtain("Anna")
    sofa.menu("Show this seat", of="Ben")
    expect(sofa.page.locator("#curtain")).to_contain_text("Pass the device to Ben.")
    sofa.press("Never mind")
    sofa.lift_curtain("Anna")
    assert watched(sofa, "seen") == [0]

    sofa.menu("Show this seat", of="Ben")
    sofa.lift_curtain("Ben")
    assert set(watched(sofa, "now()")) == {1}
    sofa.press("Hide again")
    expect(sofa.page.locator("#curtain")).to_contain_text("Pass the device to Anna.")
    assert watched(sofa, "leaks") == []


def test_a_page_that_goes_out_of_sight_holds_no_secret_for_whoever_finds_it(server, person):
    # Random moves end about one game in 150 that early.
    tables = (ApiTable.open(server, "insania") for _ in range(5))
    table = next(each for each in tables if each.play(30)["status"] == "playing")
    now = table.next_turn()
    sofa = share(person(PHONE), table, "insania")
    for going in (HIDE, LEAVE):
        sofa.lift_curtain(NAMES[now["seat"]])
        sofa.camera_rests().page.get_by_role("button", name="Zoom in").click()
        sofa.until("watch.now().length", "[data-zoomed]")

        assert sofa.page.evaluate(going) == []

        expect(sofa.page.locator("[data-zoomed]")).to_have_count(0)
        expect(sofa.page.locator("#curtain")).to_contain_text("Pass the device")
    assert watched(sofa, "leaks") == []


def test_a_seat_that_has_moved_to_another_device_is_gone_from_the_old_one(wolves, person):
    sofa, tablet = share(person(PHONE), wolves, "lonewolves"), person(LAPTOP)
    sofa.menu("Move to another device", of="Ben")
    expect(sofa.page.locator("#link-dialog bdi")).to_have_text("Ben")

    tablet.page.goto(sofa.page.locator("#link-dialog input").input_value())

    expect(tablet.page.get_by_role("group", name="Your hand")).to_be_visible()
    expect(sofa.page.locator("#link-dialog")).to_be_hidden()
    expect(sofa.page.locator("#menu h3")).to_have_text(["Anna"])
    assert watched(sofa, "now()") == [], "Ben may still be holding it"
    sofa.lift_curtain("Anna")
    sofa.sees(wolves.play(1)["version"])
    assert (set(watched(sofa, "now()")), watched(sofa, "leaks")) == ({0}, [])
    expect(sofa.sit(wolves).page.locator("#menu h3")).to_have_text(["Anna"])


def test_a_reload_during_the_second_seats_pull_keeps_the_paw(server, person):
    table = ApiTable.open(server, "gulogulo")
    while table.next_turn()["seat"] == 0:
        table.play(1)
    now = ok(table.move(1, {"type": "turn_tile"}))
    sofa = share(person(PHONE), table, "gulogulo")
    sofa.play(now["legal"][0])
    expect(sofa.page.locator(STEERING)).to_be_visible()

    sofa.page.reload()

    expect(sofa.page.locator(STEERING)).to_be_visible()
    expect(sofa.page.locator("#seats .on-turn")).to_have_text(re.compile("Ben"))
    expect(sofa.page.locator("#now")).to_have_text("Ben: Slowly lift the egg over the line.")
    sofa.menu("Let a bot play for me", of="Ben")
    assert table.next_turn()["view"]["pull"] is None
