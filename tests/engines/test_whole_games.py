"""In each engine, each game is finished by touch, and its marks can be seen on the way."""

from itertools import combinations
from random import Random

import pytest

from tests.engines.player import SIDEWAYS, UPRIGHT, Player, changed_pixels
from tests.harness.api import ApiTable
from tests.harness.server import eventually

pytestmark = [pytest.mark.engines, pytest.mark.browser, pytest.mark.long]

# The other seat, and the options that make the game shortest.
GAMES = {
    "lonewolves": ("random", {}),
    "lupos": ("random", {}),
    "insania": ("gentle", {"plague": False}),
    "gulogulo": ("sharp", {"faster": True}),
    "wowars": ("random", {}),
}
DONE = {"type": "done"}
# As much as a ring one pixel wide around a piece 15 pixels across.
PLAIN_TO_SEE = 45

MARK = """(marks) => {
  for (const mark of ["lit", "picked", "hint"]) {
    thing.toggleAttribute(`data-${mark}`, marks.includes(mark));
  }
  const {left, top, right, bottom} = thing.getBoundingClientRect();
  return [left - 12, top - 12, right + 12, bottom + 12].map(Math.round);
}"""
# A camera follows the marks, unless the board is busy.
HOLD_STILL = "(yes) => void document.getElementById('board').toggleAttribute('data-busy', yes)"


class Looks:
    """Compares a thing of each kind, as it is about to be tapped, with and without each mark."""

    def __init__(self, player):
        self.player, self.compared, self.alike = player, {}, []

    def __call__(self, aim):
        """Whether it has touched the marks."""
        if aim["kind"] in self.compared or not aim["isInSight"]:
            return False
        self.player.run(HOLD_STILL, aim["hasCamera"])
        self.player.run("() => document.getElementById('toast').replaceChildren()")
        around = self.player.run(MARK, ["lit"])
        states = {"plain": [], "hinted": ["lit", "hint"]}
        states |= {"picked": ["lit", "picked"]} if aim["canBePicked"] else {}
        pictures = {}
        for state, marks in (states | {"lit": ["lit"]}).items():
            self.player.run(MARK, marks)
            pictures[state] = self.player.engine.picture().crop(around)
        assert not aim["hasCamera"] or self.player.run(MARK, ["lit"]) == around, "it has moved"
        self.player.run(HOLD_STILL, False)
        self.compared[aim["kind"]] = set(pictures)
        for one, other in combinations(pictures, 2):
            if (pixels := changed_pixels(pictures[one], pictures[other])) < PLAIN_TO_SEE:
                self.alike.append(f"{aim['kind']}: {one} and {other} differ by {pixels} pixels")
        return True


def pull_the_egg(player, table):
    player.until("document.querySelector('.steering:not([hidden])')")
    version = table.snapshot()["version"]
    player.engine.stroke([(300, y) for y in range(600, 130, -10)], pause=30)
    assert player.run("() => !document.querySelector('#stage[data-untouched]')")
    eventually(lambda: table.snapshot()["version"] > version)


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_is_finished_by_touch_and_every_mark_can_be_seen(engine, server, slug):
    bot, options = GAMES[slug]
    table = ApiTable.open(server, slug, ("person", bot), options)
    player, rng = Player(engine, server).sit(table, 0), Random(1)
    engine.resize(*SIDEWAYS)
    player.until("document.getElementById('board').offsetHeight === innerHeight")
    engine.resize(*UPRIGHT)
    looks = Looks(player)
    while now := table.next_turn():
        in_a_hurry = now["version"] > 40 and DONE in now["legal"]
        action = DONE if in_a_hurry else rng.choice(now["legal"])
        player.sees(now["version"]).play(action, looks)
        player.sees(now["version"] + 1)
        if action["type"] == "steal":
            pull_the_egg(player, table)

    end = table.snapshot()
    assert end["status"] == "finished"
    player.sees(end["version"]).until("document.querySelector('#verdict')?.offsetHeight")
    seen = player.run("() => seen")
    assert seen["errors"] == []
    assert seen["touches"] >= seen["clicks"] > 0
    assert {"plain", "lit", "picked", "hinted"} in looks.compared.values()
    assert not looks.alike, "\n".join(looks.alike)
