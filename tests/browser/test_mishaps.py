"""What goes wrong with players and their devices, and must not cost a move."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE
from tests.harness.server import eventually

TAKE_ONE = {"type": "take", "count": 1}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


def heap_shown(person, acorns):
    expect(person.page.get_by_role("img", name=f"{acorns} acorns")).to_be_visible()


class Line:
    """The network between a page and the server. It can go dead while still looking open."""

    def __init__(self, person):
        self.up = self.down = True
        self.routes = []
        person.context.route_web_socket(re.compile("/ws/"), self._connect)

    def _connect(self, page_side):
        server_side = page_side.connect_to_server()
        self.routes.append(page_side)
        self.up = self.down = True
        page_side.on_message(lambda message: self.up and server_side.send(message))
        server_side.on_message(lambda message: self.down and page_side.send(message))


def test_a_double_tap_is_one_move_even_if_that_seat_moves_next_too(server, person):
    table = ApiTable.open(server, "acorns", ["person", "random"])
    child = person(PHONE).sit(table, 0)
    child.page.get_by_role("button", name="Take 1").dblclick(delay=20)
    child.sees(table.next_turn()["version"])
    assert table.snapshot()["view"]["taken"][0] == 1


def test_a_move_whose_answer_got_lost_is_resent_and_counts_once(table, person):
    anna = person(PHONE)
    line = Line(anna)
    anna.sit(table, 0)
    line.down = False
    anna.play(TAKE_ONE)
    heap_shown(anna, 13)
    assert len(line.routes) > 1
    assert [entry["seat"] for entry in table.log()].count(0) == 1


def test_a_tile_drawn_offline_shows_nothing_and_a_reload_draws_nothing(server, person):
    table = ApiTable.open(server, "lupos", ["person"])
    anna = person(PHONE)
    line = Line(anna)
    before = anna.sit(table, 0).page.locator("#board").inner_text(), table.snapshot(0)
    line.up = False
    anna.tap(anna.page.locator("#board [data-play*=draw][data-lit]").first.element_handle())
    assert anna.page.locator("#board").inner_text() == before[0]
    anna.page.reload()
    anna.sees(before[1]["version"])
    assert table.snapshot(0) == before[1]


def test_a_sleeping_phone_catches_up_by_itself_and_sees_what_it_missed(table, person):
    ben = person(PHONE)
    line = Line(ben)
    ben.sit(table, 1)
    line.up = line.down = False
    ok(table.post("house", 0, {"hints": False}))
    ok(table.move(0, TAKE_ONE))
    heap_shown(ben, 13)
    expect(ben.page.locator("#meanwhile li")).to_have_text(["Anna takes 1."])

    ben.visit("/")
    ok(table.post("say", 0, {"text": "Good night"}))
    ben.visit(f"/t/{table.code}")
    expect(ben.page.locator("#talk-button")).to_have_attribute("data-unread", "")
    ben.press("Chat and moves")
    ben.page.reload()
    expect(ben.page.locator("body")).to_have_attribute("data-version", re.compile(r"\d"))
    expect(ben.page.locator("#talk-button")).not_to_have_attribute("data-unread", "")


def test_the_page_reconnects_after_a_clean_close_and_after_a_crash(own_server, person):
    table = ApiTable.open(own_server, "acorns")
    ben = person(PHONE, at=own_server)
    line = Line(ben)
    ben.sit(table, 1)
    line.routes[0].close(code=1000)
    ok(table.move(0, TAKE_ONE))
    heap_shown(ben, 13)

    own_server.kill()
    expect(ben.page.get_by_text("Looking for the table")).to_be_visible()
    ben.page.get_by_role("button", name="Take 2").click()
    own_server.start()
    heap_shown(ben, 11)


def test_reloading_after_every_move_or_coming_back_another_day_keeps_seat_and_hand(table, person):
    anna = person(PHONE).sit(table, 0)
    assert "seat=" not in anna.page.url
    hand = anna.page.locator(".buried").inner_text()
    for _ in range(2):
        anna.play(TAKE_ONE)
        anna.page.reload()
        anna.sees(ok(table.move(1, TAKE_ONE))["version"])
    lasting = [cookie for cookie in anna.context.cookies() if cookie["expires"] > 0]
    anna.page.close()
    tomorrow = person(PHONE, storage_state={"cookies": lasting, "origins": []}).sit(table)
    expect(tomorrow.page.locator(".buried")).to_have_text(hand)
    heap_shown(tomorrow, 10)


def test_a_second_tab_keeps_its_player_seated_and_present(table, person, device):
    ben, anna = device(table, [1]), person().sit(table, 0)
    first, anna.page = anna.page, anna.new_tab()
    anna.sit(table)
    first.close()
    anna.play(TAKE_ONE)
    assert "not here" not in ben.caught_up().connect().regions["seats"]
    anna.page.close()
    ben.shows("seats", "not here")


def test_an_update_keeps_what_is_being_typed(table, person, device):
    anna = person().sit(table, 0)
    message = anna.page.get_by_label("Your message")
    message.press_sequentially("Good lu")
    device(table, [1]).do("say", text="Hello")
    anna.sees(table.play(2)["version"])
    expect(anna.page.locator("#chat-lines")).to_contain_text("Hello")
    anna.page.keyboard.type("ck")
    expect(message).to_have_value("Good luck")


def test_an_update_does_not_end_a_drag(server, person):
    table = ApiTable.open(server, "lupos")
    ben = person().sit(table, 1)
    mouse, forest = ben.page.mouse, ben.page.locator("#map")

    def left_edge():
        return float(forest.get_attribute("viewBox").split()[0])

    mouse.move(300, 420)
    mouse.wheel(0, -500)
    expect(forest).to_have_attribute("data-zoomed", "")
    mouse.down()
    mouse.move(280, 420)
    before = left_edge()
    ben.sees(table.play(1)["version"])
    assert left_edge() == pytest.approx(before, abs=1)
    height = forest.bounding_box()["height"]
    ben.page.locator("#board").evaluate("board => { board.style.marginBottom = '60px'; }")
    assert forest.bounding_box()["height"] < height
    ben.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert left_edge() == pytest.approx(before, abs=1), "a banner zooms the picture"
    mouse.move(220, 420)
    assert left_edge() > before + 10


def test_a_tap_out_of_turn_is_answered_kindly_and_a_visitor_cannot_act(table, person):
    for seat, why in (1, "It is not your turn yet."), (None, "Only players at this table"):
        someone = person(PHONE).sit(table, seat)
        someone.page.get_by_role("button", name="Take 1").click(force=True)
        expect(someone.page.locator("#toast")).to_contain_text(why)
    assert table.snapshot()["view"]["heap"] == 14


def test_the_others_finish_when_the_host_leaves_for_good_on_their_turn(table, person):
    anna, ben = person().sit(table, 0), person(PHONE).sit(table, 1)
    anna.page.close()
    expect(ben.page.locator("#log")).to_contain_text("Ben is the host now.")
    ben.press("Let a bot play")
    eventually(lambda: table.snapshot()["seats"][0]["bot"])
    assert table.play()["status"] == "finished"
