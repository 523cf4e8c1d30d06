"""From the home page to the rematch, with nothing but the browser."""

import re

from playwright.sync_api import expect

from tests.harness.api import ApiTable
from tests.harness.browser import LAPTOP, PHONE


def prompt(person):
    return person.page.locator("#now")


def test_friends_meet_by_link_play_and_ask_for_a_rematch(person):
    anna, zoe = person(LAPTOP, intro=True).visit("/"), person(PHONE)
    anna.page.get_by_role("link", name="Play Acorns").click()
    anna.page.get_by_label("What is your name?").fill(" ")
    anna.press("Open a table")
    expect(anna.page.get_by_role("alert")).to_have_text("Please type a name.")
    anna.page.get_by_label("What is your name?").fill("李明")
    anna.press("Open a table")

    zoe.page.goto(anna.page.get_by_label("Invite link").input_value())
    assert not zoe.page.evaluate("isSecureContext")
    zoe.page.get_by_label("What is your name?").fill("<b>Zoë</b>")
    zoe.press("Sit down")
    expect(prompt(zoe)).to_have_text("Waiting for 李明 to start.")
    anna.press("Start the game")
    for button in ("Next", "Next", "Let’s play"):
        anna.press(button)
    expect(anna.page).to_have_title(re.compile("^Your turn!"))

    for player, count in [(anna, 3), (zoe, 3), (anna, 3), (zoe, 3), (anna, 2)]:
        expect(prompt(player)).to_have_text("Take some acorns.")
        player.play({"type": "take", "count": count})
    expect(anna.page.locator("#verdict")).to_have_text("<b>Zoë</b> wins!")
    expect(anna.page.locator("#log")).to_contain_text("<b>Zoë</b> takes 3.")
    assert anna.page.locator("b").count() == 0

    zoe.press("Rematch")
    anna.page.get_by_role("link", name="Come along").click()
    expect(prompt(zoe)).to_have_text("Take some acorns.")
    expect(prompt(anna)).to_have_text("<b>Zoë</b> is choosing.")


def test_a_code_is_typed_on_the_home_page(server, person):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    ben = person(PHONE).visit("/")
    ben.page.get_by_label("Got a code or a link?").fill("nonsense")
    ben.press("Join")
    alert = ben.page.get_by_role("alert").filter(has_text=re.compile("."))
    expect(alert).to_have_text("There is no table with that code.")
    ben.page.get_by_label("Got a code or a link?").fill(table.code.lower())
    ben.press("Join")
    expect(prompt(ben)).to_have_text("Anna invites you to play.")


def test_the_browsers_language_is_used_and_can_be_switched(server, person):
    oma = person(PHONE, locale="de-DE").sit(ApiTable.open(server, "acorns"), 0)
    oma.press("Menü")
    oma.press("Français")
    expect(oma.page.get_by_role("button", name="Aide-moi")).to_be_visible()
    expect(oma.page.locator("#log")).to_contain_text("La partie commence.")
