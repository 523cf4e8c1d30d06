from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.harness.admin import PASSWORD, make_superuser
from tests.harness.api import ApiTable
from tests.harness.browser import LAPTOP, PHONE
from tests.harness.server import Server


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """Their own, because a notice would reach every other test's table."""
    server = Server(tmp_path_factory.mktemp("admin"))
    make_superuser(server)
    with server:
        yield server


@pytest.fixture
def mum(person):
    mum = person(LAPTOP).visit("/admin/")
    mum.page.get_by_label("Username").fill("mum")
    mum.page.get_by_label("Password").fill(PASSWORD)
    mum.press("Log in")
    expect(mum.page.get_by_text("What would you like to do?")).to_be_visible()
    return mum


def follow(person, link):
    person.page.get_by_role("link", name=link).first.click()


@pytest.mark.long
def test_an_admin_sets_up_a_table_then_pauses_rewinds_and_resumes_it(server, person, mum):
    follow(mum, "Set up tables")
    follow(mum, "Acorns")
    mum.page.get_by_label("Players", exact=True).fill("Anna\nBen")
    mum.press("Next")
    mum.press("Set up, and show the QR codes")
    links = [
        urlsplit(mum.page.get_by_label(f"Link for {n}").input_value()) for n in ("Anna", "Ben")
    ]
    table = ApiTable(server.url, links[0].path.removeprefix("/t/"))

    anna = person(PHONE).visit(f"{links[0].path}#{links[0].fragment}")
    expect(anna.page.locator("#now")).to_have_text("Start when everybody is here.")
    ben = person(PHONE).visit(f"{links[1].path}#{links[1].fragment}")
    expect(anna.page.locator("#now")).to_have_text("Take some acorns.")
    for player, count in ((anna, 1), (ben, 3), (anna, 2)):
        player.sees(table.snapshot()["version"]).play({"type": "take", "count": count})
    assert table.snapshot()["view"]["taken"] == [3, 3]

    follow(mum, table.code)
    mum.press("Pause")
    for player in (anna, ben):
        expect(player.page.locator("#now")).to_have_text("The game is paused.")

    follow(mum, "Rewind")
    mum.page.get_by_label("Ben takes 3.").check()
    mum.press("Rewind to before that move")
    for player in (anna, ben):
        expect(player.page.locator("#log")).to_contain_text("mum, an admin, winds the game back.")
    assert (table.snapshot()["status"], table.snapshot()["view"]["taken"]) == ("paused", [1, 0])

    mum.press("Resume")
    expect(ben.page.locator("#now")).to_have_text("Take some acorns.")
    ben.sees(table.snapshot()["version"]).play({"type": "take", "count": 2})
    expect(anna.page.locator("#now")).to_have_text("Take some acorns.")
    expect(mum.page.locator("#log")).to_contain_text("Ben takes 2.")
    assert table.snapshot()["view"]["taken"] == [1, 2]
    assert mum.violations() == []


def test_a_notice_stays_until_it_is_dismissed(server, person, mum):
    table = ApiTable.open(server, "acorns")
    anna = person(PHONE).sit(table, 0)
    notice = anna.page.locator("#notice")
    follow(mum, "Notice")
    mum.page.get_by_label("Your message").fill("Dinner is ready.")
    mum.press("Send to all tables")
    expect(notice).to_be_visible()
    anna.sees(table.play(2)["version"])
    expect(notice).to_be_visible()
    anna.press("OK")
    expect(notice).to_be_hidden()
    anna.page.reload()
    anna.sees(table.snapshot()["version"])
    expect(notice).to_be_hidden()
    mum.page.get_by_label("Your message").fill("It is getting cold.")
    mum.press("Send to all tables")
    expect(notice.get_by_text("It is getting cold.")).to_be_visible()


def test_the_lists_buttons_act_on_what_is_ticked_and_only_the_secrets_page_shows_them(server, mum):
    table = ApiTable.open(server, "acorns")
    mum.visit("/admin/games/table/")
    row = mum.page.get_by_role("row").filter(has_text=table.code)
    row.get_by_role("checkbox").check()
    mum.press("Pause")
    expect(row).to_contain_text("Paused")

    secrets = [f"buried {table.snapshot(seat)['view']['buried'][seat]}" for seat in (0, 1)]
    mum.sit(table, 0).visit(f"/t/{table.code}/watch").sees(table.snapshot()["version"])
    expect(mum.page.locator("#board")).not_to_contain_text("buried")
    mum.visit(f"/admin/games/table/{table.code}/")
    follow(mum, "See the secrets")
    mum.press("Show the secrets, and tell the table")
    for secret in secrets:
        expect(mum.page.locator("#board")).to_contain_text(secret)


def test_on_a_phone_the_list_fits_and_the_language_can_be_switched(server, person):
    table = ApiTable.open(server, "acorns")
    oma = person(PHONE, locale="de-DE").visit(f"/admin/games/table/?q={table.code}")
    oma.page.get_by_label("Benutzername").fill("mum")
    oma.page.get_by_label("Passwort").fill(PASSWORD)
    oma.press("Anmelden")
    expect(oma.page.get_by_role("heading", level=1)).to_have_text("Tische")
    for cell in ("state", "who", "turn", "idle"):
        box = oma.page.locator(f".field-{cell}").bounding_box()
        assert box["x"] + box["width"] <= PHONE["width"]

    oma.press("Français")
    expect(oma.page.locator(".field-state")).to_have_text("En cours")
    expect(oma.page.get_by_role("textbox", name="Rechercher")).to_have_value(table.code)
    expect(oma.visit("/").page.locator("html")).to_have_attribute("lang", "fr")
