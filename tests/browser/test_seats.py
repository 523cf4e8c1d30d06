"""Seats, names and take-backs, as a phone shows them."""

from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE


def test_a_kept_seat_is_not_lost_to_one_tap_and_its_pasted_link_opens_it(server, person):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    ok(table.post("prepare_seat", 0, {"name": "Carol"}))
    anna, carol = person(PHONE).sit(table, 0), person(PHONE).visit("/")
    anna.press("Remove Carol")
    expect(anna.page.locator("#sure-dialog")).to_contain_text("Carol loses the seat.")
    anna.press("No", exact=True)
    anna.press("Link for Carol")
    link = anna.page.locator("#link-dialog input")
    expect(link).not_to_have_value("")

    asked = []
    carol.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    carol.page.get_by_label("Got a code or a link?").fill(link.input_value())
    carol.press("Join")
    expect(carol.page.locator(".chairs li").nth(1)).to_contain_text("on this device")
    assert not any(link.input_value().partition("#seat=")[2] in address for address in asked)


def test_a_long_name_leaves_every_seat_in_the_bar(server, person):
    table = ApiTable.open(server, "gulogulo", ["person"] * 5, start=False)
    ok(table.post("seats", None, {"name": "W" * 24}))
    for place in range(5, 0, -1):
        ok(table.post("move_up", 0, {"player": place}))
    ok(table.post("house", 0, {"clock": 300}))
    ok(table.post("start", 0))
    page = person(PHONE).sit(table, 0).page
    expect(page.locator("#seats .on-turn")).to_contain_text("WWW")
    last, button = (page.locator(it).last.bounding_box() for it in ("#seats li", "#talk-button"))
    assert last["x"] + last["width"] <= button["x"]


def test_a_take_back_shows_what_it_undoes_and_is_struck_out(server, person):
    table = ApiTable.open(server, "acorns")
    for seat, count in enumerate((2, 3)):
        ok(table.move(seat, {"type": "take", "count": count}))
    ben, undone = person(PHONE).sit(table, 1), ["Anna takes 2.", "Ben takes 3."]
    ok(table.post("take_back", 0))
    expect(ben.page.locator("#banner li")).to_have_text(undone)
    assert ben.violations() == []
    ben.press("Yes")
    expect(ben.page.locator("#log del")).to_have_text(undone)
    expect(ben.page.locator("#toast")).to_have_text("Anna takes a move back.")
