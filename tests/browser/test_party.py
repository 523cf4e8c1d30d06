"""Nine relatives, two tables, two games."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable
from tests.harness.browser import LAPTOP, PHONE
from tests.harness.server import eventually

NAMES = ["Oma", "Opa", "Mia", "Ben", "Zoë", "Tom", "Ida", "Max", "Eva"]


def open_table(server, host, *others):
    host.page.locator("#open-table").get_by_role("button", name="Acorns").click()
    expect(host.page).to_have_url(re.compile(r"/t/\w{6}$"))
    table = ApiTable(server.url, host.page.url[-6:])
    for guest in others:
        guest.page.locator(f"#table-{table.code}").get_by_role("button", name="Sit down").click()
        expect(guest.page).to_have_url(host.page.url)
    host.sees(table.snapshot()["version"]).press("Start the game")
    eventually(lambda: table.snapshot()["status"] == "playing")
    return table


def play_out(table, family):
    while (now := table.snapshot())["status"] == "playing":
        mover = family[now["seats"][now["to_act"][0]]["name"]].sees(now["version"])
        mover.play({"type": "take", "count": min(2, now["view"]["heap"])})
        assert table.snapshot()["version"] > now["version"]
    return [seat["name"] for seat in now["seats"]]


@pytest.mark.long
def test_a_party_of_nine_plays_two_games_at_two_tables(server, person):
    family = {name: person(LAPTOP if name == "Oma" else PHONE) for name in NAMES}
    oma = family["Oma"].visit("/")
    oma.page.get_by_role("link", name="Start a party").click()
    oma.page.get_by_label("What is your name?").fill("Oma")
    oma.press("Start a party")
    expect(oma.page).to_have_url(re.compile(r"/party/\w{6}$"))
    link = oma.page.url
    for name in NAMES[1:]:
        family[name].page.goto(link)
        family[name].page.get_by_label("What is your name?").fill(name)
        family[name].press("Join the party")
        expect(family[name].page.locator("#party-say")).to_be_visible()
    expect(oma.page.locator("#party-guests bdi")).to_have_text(NAMES)
    assert oma.violations() == []

    for groups in ((NAMES[:4], NAMES[4:8]), (NAMES[1::2], NAMES[2::2])):
        (name,) = set(NAMES).difference(*groups)
        watcher = family[name]
        tables = [open_table(server, *map(family.get, group)) for group in groups]
        watcher.page.locator("#party-say input[name=text]").fill(f"Good luck from {name}")
        watcher.press("Send", exact=True)
        expect(watcher.page.locator("#party-lines")).to_contain_text(f"Good luck from {name}")
        watcher.page.locator(f"#table-{tables[0].code}").get_by_role("link", name="Watch").click()
        watcher.sees(1).page.locator("#banner").get_by_role("button", name="Well played!").click()
        for group in groups:
            lines = family[group[1]].page.locator("#chat-lines li")
            expect(lines.nth(-2)).to_contain_text(f"Good luck from {name}")
            expect(lines.last).to_have_text(f"{name} Well played!")
        expect(family[groups[0][0]].page.locator("#watching")).to_have_text(f"Watching: {name}")
        assert [play_out(table, family) for table in tables] == list(groups)
        for each in family.values():
            each.page.locator("#ending").get_by_role("link", name="Back to the party").click()
            expect(each.page).to_have_url(link)
    expect(oma.page.locator("#party-tables .my-tables li")).to_have_count(4)
    assert family["Mia"].violations() == []


def test_the_first_guest_sees_the_invitation_and_a_strayed_one_is_led_to_their_game(person):
    oma, mia = person(PHONE).visit("/party"), person(PHONE)
    oma.page.get_by_label("What is your name?").fill("Oma")
    oma.press("Start a party")
    expect(oma.page.locator("#party-invite .qr")).to_be_in_viewport(ratio=1)
    mia.page.goto(link := oma.page.url)
    mia.page.get_by_label("What is your name?").fill("Mia")
    mia.press("Join the party")
    oma.page.locator("#open-table").get_by_role("button", name="Acorns").click()
    mia.press("Sit down")
    mia.page.locator("#lobby-party").get_by_role("link", name="Back to the party").click()
    expect(mia.page).to_have_url(link)
    expect(mia.page.get_by_role("link", name="To my table")).to_be_in_viewport()
    oma.press("Start the game")
    expect(mia.page).to_have_url(oma.page.url)
