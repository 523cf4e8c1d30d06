"""A command arrives exactly once, or the page says that it did not. While it waits, it shows."""

import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE
from tests.harness.outage import failing_writes, query
from tests.harness.relay import DOWN, UP
from tests.harness.server import eventually

TAKE_ONE = {"type": "take", "count": 1}
TAKE_BACK = "Take my move back"


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


@pytest.fixture
def anna(relay, person):
    """Her page's timers can be put forward."""
    anna = person(at=relay)
    anna.page.clock.install()
    return anna


def said(server, table):
    lines = "SELECT text || reaction FROM games_chatline l JOIN games_table t ON t.id = table_id"
    return [text for (text,) in query(server, f"{lines} WHERE code = ? ORDER BY l.id", table.code)]


def say(person, text):
    person.page.get_by_label("Your message").fill(text)
    person.press("Send")


def go_offline(person, relay):
    relay.cut()
    expect(person.page.locator("#offline")).to_be_visible()


def notice_the_silence(person):
    for _ in range(3):
        person.page.clock.fast_forward(2500)


def is_all_answered(person):
    person.until(
        "!document.querySelector('[aria-busy], #chat-unsent li')", "[data-connection=open]"
    )
    expect(person.page.locator("#on-its-way")).to_be_hidden()


def heap(table):
    return table.snapshot()["view"]["heap"]


@pytest.mark.parametrize("way", [UP, DOWN])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_line_into_a_silent_socket_arrives_once(server, relay, table, anna, way, reloads):
    anna.sit(table, 0)
    relay.drop(way)
    say(anna, "Hello")
    eventually(lambda: relay.swallowed)
    anna.page.get_by_label("Your message").fill("Good lu")
    relay.mend()
    anna.page.reload() if reloads else notice_the_silence(anna)
    expect(anna.page.locator("#chat-lines")).to_contain_text("Hello")
    is_all_answered(anna)
    assert said(server, table) == ["Hello"]
    expect(anna.page.get_by_label("Your message")).to_have_value("Good lu")


def test_tapping_again_while_offline_counts_once_and_what_waits_shows(server, relay, anna):
    table = ApiTable.open(server, "acorns", ["person", "random"])
    for _ in range(2):
        ok(table.move(0, TAKE_ONE))
        table.next_turn()
    anna.sit(table, 0)
    go_offline(anna, relay)
    say(anna, "<b>One</b>")
    for _ in range(2):
        anna.press("Send")
        anna.press("Menu")
        anna.page.get_by_role("button", name=TAKE_BACK).click(force=True)
    say(anna, "Two")
    anna.page.get_by_label("Your message").fill("Thr")
    expect(anna.page.locator("#chat-unsent bdi")).to_have_text(["<b>One</b>", "Two"])
    expect(anna.page.locator("#on-its-way")).to_contain_text(f"<b>One</b> · {TAKE_BACK} · Two")
    assert anna.violations() == []

    relay.mend()
    is_all_answered(anna)
    assert said(server, table) == ["<b>One</b>", "Two"]
    assert table.snapshot()["view"]["taken"][0] == 1
    expect(anna.page.get_by_label("Your message")).to_have_value("Thr")


@pytest.mark.parametrize("round_trip", [0, 0.2])
def test_a_double_tap_counts_once(server, relay, person, round_trip):
    table = ApiTable.open(server, "lupos", ["person"], start=False)
    anna = person(PHONE, at=relay).sit(table, 0)

    def tap_twice(name):
        button = anna.page.get_by_role("button", name=name)
        button.evaluate("button => button.scrollIntoView({block: 'center'})")
        box = button.bounding_box()
        # The taps carry their own times, so a busy machine cannot pull them apart.
        touch, at = anna.context.new_cdp_session(anna.page), anna.page.evaluate("Date.now() / 1000")
        place = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            points = place if kind == "touchStart" else []
            event = {"type": kind, "touchPoints": points, "timestamp": at + step * 0.06}
            touch.send("Input.dispatchTouchEvent", event)
            anna.page.wait_for_timeout(40)
        is_all_answered(anna)

    relay.round_trip = round_trip
    anna.page.get_by_text("Choose a bot").click()
    tap_twice("Sharp bot")
    anna.press("Chat and moves")
    tap_twice("Love it!")
    anna.page.get_by_label("Your message").fill("Hello")
    tap_twice("Send")
    assert len(table.snapshot()["seats"]) == 2
    assert said(server, table) == ["heart", "Hello"]


def test_what_gets_a_503_is_sent_again_and_keeps_its_place(server, table, anna):
    anna.sit(table, 0)
    with failing_writes(server, "games_chatline"):
        say(anna, "One")
        expect(anna.page.locator("#toast")).to_contain_text("cannot reach its storage")
    say(anna, "Two")
    with failing_writes(server, "games_entry"):
        failures = server.output.count("out of order")
        anna.press("Take 1")
        eventually(lambda: server.output.count("out of order") > failures)
    anna.sees(eventually(lambda: heap(table) == 13 and table.snapshot()["version"]))
    assert said(server, table) == ["One", "Two"]


def test_a_refused_line_returns_to_its_field(relay, table, anna):
    anna.sit(table, 0)
    go_offline(anna, relay)
    say(anna, "Hello")
    ok(table.post("house", 0, {"typed_chat": False}))
    relay.mend()
    expect(anna.page.locator("#toast")).to_contain_text("pictures only")
    ok(table.post("house", 0, {"typed_chat": True}))
    expect(anna.page.get_by_label("Your message")).to_have_value("Hello")


