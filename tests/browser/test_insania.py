from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from insania.actions import AnyAction
from insania.game import GAME
from insania.state import View
from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, play_by_tapping

BY_TAPPING = {"bid", "enrol", "go", "attack", "besiege"}


def advice(now, level):
    view, legal = msgspec.convert(
        (now["view"], now["legal"]), tuple[View, list[AnyAction]], str_keys=True
    )
    return now["legal"][legal.index(GAME.bot(level)(view, legal, Random(now["version"])))]


class Advisor:
    """Chooses by the rules of thumb, but shuns no fight, and remembers what it has chosen."""

    def __init__(self):
        self.chosen = set()

    def __call__(self, now):
        attacks = [action for action in now["legal"] if action["type"] == "attack"]
        action = attacks[0] if attacks else self.ask(now, "sharp_1_0")
        self.chosen.add(action["type"])
        return action

    def ask(self, now, level):
        """The Father stays hidden until all has been tapped, since his death ends the game."""
        action = advice(now, level)
        if action["type"] in ("accuse", "reveal") and not self.chosen >= BY_TAPPING:
            return next(each for each in now["legal"] if each["type"] not in ("accuse", "reveal"))
        return action


@pytest.fixture
def table(server):
    return ApiTable.open(server, "insania", options={"plague": False})


def bid(support):
    return {"type": "bid", "support": support}


@pytest.mark.long
@pytest.mark.parametrize("seat", [0, 1], ids=["faithful", "heretics"])
def test_a_whole_game_is_played_on_a_phone_by_touching_the_board_alone(server, person, seat):
    anna, advisor = person(PHONE, strict=True), Advisor()
    # The dice are real, so a rare game ends before the side has done everything.
    for _ in range(6):
        table = ApiTable.open(server, "insania")
        anna.sit(table, seat)
        while now := table.next_turn():
            if now["seat"] == seat:
                play_by_tapping(table, {seat: anna}, advisor, moves=1)
            else:
                ok(table.move(now["seat"], advisor.ask(now, "random")))
        if advisor.chosen >= BY_TAPPING:
            break
    assert advisor.chosen >= BY_TAPPING
    end = table.snapshot()
    anna.sees(end["version"])
    expect(anna.page.locator(".in-result")).to_contain_text(f"turn {end['view']['world']['turn']}")
    assert anna.violations() == []


def test_two_bids_in_the_same_instant_both_count(table):
    version = table.snapshot()["version"]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda seat: table.move(seat, bid(seat + 2), version=version), (0, 1))
        assert [answer.status_code for answer in answers] == [200, 200]
    assert table.snapshot()["view"]["world"]["last_bids"] == {"faithful": 2, "heretics": 3}


def test_a_bid_shows_nowhere_until_both_are_in(table, person):
    anna, ben = person(PHONE).sit(table, 0), person(PHONE).sit(table, 1)
    anna.play(bid(5))
    expect(anna.page.locator(".in-dock")).to_contain_text("secret bid: 5")
    expect(ben.page.locator("#log")).to_contain_text("The Faithful have made their bid.")
    assert "secret bid: " not in ben.page.content()
    for seat in (1, None):
        assert table.snapshot(seat)["view"]["bids"] == {}
        assert table.log(seat)[-1]["events"] == [
            {"type": "bid_placed", "audience": None, "side": "faithful"}
        ]
    ben.play(bid(2))
    for player in (anna, ben):
        expect(player.page.locator("#log")).to_contain_text("The Faithful bid 5, the Heretics 2.")


@pytest.mark.long
def test_a_first_turn_is_played_by_keyboard_on_one_side_and_acted_out_on_the_other(table, person):
    people = {0: person(LAPTOP).sit(table, 0), 1: person(LAPTOP).sit(table, 1)}
    watcher, advisor = person(PHONE, motion=True).sit(table), Advisor()
    ok(table.move(0, bid(1)))
    ok(table.move(1, bid(0)))
    expect(watcher.page.locator("#in-show")).to_contain_text("Dominant")
    while table.snapshot()["view"]["world"]["turn"] == 1:
        play_by_tapping(table, people, advisor, moves=1, keyboard=True)
    assert advisor.chosen >= {"take_ally", "go", "besiege", "enrol", "stay"}
    expect(watcher.page.locator(".in-strip")).to_contain_text("Turn 2/12")
    expect(watcher.page.locator("#board :is([data-pick], [data-play])")).to_have_count(0)


def test_the_rules_page_shows_every_card_and_passes_axe(person):
    reader = person(PHONE).visit("/rules/insania")
    expect(reader.page.locator("article .in-card:is(.faithful, .heretics)")).to_have_count(14)
    assert reader.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert reader.violations() == []
