"""The turn clock on the screen agrees with the server's."""

from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.page_time import take_time_in_hand


def seconds_shown(person):
    person.page.clock.run_for(250)
    return int(person.page.get_by_role("timer").inner_text())


def test_the_countdown_is_rewound_when_the_same_player_stays_on_turn(server, person):
    table = ApiTable.open(server, "lupos", ["person"])
    ok(table.post("house", 0, {"clock": 300}))
    anna = person()
    take_time_in_hand(anna)
    anna.sit(table, 0)
    for _ in range(4):
        anna.page.clock.fast_forward(100_000)
        assert seconds_shown(anna) <= 200
        anna.sees(table.play(1)["version"])
        assert seconds_shown(anna) > 250


def test_the_countdown_does_not_wait_for_an_animation(server, person):
    table = ApiTable.open(server, "acorns")
    ok(table.post("house", 0, {"clock": 300}))
    anna = person()
    anna.page.route(
        "**/acorns/board.*js",
        lambda route: route.fulfill(
            content_type="text/javascript",
            body="export const play = () => window.over || new Promise((end) => window.end = end);",
        ),
    )
    take_time_in_hand(anna)
    anna.sit(table, 0)
    version = table.play(1)["version"]
    anna.until("window.end")
    expect(anna.page.get_by_role("timer")).to_have_text("")
    anna.page.clock.fast_forward(15_000)
    anna.page.evaluate("window.over = true, window.end()")
    anna.sees(version)
    assert 200 < seconds_shown(anna) <= 285


def test_no_countdown_runs_behind_the_introduction(server, person):
    table = ApiTable.open(server, "acorns")
    ok(table.post("house", 0, {"clock": 300}))
    anna = person(intro=True)
    take_time_in_hand(anna)
    anna.sit(table, 0)
    expect(anna.page.locator("#log")).to_contain_text("reads the introduction")
    anna.page.clock.fast_forward(60_000)
    anna.page.clock.run_for(250)
    expect(anna.page.locator("#seats .clock")).to_have_text("300")
    anna.press("Skip")
    expect(anna.page.locator("#log")).to_contain_text("has read the introduction")
    anna.page.clock.fast_forward(60_000)
    assert 150 < seconds_shown(anna) <= 240


def test_the_introduction_gives_way_to_the_result(server, person):
    table = ApiTable.open(server, "acorns")
    anna = person(intro=True).sit(table, 0)
    expect(anna.page.locator("#intro-dialog")).to_be_visible()
    ok(table.post("resign", 1))
    expect(anna.page.locator("#intro-dialog")).to_be_hidden()