def test_a_late_yes_does_not_answer_another_question(relay, table, anna):
    table.play(3)
    ok(table.post("take_back", 1))
    anna.sit(table, 0)
    go_offline(anna, relay)
    anna.page.locator("#banner").get_by_role("button", name="Yes").click()
    ok(table.post("answer", 1, {"agree": False}))
    table.play(2)
    asked = ok(table.post("take_back", 1))
    relay.mend()
    expect(anna.page.locator("#undelivered")).to_contain_text("This did not arrive: Yes")
    assert table.snapshot()["version"] == asked["version"]
    assert anna.violations() == []
    anna.page.locator("#undelivered").get_by_role("button", name="OK").click()
    expect(anna.page.locator("#undelivered")).to_be_hidden()


@pytest.mark.parametrize(("way", "arrived"), [(UP, False), (DOWN, True)])
@pytest.mark.parametrize("what", ["Your move", TAKE_BACK])
def test_after_a_reload_the_page_knows_what_arrived(relay, table, anna, what, way, arrived):
    if what == TAKE_BACK:
        table.play(2)
    before = anna.sit(table, 0).page.evaluate("Number(document.body.dataset.version)")
    relay.drop(way)
    anna.menu(TAKE_BACK) if what == TAKE_BACK else anna.press("Take 1")
    eventually(lambda: relay.swallowed and table.snapshot()["version"] == before + arrived)
    now = ok(table.post("house", 0, {"hints": False}))["version"]
    relay.mend()
    anna.page.reload()
    is_all_answered(anna.sees(now))
    expect(anna.page.locator("#undelivered bdi")).to_have_text("" if arrived else what)
    assert table.snapshot()["version"] == now


def test_a_curtain_does_not_lift_later_by_itself(server, relay, anna):
    table = ApiTable.open(server, "lonewolves")
    anna.sit(table, 0).sit(table, 1)
    lift = anna.page.locator("#curtain").get_by_role("button")
    expect(lift).to_be_visible()
    go_offline(anna, relay)
    lift.click()
    expect(anna.page.locator("#undelivered")).to_contain_text("I am")
    relay.mend()
    is_all_answered(anna)
    expect(lift).to_be_visible()
    lift.click()
    expect(lift).to_be_hidden()
    expect(anna.page.locator("#undelivered")).to_be_hidden()


@pytest.mark.parametrize("late", [r"/js/table-pack\.", r"/acorns/board\.\w+\.js", "/ws/"])
def test_a_tap_counts_while_the_page_is_still_arriving(server, relay, anna, person, late):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    anna.sit(table, 0).visit("/")
    relay.hold(late)
    ben = person(at=relay, storage_state=anna.context.storage_state())
    ben.page.goto(f"{ben.base}/t/{table.code}", wait_until="commit")
    ben.page.get_by_text("Choose a bot").click()
    ben.press("Sharp bot")
    assert len(table.snapshot()["seats"]) == 1
    relay.mend()
    expect(ben.page.locator(".chairs")).to_contain_text("Sharp bot")


def test_a_name_sent_before_the_scripts_have_come_takes_a_seat(server, relay, anna):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    relay.hold(r"/js/table-pack\.")
    anna.page.goto(f"{anna.base}/t/{table.code}", wait_until="commit")
    anna.page.get_by_label("What is your name?").fill("Oma")
    anna.press("Owl")
    expect(anna.page.get_by_role("button", name="Sit down")).to_have_attribute("aria-busy", "true")
    relay.mend()
    expect(anna.page.locator(".chairs li:has([href$='#owl']) bdi")).to_have_text("Oma")


def test_a_page_whose_scripts_were_lost_says_so(relay, table, anna):
    relay.hold(r"/js/table-pack\.")
    anna.page.goto(f"{anna.base}/t/{table.code}#seat={table.tokens[0]}", wait_until="commit")
    expect(anna.page.locator("#now")).to_be_visible()
    relay.cut()
    expect(anna.page.get_by_text("Only a part of this page has arrived.")).to_be_visible()
    relay.mend()
    anna.page.get_by_text("Load it again").click()
    expect(anna.page.locator("body")).to_have_attribute("data-seat", "0")


def test_a_seat_link_outlasts_a_503(server, table, anna):
    failures = server.output.count("out of order")
    with failing_writes(server, "games_key"):
        anna.visit(f"/t/{table.code}#seat={table.tokens[0]}")
        eventually(lambda: server.output.count("out of order") > failures)
    expect(anna.page.locator("body")).to_have_attribute("data-seat", "0")
    assert "seat=" not in anna.page.url


def test_a_command_that_was_withdrawn_cannot_arrive_after_all(server, table, device):
    anna, ben = device(table, [0]), device(table, [1])

    def withdraw(id):
        anna.socket.send("withdraw", id=id)
        return anna.receive("withdrawn", "done", "error")["type"]

    anna.do("say", id="early", text="One")
    assert [withdraw(id) for id in ("early", "late", "late")] == ["done", "withdrawn", "withdrawn"]
    assert anna.refused("say", id="late", text="Two") == "id_reused"
    ben.do("say", id="late", text="Three")
    assert said(server, table) == ["One", "Three"]


def test_two_seats_switches_both_count_if_tapped_before_the_first_answer(server, relay, anna):
    anna.sit(ApiTable.open(server, "gulogulo", start=False), 0)
    switches = anna.page.locator(".chairs [role=switch]")
    go_offline(anna, relay)
    for switch in switches.all():
        switch.click()
    relay.mend()
    is_all_answered(anna)
    expect(switches.and_(anna.page.locator("[aria-checked=true]"))).to_have_count(2)
