"""An evening from a pasted list to the podium."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.admin import PASSWORD, Admin, make_superuser
from tests.harness.api import ApiTable
from tests.harness.browser import PHONE, TV, play_by_tapping
from tests.harness.club import Club, cards_on, default_options, fresh_names

CUT = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
LIST = "Friday:\n1. Mia\n2. Jörg\n3. Chloe\n4. Şule\n"
NAMES = ["Mia", "Jörg", "Chloé", "Şule"]


@pytest.fixture
def admin(server):
    make_superuser(server, name := fresh_names(1)[0].replace(" ", ""))
    with Admin(server) as admin:
        admin.log_in(name)
        yield admin


def at_a_new_table(phone, earlier):
    expect(phone.page).to_have_url(re.compile(rf"/t/(?!{'|'.join(earlier)})\w{{6}}$"))
    return phone.page.url[-6:]


@pytest.mark.long
def test_an_evening_from_a_pasted_list_to_the_podium(own_server, person):
    make_superuser(own_server)
    mum = person(at=own_server, timezone_id="Europe/Berlin").visit("/admin/tournaments/")
    desk = mum.page
    desk.get_by_label("Username").fill("mum")
    desk.get_by_label("Password").fill(PASSWORD)
    mum.press("Log in")
    desk.get_by_role("link", name="Acorns").click()
    desk.get_by_label("Players", exact=True).fill(LIST)
    mum.press("Next")
    expect(desk.locator("#review")).to_contain_text("“Friday:” is left out")
    desk.locator("[name=row-2-name]").fill("Chloé")
    assert mum.violations() == []
    mum.press("Open the tournament")
    mum.press("Print the cards")
    expect(desk.locator(".card")).to_have_count(4)
    cards = cards_on(desk.content())
    desk.get_by_role("link", name="To the tournament").click()
    expect(desk).to_have_url(re.compile(r"/\w{6}/$"))
    code = desk.url[-7:-1]

    wall = person(TV, at=own_server).visit(f"/tournament/{code}?wall")
    phones = {name: person(PHONE, at=own_server) for name in NAMES}
    for name, phone in phones.items():
        phone.visit(f"/tournament/{code}#card={cards[name]}")
        expect(phone.page.locator("#my-places")).to_contain_text(name)
    assert phones["Mia"].violations() == []

    played, wins = ["none"], dict.fromkeys(NAMES, 0)
    for round in (1, 2):
        mum.press(f"Begin round {round}")
        codes = {name: at_a_new_table(phone, played) for name, phone in phones.items()}
        expect(wall.page.locator("#heading")).to_contain_text("2 tables are still playing")
        for table_code in set(codes.values()):
            table = ApiTable(own_server.url, table_code)
            names = [seat["name"] for seat in table.snapshot()["seats"]]
            assert {codes[name] for name in names} == {table_code}
            table.tokens = {seat: cards[name] for seat, name in enumerate(names)}
            if len(played) < 4:
                people = {seat: phones[name] for seat, name in enumerate(names)}
                end = play_by_tapping(table, people, lambda now: now["legal"][-1])
                wins[names[end["outcome"]["winners"][0]]] += 1
            else:
                expect(wall.page.locator("#heading")).to_contain_text("1 table is still playing")
                assert wall.violations() == []
                desk.reload()
                desk.get_by_role("link", name="Enter the result…").click()
                desk.get_by_label(names[0]).select_option("2")
                desk.get_by_label(names[1]).select_option("1")
                mum.press("Save the result")
                wins[names[1]] += 1
            played.append(table_code)

    mum.press("End the tournament")
    champion = max(wins, key=wins.get)
    for screen in (wall, *phones.values()):
        expect(screen.page.locator("#podium h2")).to_have_text(f"{champion} wins!")
    assert wall.violations() == mum.violations() == []
    phones[champion].page.get_by_role("link", name="Certificates").click()
    expect(phones[champion].page.locator(".certificate")).to_contain_text("Place 1 of 4")
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Games (CSV)").click()
    assert "Ended (Europe/Berlin)" in download.value.path().read_text("utf-8-sig")


@pytest.mark.long
def test_a_shared_phone_goes_to_each_of_its_tables_also_from_a_replay(admin, person):
    club = Club(admin, fresh_names(4), rounds=2)
    tables, phone = club.go_on(), person(PHONE)
    for table in tables:
        phone.visit(f"/tournament/{club.code}#card={table.tokens[0]}")
        expect(phone.page).to_have_url(re.compile(tables[0].code))
    club.decide(1, 1, 1, 2)
    expect(phone.page).to_have_url(re.compile(tables[1].code))
    club.decide(1, 2, 1, 2)
    expect(phone.page.get_by_text("It takes you to your next table")).to_be_visible()
    phone.page.locator("#ending").get_by_role("link", name="Replay").click()
    expect(phone.page.locator("#moment")).to_be_visible()
    winners, _ = club.go_on()
    expect(phone.page).to_have_url(re.compile(f"/t/{winners.code}$"))
    with phone.page.expect_response(re.compile("/onward")):
        club.decide(2, 1, 1, 2)
    expect(phone.page.locator("#verdict")).to_be_visible()
    expect(phone.page.get_by_text("It takes you to your next table")).to_be_hidden()
    club.to(winners.names[1], "leave")
    phone.visit(f"/tournament/{club.code}")
    expect(phone.page.locator("#standings small")).to_have_text("has left")
    assert phone.page.locator("#standings bdi").evaluate_all(CUT) == []


@pytest.mark.parametrize(("players", "seats"), [(8, 2), (16, 2), (40, 2), (40, 4)])
def test_the_wall_shows_every_table_at_once(admin, person, players, seats):
    family = fresh_names(1)[0][-5:]
    club = Club(admin, [f"Kim {family} {number}" for number in range(players)], seats=seats)
    club.go_on()
    wall = person(TV).visit(f"/tournament/{club.code}").page
    expect(wall.locator("#pairings bdi")).to_have_count(players)
    hidden = "all => all.filter(e => e.scrollHeight > e.clientHeight + 2).length"
    assert wall.locator("#pairings .pairings").evaluate_all(hidden) == 0
    assert wall.locator("bdi").evaluate_all(CUT) == []


@pytest.mark.parametrize("winners", [1, 3])
def test_whole_teams_fit_on_the_podium(admin, person, winners):
    family = fresh_names(1)[0][-5:]
    names = [f"Kim {family} {number}" for number in range(15)]
    club = Club(admin, names, "lupos", seats=5, rounds=1, **default_options("lupos"))
    club.go_on()
    for number in (1, 2, 3):
        club.decide(1, number, *[1] * 5, team=1 if number <= winners else 2)
    club.go_on()
    wall = person(TV).visit(f"/tournament/{club.code}").page
    expect(wall.locator("#podium h2")).to_contain_text("win!" if winners == 1 else "15 players")
    assert wall.locator("#podium").evaluate("it => it.scrollHeight - it.clientHeight") == 0
