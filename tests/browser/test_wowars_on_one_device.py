"""A round of Wo war's? on one tablet that lies on the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_wowars import SLIDE, THREE, heard, listening, routes_on_offer
from tests.harness.api import NAMES, ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE
from tests.harness.sofa import share, take_turn
from wowars.routes import sounds_of


def choose(sofa, table):
    """Returns the route's sounds."""
    choice, route = next(routes_on_offer(table))
    sofa.lift_curtain("Anna")
    sofa.play(choice)
    sofa.sees(table.snapshot()["version"])
    return list(sounds_of(route))


def test_the_curtain_falls_once_and_each_guesser_is_named_while_the_tv_plays_the_sounds(
    server, person
):
    table = ApiTable.open(server, "wowars", THREE)
    sofa = share(listening(person(PHONE)), table, "wowars", range(3))
    sounds = choose(sofa, table)
    assert sofa.page.evaluate("watch.now()") == []
    sofa.press("Ready")

    for sound, guesser in enumerate((1, 2)):
        for seat in (0, guesser, guesser):
            now = table.next_turn()
            assert not take_turn(sofa, now)
            expect(sofa.page.locator("#now")).to_contain_text(f"{NAMES[seat]}: ")
            expect(sofa.page.locator(".chips .due")).to_have_text(NAMES[seat])
            sofa.play(now["legal"][0])
        if not sound:
            tv = listening(person(LAPTOP)).visit(f"/t/{table.code}/tv").sees(0)
            tv.page.locator("#prompt").click()

    tv.sees(table.snapshot()["version"])
    assert (heard(sofa), heard(tv)) == (sounds[:1], sounds[1:2])
    assert sofa.page.evaluate("[watch.leaks, watch.calls]") == [[], []]
    assert sofa.violations() == []


def test_a_dragon_who_speaks_aloud_peeks_at_each_sound_and_at_nothing_else(server, person):
    table = ApiTable.open(server, "wowars", options={"voice": "aloud"})
    sofa = share(listening(person(PHONE)), table, "wowars")
    first, second, *_ = choose(sofa, table)
    cue = sofa.page.locator(".cue > svg use")
    expect(cue).to_have_attribute("href", f"#ww-card-{first}")
    sofa.play(SLIDE)
    expect(sofa.page.locator("#now")).to_have_text("Ben: Listen to Anna, then roll.")
    assert f"ww-card-{first}" not in sofa.page.locator(".panel").inner_html()
    sofa.sees(table.play(2)["version"])

    flap, village = (sofa.page.locator(part).bounding_box() for part in (".curtain", ".village"))
    assert flap["y"] >= village["y"] + village["height"]
    sofa.lift_curtain("Anna")

    expect(cue).to_have_attribute("href", f"#ww-card-{second}")
    expect(sofa.page.locator("#board :is(.trail, [data-route])")).to_have_count(0)
    assert sofa.violations() == []
    assert (heard(sofa), sofa.page.evaluate("watch.leaks")) == ([], [])


@pytest.mark.parametrize("motion", [True, False], ids=["moving", "still"])
@pytest.mark.long
def test_the_verdict_stays_until_somebody_taps_on_and_only_then_the_curtain_falls(
    server, person, motion
):
    table = ApiTable.open(server, "wowars")
    table.play(30)
    sofa = share(person(PHONE, motion=motion), table, "wowars")
    sofa.play(table.next_turn()["legal"][0])
    (chase,) = table.snapshot()["view"]["chases"]
    caught = chase["pawn"] == chase["route"][-1]
    verdict = "Caught! Ben gets a chip." if caught else "Escaped! Anna gets a chip."

    for _ in ("as it happens", "after a reload"):
        expect(sofa.page.locator(".verdict")).to_be_visible()
        expect(sofa.page.locator(".verdict")).to_contain_text(verdict)
        expect(sofa.page.locator("#board .stops > g")).to_have_count(9)
        expect(sofa.page.locator("#curtain")).to_be_hidden()
        sofa.sit(table)
    sofa.press("Go on")

    sofa.lift_curtain("Ben")
    expect(sofa.page.locator(".offer").first).to_be_visible()
    assert sofa.page.evaluate("watch.leaks") == []


@pytest.mark.long
def test_bots_do_not_cut_a_verdict_short_but_a_person_who_plays_on_does(server, person):
    against_a_bot, together = (
        ApiTable.open(server, "wowars", ("person", other)) for other in ("gentle", "person")
    )
    against_a_bot.play(10)
    together.play(31)
    anna, other = person(PHONE).sit(against_a_bot, 0), person(PHONE).sit(together, 0)
    ok(against_a_bot.move(0, SLIDE))
    assert against_a_bot.next_turn()["view"]["sounds"]
    expect(anna.page.locator(".verdict")).to_be_visible()

    together.play(1)
    expect(other.page.locator("#now")).to_have_text("Listen! Ben gives the next sound.")

    expect(other.page.locator(".verdict")).to_be_hidden()
    anna.page.wait_for_timeout(1000)
    assert anna.violations() == []
    anna.press("Go on")
    expect(anna.page.locator("#now")).to_have_text("Where was that? Roll the die.")
