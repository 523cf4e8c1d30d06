"""No page has a violation that axe can find, or scrolls sideways, on a phone or a laptop."""

import pytest

from games import catalog
from tests.harness.api import ApiTable
from tests.harness.browser import LAPTOP, PHONE


def faults(person):
    found = []
    for size in (PHONE, LAPTOP):
        person.page.set_viewport_size(size)
        found += person.violations()
        if person.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append(("scrolls sideways", size))
    return found


@pytest.mark.long
def test_home_lobby_menu_and_end(server, person):
    table = ApiTable.open(server, "gulogulo", ["person", "gentle"], start=False)
    anna = person().sit(table, 0)
    for folded in "Somebody else on this device", "Choose a bot", "More ways to sit down":
        anna.page.get_by_text(folded).click()
    assert faults(anna) == []
    assert faults(anna.visit("/")) == []
    assert faults(person().sit(table)) == []
    assert faults(anna.visit(f"/t/{table.code}/tv")) == []

    finished = ApiTable.open(server, "acorns")
    finished.play()
    assert faults(anna.sit(finished, 0)) == []
    anna.press("Menu")
    assert faults(anna) == []


@pytest.mark.parametrize("slug", [slug for slug in catalog.installed() if slug != "acorns"])
def test_board_tv_and_rules(server, person, slug):
    table = ApiTable.open(server, slug)
    table.play(6)
    player = person().sit(table, table.next_turn()["seat"])
    assert faults(player) == []
    assert faults(player.visit(f"/t/{table.code}/tv").sees(1)) == []
    assert faults(player.visit(f"/rules/{slug}")) == []
