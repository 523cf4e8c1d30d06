from random import Random

import pytest
from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, play_by_tapping
from tests.harness.server import PATIENCE

ANNA_LEADS = {"first_lead": "first_seat"}


@pytest.fixture
def table(server):
    return ApiTable.open(server, "lonewolves", options=ANNA_LEADS)


def at_random(seed):
    rng = Random(seed)
    return lambda now: rng.choice(now["legal"])


@pytest.mark.long
def test_a_phone_and_a_laptop_play_a_whole_game_by_tapping(table, person):
    people = {0: person(PHONE).sit(table, 0), 1: person(LAPTOP).sit(table, 1)}
    phone = people[0].page
    assert not phone.evaluate("isSecureContext")

    play_by_tapping(table, people, at_random(1), moves=30)
    assert people[0].sees(table.snapshot()["version"]).violations() == []
    end = play_by_tapping(table, people, at_random(2))

    assert (end["status"], len(end["view"]["land"]["wolves"])) == ("finished", 26)
    for seat, player in people.items():
        scores = end["outcome"]["scores"]
        totals = player.page.locator(".lw-result tfoot td")
        expect(totals).to_have_text([str(scores[seat]), str(scores[1 - seat])])
        expect(player.page.get_by_role("button", name="Rematch").first).to_be_visible()
    assert people[0].violations() == []


def test_everything_on_a_phone_fits_and_is_large_enough_for_a_finger(table, person):
    page = person(PHONE).sit(table, 0).page
    boxes = page.locator("#board [role=button]").evaluate_all(
        "things => things.map((thing) => thing.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == 13 + 5 + 15 + 3
    for box in boxes:
        assert min(box["width"], box["height"]) >= 43.5
        assert 0 <= box["left"] < box["right"] <= PHONE["width"]
        assert box["bottom"] <= PHONE["height"]


def test_on_a_sideways_phone_the_fullest_hand_is_one_row_below_the_scars(table, person):
    while (now := table.next_turn())["legal"][0]["type"] == "play_card":
        ok(table.move(now["seat"], now["legal"][0]))
    page = person({"width": 844, "height": 390}).sit(table, now["seat"]).page
    tray = page.locator(".lw-tray").bounding_box()
    cards = [card.bounding_box() for card in page.locator("#lw-near > svg").all()]
    assert len(cards) > 7
    (top,) = {card["y"] for card in cards}
    assert tray["y"] + tray["height"] <= top <= 390 - cards[0]["height"]
    assert cards[-1]["x"] + cards[-1]["width"] <= 844


def test_a_card_of_the_wrong_suit_says_why_it_stays_in_the_hand(table, person):
    hands = [table.snapshot(seat)["view"]["hands"][seat] for seat in (0, 1)]
    suits = {card // 10 for card in hands[1]}
    led = next(card for card in hands[0] if card // 10 in suits and card % 10 != 3)
    ok(table.move(0, {"type": "play_card", "card": led, "territory": 0}))
    ben = person(PHONE).sit(table, 1)

    wrong = next(card for card in hands[1] if card // 10 != led // 10)
    ben.tap(ben.page.locator(f"#h{wrong}"))
    expect(ben.page.locator("#toast")).to_contain_text("you must play that suit")

    ben.tap(ben.page.locator(".lw-heart").first)
    expect(ben.page.locator("#toast")).to_contain_text("Room for 5 cards.")


def test_both_cards_of_a_trick_are_held_up_and_the_loser_turns_over(table, person):
    watcher = person(LAPTOP, motion=True).sit(table)
    watcher.page.evaluate(
        """() => new MutationObserver(() => {
          const uses = [...document.querySelectorAll(".lw-stage use")];
          if (uses.length) (window.heldUp ??= []).push(uses.map((use) => use.getAttribute("href")));
        }).observe(document.body, {subtree: true, childList: true, attributeFilter: ["href"]})"""
    )
    while not any(wolf["lone"] for wolf in table.snapshot()["view"]["land"]["wolves"]):
        table.play(1)
        watcher.sees(table.snapshot()["version"])

    wolves = sorted(table.snapshot()["view"]["land"]["wolves"], key=lambda wolf: wolf["lone"])
    winner, loser = (f"#lw-card-{wolf['card']}" for wolf in wolves)
    held = watcher.page.evaluate("heldUp")
    assert (held[0], held[-1]) == ([winner, loser], [winner, "#lw-lone-wolf"])
    expect(watcher.page.locator(".lw-stage")).to_have_count(0)


@pytest.mark.long
def test_the_end_leads_to_a_review_that_shows_each_moment_on_the_board(table, person):
    table.play()
    anna = person(PHONE).sit(table, 0)
    anna.page.get_by_role("link", name="Review").click()
    anna.page.get_by_role("link", name="Moment 3").click(timeout=PATIENCE * 1000)
    expect(anna.page.locator("[aria-current=page]")).to_have_text("3")
    moment = ok(table.get("review", 0))["moments"][2]
    expect(anna.page.locator("#told")).to_contain_text(moment["why"])
    expect(anna.page.locator(".flag-over").first).to_have_text("You played")
    marked = anna.page.locator("#board [data-hint]").evaluate_all(
        "all => Object.assign({}, ...all.map(({dataset: d}) => JSON.parse(d.pick ?? d.play)))"
    )
    assert marked == moment["better"]
    expect(anna.page.locator("#chances .moment")).to_have_count(3)
    assert anna.violations() == []

    stranger = person()
    assert stranger.page.goto(anna.page.url).status == 403
