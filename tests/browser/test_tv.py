"""A TV that nobody types on."""

import io
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, http, ok
from tests.harness.browser import PHONE, TV
from tests.harness.club import Club, fresh_names
from tests.harness.people import ApiPerson
from tests.harness.server import PATIENCE


def from_the_sofa(tv):
    """A picture of the whole screen, as small as a camera there gets it."""
    return Image.open(io.BytesIO(tv.page.screenshot())).resize((480, 270))


def scan(tv, phone):
    phone.page.goto(zxingcpp.read_barcode(from_the_sofa(tv)).text)


def shows(tv, code):
    expect(tv.page.locator(f"body[data-code='{code}'][data-connection=open]")).to_be_visible()


@pytest.mark.parametrize("is_old", [False, True], ids=["new TV", "old TV"])
@pytest.mark.long
def test_one_scan_brings_the_tv_to_the_table_and_it_follows_all_evening(server, person, is_old):
    table, tv = ApiTable.open(server, "acorns"), person(TV)
    if is_old:
        tv.context.add_init_script("delete HTMLScriptElement.supports")
    phone = person(PHONE).sit(table, 0)
    scan(tv.visit("/tv"), phone)
    shows(phone, table.code)
    shows(tv, table.code)
    assert tv.page.url.endswith("/tv?plain" if is_old else "/tv")

    table.play()
    shows(tv, ok(table.post("next", 1, {"game": "lonewolves"}))["code"])
    tv.page.reload()

    phone.visit("/new/wowars").page.get_by_label("What is your name?").fill("Anna")
    phone.press("Open a table")
    phone.page.wait_for_url("**/t/*")
    shows(tv, urlsplit(phone.page.url).path.removeprefix("/t/"))


def test_a_tv_that_is_scanned_before_there_is_a_table_says_what_comes_next(person):
    tv, phone = person(TV, locale="de-DE").visit("/tv"), person(PHONE)
    assert tv.violations() == []
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    scan(tv, phone)
    assert phone.violations() == []
    phone.press("A new game")
    expect(tv.page.get_by_text("Such jetzt auf dem Handy ein Spiel aus")).to_be_visible()
    expect(phone.page.get_by_text("What shall we play?")).to_be_visible()


def test_the_fullest_lobbies_fit_the_tv_without_scrolling(server, person):
    tv = person(TV, locale="de-DE")
    for game in ok(http.get(f"{server.url}/api/v1/games"))["games"]:
        seats = ["person", *["gentle"] * (game["max_seats"] - 2)]
        table = ApiTable.open(server, game["slug"], seats, start=False)
        shows(tv.visit(f"/t/{table.code}/tv"), table.code)
        for _ in ("with the invite", "full"):
            tv.sees(table.snapshot()["version"])
            for part in tv.page.locator("#board, .lobby > section").all():
                assert part.evaluate("it => it.scrollHeight <= it.clientHeight + 1"), game["slug"]
            table.post("seats", 0, {"bot": "gentle"})


@pytest.mark.long
def test_it_follows_a_party_from_its_invite_through_a_game_and_back(server, person):
    oma, *others = (ApiPerson.new(server, f"{'W' * 21}{number}") for number in range(30))
    party = f"parties/{ok(oma.call('POST', 'parties'))['code']}"
    tv, phone = person(TV, locale="de-DE"), person(PHONE).visit(f"/me#key={oma.token}")
    expect(phone.page.get_by_text(oma.name).first).to_be_visible()
    scan(tv.visit("/tv"), phone)
    expect(tv.page.locator("#free")).to_contain_text(oma.name)
    assert zxingcpp.read_barcode(from_the_sofa(tv)).text == phone.page.url
    assert tv.violations() == []

    for host, *guests in (others[:6], others[6:12], others[12:18]):
        for each in host, *guests:
            ok(each.call("POST", f"{party}/join"))
        code = ok(host.call("POST", f"{party}/tables", {"game": "gulogulo"}))["code"]
        for guest in guests:
            ok(guest.call("POST", f"{party}/sit", {"table": code}))
    for guest in others[18:]:
        ok(guest.call("POST", f"{party}/join"))
    expect(tv.page.locator("#free li").last).to_have_text("+2")
    assert tv.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    code = ok(others[-1].call("POST", f"{party}/tables", {"game": "acorns"}))["code"]
    phone.page.locator(f"#table-{code}").get_by_role("button", name="Sit down").click()
    shows(tv, code)
    table = ApiTable(server.url, code, {0: others[-1].token, 1: oma.token})
    ok(table.post("start", 0))
    ok(table.post("resign", 0))
    expect(tv.page.locator("#verdict")).to_contain_text(oma.name)
    tv.page.wait_for_url("**/party/*/tv", timeout=PATIENCE * 1000)


@pytest.mark.parametrize("is_old", [False, True], ids=["new TV", "old TV"])
@pytest.mark.long
def test_it_leaves_a_tournaments_wall_for_the_players_table(server, person, is_old):
    make_superuser(server, name := fresh_names(1)[0].replace(" ", ""))
    with Admin(server) as admin:
        admin.log_in(name)
        club, tv = Club(admin, names := fresh_names(2)), person(TV)
        if is_old:
            tv.context.add_init_script("delete HTMLScriptElement.supports")
        phone = person(PHONE).visit(f"/tournament/{club.code}#card={club.cards[names[0]]}")
        expect(phone.page.locator("#my-places")).to_be_visible()
        scan(tv.visit("/tv"), phone)
        expect(tv.page.get_by_text("The first round begins soon.")).to_be_visible()
        assert tv.page.url.endswith("/tv" if is_old else "?wall")
        shows(tv, club.go_on()[0].code)
        club.do("undo", after=1)
        expect(tv.page.get_by_text("The first round begins soon.")).to_be_visible()

        club.do("delete", sure="on")
        expect(tv.page.get_by_text("no tournament with that code")).to_be_visible()
        phone.visit("/new/acorns").press(names[0])
        phone.page.wait_for_url("**/t/*")
        shows(tv, phone.page.url[-6:])
