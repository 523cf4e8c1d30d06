"""A hint's sentence on a small screen: how long it stays, who hears it, and when it goes."""

from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE
from tests.harness.page_time import take_time_in_hand
from tests.harness.sofa import share

LISTENING = """window.said = [];
speechSynthesis.speak = ({text}) => said.push(text);
if (location.host) localStorage.setItem("read-aloud", "true");"""
WORDS_A_MINUTE = 100


def ask(someone):
    someone.press("Help me")
    expect(someone.page.locator("#board [data-hint]").first).to_be_visible()
    expect(someone.page.locator("#toast")).not_to_be_empty()
    return someone.page.locator("#toast").text_content()


def test_a_reason_is_spoken_stays_for_a_slow_reader_and_goes_with_its_position(server, person):
    table, anna = ApiTable.open(server, "lupos"), person(PHONE)
    anna.context.add_init_script(LISTENING)
    take_time_in_hand(anna)
    toast = anna.sit(table, 0).page.locator("#toast")

    sentence = ask(anna)
    assert sentence == "Draw: the chance of a tile that lets a wolf walk is 9 in 15."
    assert anna.page.evaluate("said.at(-1)") == sentence
    expect(toast).to_be_in_viewport(ratio=1)
    anna.page.clock.fast_forward(60_000 * len(sentence) // 6 // WORDS_A_MINUTE)
    assert toast.text_content() == sentence

    anna.page.locator("#board").dispatch_event("pointerdown")
    assert toast.text_content() == ""

    assert ask(anna) == sentence
    anna.sees(ok(table.move(0, {"type": "draw"}))["version"])
    assert toast.text_content() != sentence


def test_a_reason_that_names_a_card_is_not_spoken_and_goes_behind_the_curtain(server, person):
    table = ApiTable.open(server, "lonewolves", options={"first_lead": "first_seat"})
    sofa = person(PHONE)
    sofa.context.add_init_script(LISTENING)
    share(sofa, table, "lonewolves").lift_curtain("Anna")

    sentence = ask(sofa)
    assert any(suit in sentence for suit in ("Woods", "River", "Peaks", "Canyon", "Tundra"))
    expect(sofa.page.locator("#toast")).to_be_in_viewport(ratio=1)

    sofa.menu("Show this seat", of="Ben")
    expect(sofa.page.locator("#curtain")).to_contain_text("Pass the device to Ben.")
    assert sentence not in sofa.page.locator("body").text_content()
    said = sofa.page.evaluate("said")
    assert said
    assert sentence not in " ".join(said)
