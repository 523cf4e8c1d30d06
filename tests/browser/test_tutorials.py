"""Learning a game by following the hand."""

import re

import pytest
from playwright.sync_api import expect

from games import catalog
from games.engine.course import Course
from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE
from tests.harness.learner import follow_the_hand, follow_the_hand_once

COURSES = {
    f"{slug}/{tutorial.key}".rstrip("/"): Course(config.game, tutorial)
    for slug, config in catalog.installed().items()
    for tutorial in config.tutorials
}
LISTEN = """window.heard = [];
speechSynthesis.speak = (utterance) => { heard.push(utterance.text); utterance.onstart(); }"""


def learner_with_ears(person, **options):
    learner = person(PHONE, **options)
    learner.context.add_init_script(LISTEN)
    return learner


@pytest.mark.parametrize("address", COURSES)
@pytest.mark.long
def test_the_hand_alone_leads_through_a_tutorial_and_into_a_real_game(server, person, address):
    course, child = COURSES[address], learner_with_ears(person).visit(f"/learn/{address}")
    ringed = set()

    def note_rings():
        assert child.page.locator(".sign-over.tap-again:visible, #stage .hint:visible").count() == 0
        ringed.add(child.page.evaluate("rings.children.length && document.body.dataset.lesson"))

    follow_the_hand(child, each_time=note_rings)
    assert {lesson.text for lesson in course.lessons} <= set(child.page.evaluate("heard"))
    assert ringed - {0} == {str(n) for n, lesson in enumerate(course.lessons) if lesson.look}

    follow_the_hand_once(child)
    expect(child.page).to_have_url(re.compile("/t/"))
    table = ApiTable(server.url, child.page.url.rpartition("/")[2]).snapshot()
    assert (table["game"], table["status"]) == (address.partition("/")[0], "playing")
    bots = [seat["bot"] for seat in table["seats"]]
    assert bots == [None if seat == course.tutorial.seat else "gentle" for seat in (0, 1)]


def test_a_wrong_move_gets_a_spoken_answer_and_a_reload_keeps_the_lesson(person):
    child = learner_with_ears(person, locale="de-DE").visit("/learn/acorns")
    follow_the_hand(child, until="[data-lesson='1'] #board:not([data-busy])")
    child.press("Nimm 3")
    kindly = "In einem echten Spiel geht das auch. Folge jetzt erst mal der Hand."
    expect(child.page.locator("#toast")).to_have_text(kindly)
    assert child.page.evaluate("heard.at(-1)") == kindly

    child.page.reload()
    expect(child.page.locator("#now")).to_have_text("Nimm zwei Eicheln.")
    assert child.violations() == []
    follow_the_hand(child)
    child.press("Noch einmal", exact=True)
    expect(child.page.locator("#now")).to_have_text("Die letzte Eichel in diesem Haufen ist faul.")


def test_whoever_learns_in_the_lobby_stays_present_and_is_led_back_at_the_start(server, person):
    table = ApiTable.open(server, "acorns", start=False)
    host = person().sit(table, 0)
    child = learner_with_ears(person).sit(table, 1)
    child.page.locator("#lobby-learn").get_by_role("link", name="Show me how").tap()
    expect(child.page.locator("#now")).to_contain_text("rotten")
    follow_the_hand(child, until="[data-lesson='1']")
    expect(host.page.locator(".chairs")).not_to_contain_text("not here")

    ok(table.post("start", 0))
    expect(child.page.locator("#called")).to_contain_text("Your game begins!")
    assert child.page.evaluate("heard.at(-1)") == "Your game begins! Back to the table."
    expect(child.page).to_have_url(f"{child.base}/t/{table.code}")
    expect(child.page.locator("body")).to_have_attribute("data-seat", "1")
    expect(child.page.get_by_role("dialog")).to_contain_text("This is the real game.")
    child.press("Let’s play")

    child.press("Menu")
    child.page.locator("#menu-dialog").get_by_role("link", name="Show me how").tap()
    expect(child.page.locator("#now")).to_contain_text("rotten")
    host.sees(table.snapshot()["version"]).play({"type": "take", "count": 1})
    expect(child.page.locator("#way-out[data-awaited]")).to_contain_text("Exit")
