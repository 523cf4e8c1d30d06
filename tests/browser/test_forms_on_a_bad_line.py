"""A form counts once, shows that it waits, and says when the server does not answer."""

import re
import uuid

import httpx
import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable
from tests.harness.browser import PHONE
from tests.harness.outage import failing_writes, query
from tests.harness.relay import DOWN
from tests.harness.server import eventually

UNANSWERED = "The server has not answered yet."
NAME_FIELD = re.compile("What is your name|Or somebody new")


@pytest.fixture
def name():
    return f"Anna {uuid.uuid4().hex[:6]}"


def tables_of(server, name):
    return len(query(server, "SELECT code FROM games_table WHERE record LIKE ?", f"%{name}%"))


def fill_in(person, name):
    person.visit("/new/acorns").page.get_by_label(NAME_FIELD).fill(name)
    return person.page.get_by_role("button", name="Open a table")


def is_seated(person, name):
    expect(person.page.locator(".chairs")).to_contain_text(name)


def test_a_double_tap_on_a_slow_line_opens_one_table(server, relay, person, name):
    anna = person(PHONE, at=relay)
    button = fill_in(anna, name)
    relay.round_trip = 0.2
    button.dblclick(delay=40)
    relay.round_trip = 0
    is_seated(anna, name)
    assert tables_of(server, name) == 1

    anna.page.go_back()
    anna.page.get_by_label(NAME_FIELD).fill(name)
    button.click()
    is_seated(anna, name)
    assert tables_of(server, name) == 2


def test_with_the_server_down_the_form_says_so_and_goes_on_later(server, relay, person, name):
    anna = person(PHONE, at=relay)
    button = fill_in(anna, name)
    relay.cut()
    button.click()
    expect(anna.page.get_by_role("alert")).to_contain_text(UNANSWERED)
    expect(button).to_have_attribute("aria-busy", "true")
    button.click(force=True)
    failures = server.output.count("out of order")
    with failing_writes(server, "games_table"):
        relay.mend()
        eventually(lambda: server.output.count("out of order") > failures)
    is_seated(anna, name)
    assert tables_of(server, name) == 1


@pytest.mark.parametrize("reloads", [False, True])
def test_a_form_whose_answer_is_lost_opens_one_table(server, relay, person, name, reloads):
    anna = person(PHONE, at=relay)
    anna.page.clock.install()
    button = fill_in(anna, name)
    relay.drop(DOWN)
    button.click()
    eventually(lambda: relay.swallowed)
    relay.mend()
    if reloads:
        fill_in(anna, name).click()
    else:
        anna.page.clock.fast_forward(6000)
    is_seated(anna, name)
    assert tables_of(server, name) == 1


def test_joining_by_code_says_what_is_wrong_and_waits_for_the_server(server, relay, person):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    ben = person(PHONE, at=relay).visit("/")
    code, problem = (
        ben.page.get_by_label("Got a code or a link?"),
        ben.page.locator("#code-problem"),
    )
    code.fill("ZZZZZZ")
    ben.press("Join")
    expect(problem).to_contain_text("no table")
    relay.cut()
    code.fill(table.code)
    ben.press("Join")
    expect(problem).to_contain_text(UNANSWERED)
    relay.mend()
    is_seated(ben, "Anna")


def test_without_scripts_one_form_is_one_table_for_each_browser_and_name(server, name):
    def post(client, name):
        client.get("/new/acorns")
        form = {"name": name, "once": "same", "csrfmiddlewaretoken": client.cookies["csrftoken"]}
        return client.post("/new/acorns", data=form).headers["Location"]

    with (
        httpx.Client(base_url=server.url, trust_env=False) as one,
        httpx.Client(base_url=server.url, trust_env=False) as other,
    ):
        first = post(one, name)
        assert post(one, name) == first
        assert len({first, post(other, name), post(one, "Ben")}) == 3
