"""How long a page shows things. The times are those that it asks for, and not measured."""

import pytest

from tests.harness.api import ApiTable, ok

ASKED_FOR = """window.asked = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  asked.push([this.getAttribute("class"), timing.duration]);
  return animate.call(this, frames, {...timing, duration: timing.duration / 10});
};"""


def watcher_of(table, person):
    watcher = person(motion=True)
    watcher.context.add_init_script(ASKED_FOR)
    return watcher.sit(table)


@pytest.mark.parametrize(("pace", "ms"), [("slow", 1520), ("normal", 950), ("quick", 570)])
def test_the_pace_sets_how_long_a_die_tumbles(server, person, pace, ms):
    table = ApiTable.open(server, "wowars")
    table.play(2)
    watcher = watcher_of(table, person)
    ok(table.post("house", 0, {"pace": pace}))
    watcher.sees(table.play(1)["version"])
    assert dict(watcher.page.evaluate("asked"))["cube"] == pytest.approx(ms)


def test_a_page_that_is_behind_hurries_but_not_through_the_end_of_a_round(server, person):
    table = ApiTable.open(server, "wowars")
    table.play(16)
    watcher = watcher_of(table, person)
    watcher.sees(table.play(24)["version"])
    asked = watcher.page.evaluate("asked")
    assert ["cube", 0] in asked
    legs = [ms for thing, ms in asked if thing == "trail"]
    assert (len(legs), min(legs)) == (9, 340)
