"""Below the floor there is one plain sentence, and for a TV a plain page."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_settings import GAMES, picture
from tests.engines.player import changed_pixels
from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE

SMALL_TV = {"width": 1280, "height": 720}


def old(person):
    person.context.add_init_script("delete HTMLScriptElement.supports")
    return person


def test_an_old_browser_gets_one_sentence_in_its_language(server, person):
    oma = old(person(PHONE, locale="de-DE"))
    for path in ("/", f"/t/{ApiTable.open(server, 'acorns').code}"):
        assert oma.visit(path).page.locator("body").inner_text().strip() == (
            "Dieser Browser ist zu alt für Kitchen Table, "
            "das Safari 16.4, Chrome 108, Firefox 121 oder einen neueren braucht."
        )
    expect(person(PHONE).visit("/").page.locator("#too-old")).to_be_hidden()


def test_an_old_tv_follows_a_table_from_its_lobby_to_the_rematch(server, person):
    table, tv = ApiTable.open(server, "acorns", start=False), old(person(SMALL_TV))
    tv.page.goto(f"{tv.base}/t/{table.code}/tv", wait_until="commit")
    tv.page.wait_for_url("**/tv?plain")
    expect(tv.page.locator("#lobby-invite .qr")).to_be_visible()
    ok(table.post("start", 0))
    table.play()
    expect(tv.page.locator("#verdict")).to_contain_text("wins!")
    expect(tv.page.locator("#log")).to_contain_text("Anna takes")
    person(PHONE).sit(table, 0).press("Rematch")
    tv.page.wait_for_url(lambda url: table.code not in url and url.endswith("/tv?plain"))


@pytest.mark.parametrize("slug", GAMES)
def test_the_plain_page_shows_a_board_as_the_full_one_does(server, person, slug):
    table, tv, boards = ApiTable.open(server, slug), person(SMALL_TV), []
    version = table.play(6)["version"]
    for page in ("watch", "tv?plain"):
        tv.visit(f"/t/{table.code}/{page}").sees(version)
        boards.append(picture(tv, "#board"))
    assert boards[0].size == boards[1].size
    assert changed_pixels(*boards) < 0.02 * boards[0].width * boards[0].height


def test_an_old_tv_is_told_what_is_gone_and_not_that_it_is_old(server, person):
    tv = old(person(SMALL_TV))
    for path in ("t/%s/tv", "t/%s/tv?plain", "t/%s/watch?plain", "party/%s/tv", "tournament/%s/tv"):
        assert tv.page.goto(f"{tv.base}/{path % 'BCDFGH'}").status == 404
        expect(tv.page.get_by_role("heading", name="with that code")).to_be_visible()
