"""The features of a game night in the browser, mostly on the tests' own sixth game."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable, error_of, ok
from tests.harness.browser import PHONE, TV

TAKE_ONE = {"type": "take", "count": 1}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "acorns")


def test_pass_and_play_keeps_the_next_secret_out_of_the_page(server, person):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    sofa = person(PHONE).sit(table, 0)
    sofa.page.get_by_text("Somebody else on this device").click()
    sofa.page.get_by_label("What is your name?").fill("Ben")
    sofa.press("Add", exact=True)
    sofa.press("Start the game")
    for name in ("Anna", "Ben"):
        expect(sofa.page.locator("#curtain")).to_contain_text(f"Pass the device to {name}.")
        assert "buried" not in sofa.page.locator("main").inner_html()
        sofa.press(f"I am {name}")
        expect(sofa.page.locator(".buried")).to_contain_text(f"{name} buried")
        sofa.play(TAKE_ONE)


def test_the_tv_shows_the_code_then_the_public_board_and_follows_the_party(server, person, device):
    table = ApiTable.open(server, "acorns", start=False)
    tv = person(TV).visit(f"/t/{table.code}/tv")
    tv.until("document.querySelector('img.qr').naturalWidth")
    ok(table.post("start", 0))
    tv.sees(table.play(1)["version"])
    expect(tv.page.get_by_role("img", name=re.compile(r"1\d acorns"))).to_be_visible()
    # The one button that a TV may ever need asks for the tap that allows sound.
    assert tv.page.locator("button:not(#wake-sound[hidden]), input").count() == 0
    assert tv.page.locator(".buried, [data-lit]").count() == 0
    table.play()
    following = device(table, [0]).do("go_on", game="lupos")["go_to"]
    expect(tv.page).to_have_url(f"{tv.base}{following}/tv")


def test_help_me_marks_sharps_move_until_hints_are_switched_off(table, person):
    anna = person(PHONE).sit(table, 0)
    anna.press("Help me")
    expect(anna.page.locator("#board [data-hint]")).to_have_text("Take 1")
    anna.menu("Hints", as_host=True)
    expect(anna.page.locator("#prompt .help")).to_have_count(0)


def test_a_take_back_is_free_at_first_and_needs_a_yes_later(table, person):
    anna, ben = person(PHONE).sit(table, 0), person().sit(table, 1)
    anna.play(TAKE_ONE)
    anna.menu("Take my move back")
    expect(anna.page.locator("#now")).to_have_text("Take some acorns.")
    anna.sees(table.play(2)["version"]).menu("Take my move back")
    expect(anna.page.locator("#banner")).to_contain_text("Waiting for Ben to agree.")
    ben.press("Yes")
    expect(anna.page.get_by_role("img", name="14 acorns")).to_be_visible()
    expect(ben.page.locator("#log").get_by_text("Anna takes a move back.")).to_have_count(2)


def test_a_player_steps_out_the_host_pauses_and_somebody_resigns(table, person):
    anna, ben = person().sit(table, 0), person(PHONE).sit(table, 1)
    ben.menu("Let a bot play for me")
    anna.play(TAKE_ONE)
    expect(anna.page.locator("#log")).to_contain_text("Ben takes")
    ben.press("I am back")
    anna.menu("Pause", as_host=True)
    expect(ben.page.locator("#now")).to_have_text("The game is paused.")
    anna.press("Go on")
    ben.menu("Resign")
    ben.press("Yes")
    expect(ben.page.locator("#verdict")).to_have_text("Anna wins!")


def test_the_clock_counts_down_and_a_bot_makes_the_move(table, person, device):
    anna = person().sit(table, 0)
    anna.menu("5 min", as_host=True)
    expect(anna.page.get_by_role("timer")).to_have_text(re.compile(r"^2\d\d$"))
    device(table, [0]).do("set_house_rules", values={"clock": 1})
    expect(anna.page.locator("#log")).to_contain_text("Time is up, so a bot moves for Anna.")


def test_a_seat_moves_by_its_link_and_when_that_is_lost_by_asking(table, person):
    anna, phone, tablet = person().sit(table, 0), person(PHONE).sit(table, 1), person()
    phone.menu("Move to another device")
    expect(phone.page.locator("#link-dialog .qr svg")).to_be_visible()
    tablet.page.goto(phone.page.locator("#link-dialog input").input_value())
    expect(tablet.page.locator(".buried")).to_contain_text("Ben buried")
    phone.page.close()
    tablet.page.close()

    borrowed = person(PHONE).sit(table)
    borrowed.press("Are you Ben?")
    anna.press("Yes")
    expect(borrowed.page.locator(".buried")).to_contain_text("Ben buried")
    assert error_of(table.get("", 1)) == (401, "unknown_token")


def test_chat_and_reactions_reach_the_others_as_text(table, person):
    anna, ben = person().sit(table, 0), person(PHONE).sit(table, 1)
    anna.page.get_by_label("Your message").fill("<i>hi</i>")
    anna.press("Send")
    expect(ben.page.locator("#toast")).to_contain_text("<i>hi</i>")
    expect(anna.page.get_by_label("Your message")).to_have_value("")
    ben.press("Chat and moves")
    ben.press("Well played!")
    expect(anna.page.locator("#chat-lines")).to_contain_text("Ben Well played!")
    anna.menu("Typed chat (otherwise pictures only)", as_host=True)
    expect(ben.page.get_by_label("Your message")).to_have_count(0)


def test_the_replay_steps_and_slides_with_all_secrets_and_downloads(table, person):
    table.play()
    guest = person(PHONE).sit(table)
    guest.page.get_by_role("link", name="Replay").click()
    guest.until("document.body.dataset.moment === '0'")
    expect(guest.page.locator(".buried")).to_have_count(2)
    guest.press("One move on")
    expect(guest.page.locator("#told")).to_contain_text("Anna takes")
    guest.page.get_by_role("slider").press("End")
    expect(guest.page.get_by_role("img", name="0 acorns", exact=True)).to_be_visible()
    with guest.page.expect_download() as download:
        guest.page.get_by_role("link", name="Download the game").click()
    assert json.loads(download.value.path().read_text()) == ok(table.get("replay"))


def test_read_aloud_speaks_moves_and_the_prompt_and_a_secret_only_when_asked(table, person):
    ben = person(PHONE)
    ben.context.add_init_script("said = []; speechSynthesis.speak = ({text}) => said.push(text)")
    ben.sit(table, 1).menu("Read aloud")
    ben.page.keyboard.press("Escape")
    ben.sees(ok(table.move(0, TAKE_ONE))["version"])
    unlocking, *said = ben.page.evaluate("said")
    assert (unlocking, said) == ("", ["Anna is choosing.", "Anna takes 1. Take some acorns."])
    ben.press("Read my secrets to me")
    assert ben.page.evaluate("said.at(-1)").startswith("You have buried")


def test_the_party_goes_on_to_a_game_that_fits_with_a_tally(server, person):
    table = ApiTable.open(server, "acorns", ["person", "person", "gentle"])
    winners = table.play()["outcome"]["winners"]
    anna, ben = person().sit(table, 0), person(PHONE).sit(table, 1)
    expect(anna.page.locator(".tally strong")).to_have_text(
        [str(int(s in winners)) for s in range(3)]
    )
    assert anna.page.get_by_role("button", name="Lone Wolves").count() == 0
    anna.press("Lupos")
    ben.page.get_by_role("link", name="Come along").click()
    expect(ben.page.locator(".chairs li").nth(1)).to_contain_text("on this device")
    expect(ben.page.locator(".chairs li")).to_have_count(3)
