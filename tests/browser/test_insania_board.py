"""Insania Lupina's sheets, routes and reports, each from a position that calls for it."""

import pytest
from playwright.sync_api import expect

from insania.components import FAITHFUL, HERETICS, Ally, Influence, Item, Token
from insania.state import Epidemic
from tests.harness.api import ApiTable, ok
from tests.harness.browser import LAPTOP, PHONE, SIDEWAYS
from tests.harness.camera import WAY_TO
from tests.insania.positions import Position, at
from tests.insania.tables import table_at

SIDEWAYS_SCROLLERS = """() => [...document.querySelectorAll("html, #board *")]
  .filter((it) => /auto|scroll/.test(getComputedStyle(it).overflowX) || it.localName === "html")
  .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className)"""
BROKEN_WORDS = """(names) => names.filter((name) => {
  const range = document.createRange();
  range.selectNodeContents(name);
  return range.getClientRects().length > name.textContent.split(" ").length;
}).map((name) => name.textContent)"""


@pytest.fixture
def sit(server, person):
    def at_a_table(game, seat=0, size=PHONE, **options):
        table = table_at(server, game.state)
        return table, person(size, strict=True, has_touch=True, **options).sit(table, seat)

    return at_a_table


def tap(someone, selector):
    someone.tap(someone.page.locator(selector).first.element_handle())


def stack(place):
    return f'.figures > [data-at="{at(place)}"]'


def costs(someone):
    rings = someone.page.locator("#in-steps [data-lit]")
    return set(rings.evaluate_all("all => all.map((ring) => ring.getAttribute('aria-label'))"))


def test_a_city_opens_and_its_crowd_marches_together_with_the_costs_shown_first(sit):
    game = Position("knight soldier peasant @ Reims").owning(FAITHFUL, "Reims")
    game["knight"].wounds, game["knight"].items = 1, (Item.SWORD,)
    game.state.traps, game.world.traps_set = frozenset({at("Reims")}), 1
    table, anna = sit(game.during("actions"))

    tap(anna, stack("Reims"))
    sheet = anna.page.locator(".in-sheet.open")
    expect(sheet).to_contain_text("Resistance 13 = Population 3 + held 1 + defenders 9")
    tiles = sheet.locator(".in-figure")
    assert [
        label.replace("\xa0", " ")
        for label in tiles.evaluate_all("all => all.map((tile) => tile.getAttribute('aria-label'))")
    ][:2] == ["All 3: Reims", "Knight: Actions left 4, Combat 5, Health 3, Value 5, Sword"]
    expect(tiles.last).to_have_text("Wolf trap")
    assert (
        min(min(tile.bounding_box()[way] for way in ("width", "height")) for tile in tiles.all())
        >= 44
    )
    assert costs(anna) == {"Paris–Reims: 1", "Paris: 2", "Reims–Dijon 1: 1", "Reims–Dijon 2: 2"}
    expect(anna.page.locator("#in-costs text")).to_have_count(4)
    assert anna.violations() == []

    version = table.snapshot()["version"]
    tap(anna, "#in-steps [aria-label='Paris: 2']")
    anna.sees(version + 1)
    assert {figure["at"] for figure in table.snapshot()["view"]["world"]["figures"].values()} == {0}
    expect(anna.page.locator("#in-costs text, .in-sheet.open")).to_have_count(0)


def test_an_enemy_shows_its_reach_and_the_father_what_his_wounds_leave(sit):
    game = Position("knight @ Rouen; father @ Reims")
    game["father"].wounds = 5
    _table, anna = sit(game.during("actions"), size=LAPTOP)
    tap(anna, stack("Reims"))
    # Rest leaves him four wounds: two Actions, and no limp.
    expect(anna.page.locator(".in-reach circle:not(.bought)")).to_have_count(4)
    expect(anna.page.locator(".in-reach circle.bought").first).to_be_attached()
    tap(anna, ".in-ledger [data-card=father]")
    expect(anna.page.locator("#in-note li").nth(1)).to_have_text("3 5 Combat")
    expect(anna.page.locator("#in-note li s")).to_have_text(["4", "5", "10", "6"])


def test_a_hint_at_one_of_a_crowd_opens_its_sheet(sit):
    _table, anna = sit(Position("peasant knight @ Paris").during("actions"))
    knight = anna.page.locator(".in-sheet [aria-label^=Knight]")
    expect(knight).to_be_hidden()
    knight.evaluate("tile => tile.toggleAttribute('data-hint', true)")
    expect(knight).to_be_visible()


def test_a_route_over_the_sea_is_not_drawn_across_the_land(sit):
    _table, anna = sit(Position("knight @ Bordeaux", ally=Ally.SAILOR).during("actions"))
    tap(anna, stack("Bordeaux"))
    assert any(cost.startswith("Marseille: ") for cost in costs(anna))
    lines = anna.page.locator(".in-route polyline")
    assert 0 < max(lines.evaluate_all("all => all.map((line) => line.getTotalLength())")) < 150


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_fight_has_its_odds_first_and_is_then_told_on_the_board(sit, size):
    table, anna = sit(Position("knight knight veteran wolf @ Reims").during("combat"), size=size)
    expect(anna.page.locator(".in-odds.due .heretics i")).to_have_text("Wolf98%")
    anna.play({"type": "attack", "to": at("Reims")})

    events = table.log()[-1]["events"]
    report = anna.page.locator(".in-report[data-topic=fight]")
    expect(report).to_contain_text("The Faithful attack at Reims.")
    for side, dice in events[0]["dice"].items():
        expect(report.locator(f".{side} .die")).to_have_count(len(dice))
        expect(report.locator(f".{side} em")).to_contain_text(f"{sum(d[2] for d in dice)} hit")
    deaths = [event for event in events if event.get("what") == "died"]
    expect(report.get_by_text("A Wolf had 2 Health left, and dies")).to_have_count(len(deaths))


def test_a_fight_says_why_hits_and_wounds_differ(sit):
    game = Position("knight knight knight knight werewolf malombre @ Reims")
    game["knight"].items = (Item.SILVER,)
    # The dice are real, and may all miss.
    for _ in range(3):
        table, anna = sit(game.during("combat"))
        anna.play({"type": "attack", "to": at("Reims")})
        if any(hit for _pips, _special, hit in table.log()[-1]["events"][0]["dice"]["faithful"]):
            break
    report = anna.page.locator(".in-report[data-topic=fight]")
    expect(report).to_contain_text("A hit with a silver weapon wounds a werewolf twice.")
    expect(report).to_contain_text("Only a Priest or a Knight can wound the Malombre.")


def test_a_hunt_is_told_on_both_boards_and_ends_on_the_cities_that_are_left(sit, person):
    ruled_out = frozenset(range(12)) - {at("Lyon"), at("Toulouse"), at("Dijon")}
    table, anna = sit(Position(traces=2, searched=ruled_out).during("search"))
    ben = person(PHONE, locale="de-DE").sit(table, 1)
    anna.play({"type": "accuse", "to": at("Lyon")})
    report = anna.page.locator(".in-report")
    expect(report).to_contain_text("The Faithful accuse Lyon, but the Father is not there.")
    for someone in (anna, ben):
        expect(someone.page.locator(".in-hideouts span")).to_have_text(["Toulouse", "Dijon"])
    expect(ben.page.locator(".in-report")).to_contain_text("Eine Anklage kostet 2 Spuren.")


def test_done_asks_again_before_it_gives_up_a_city_and_a_siege_is_told_with_its_sums(sit):
    game = Position("knight wolf @ Reims; peasant @ Paris-Reims").owning(HERETICS, "Reims")
    table, anna = sit(game.during("siege"))
    version = table.snapshot()["version"]
    tap(anna, ".done")
    expect(anna.page.get_by_text("You could still take Reims.")).to_be_visible()
    assert table.snapshot()["version"] == version
    anna.play({"type": "besiege", "to": at("Reims")})
    report = anna.page.locator(".in-report")
    expect(report).to_contain_text("Resistance 5 = Population 3 + held 1 + defenders 1")
    expect(report).to_contain_text("The defenders retreat to Reims–Dijon 1.")


def test_the_market_says_why_the_picked_character_cannot_buy_an_item(sit):
    game = Position("knight @ Paris; forester @ Dijon", ally=Ally.MERCHANT, support=3)
    _table, anna = sit(game.during("market"))
    reasons = anna.page.locator(".in-tile small")
    expect(reasons).to_have_text(["", "", "", "", "", "1 Support short"])
    tap(anna, "#in-roster [aria-label^=Forester]")
    expect(reasons).to_have_text(["", "", "", "", "Needs a city of 3", "1 Support short"])


def choices_after_a_report():
    buyers = Position("knight veteran forester @ Paris").during("ally market")
    enrolment = Position("knight @ Reims", support=20).during("siege enrol")
    return {
        "market": (buyers, {"type": "take_ally", "ally": "merchant"}, "#in-roster > *"),
        "enrolment": (enrolment, {"type": "besiege", "to": at("Reims")}, ".in-line"),
        "allies": (Position(plague=False), {"type": "bid", "support": 1}, ".in-tile"),
    }


@pytest.mark.parametrize("size", [SIDEWAYS, {"width": 640, "height": 360}], ids=["844", "640"])
@pytest.mark.parametrize("screen", choices_after_a_report())
def test_on_its_side_a_report_leaves_the_whole_choice_in_sight(sit, size, screen):
    game, action, last = choices_after_a_report()[screen]
    table, anna = sit(game, size=size, locale="de-DE")
    if action["type"] == "bid":
        anna.sees(ok(table.move(1, {"type": "bid", "support": 0}))["version"])
    anna.play(action)
    expect(anna.page.locator(".in-report > b")).to_be_in_viewport(ratio=0.95)
    expect(anna.page.locator(f".in-offer {last}").last).to_be_in_viewport(ratio=0.95)
    assert anna.page.locator(".in-tile b").evaluate_all(BROKEN_WORDS) == []


def test_the_first_bid_leaves_the_map_room_and_warns_before_the_father_is_revealed(
    server, person, device
):
    table = table_at(server, Position(support=8).during("").state)
    device(table, [0])  # A banner about an absent player would take the map's room.
    mamie = person(PHONE, locale="fr-FR").sit(table, 1)
    land, warning = mamie.page.locator(".in-land"), mamie.page.get_by_text("ne se cachera plus")
    assert land.bounding_box()["height"] > 210
    expect(warning).to_be_hidden()
    mamie.press("Révéler le Père")
    expect(warning).to_be_in_viewport(ratio=1)
    mamie.press("Révéler le Père")
    expect(mamie.page.locator(".in-report .father_revealed")).to_be_visible()
    assert land.bounding_box()["height"] > 210


def test_on_its_side_the_step_and_every_way_to_win_can_be_read(sit):
    game = Position("knight @ Paris").during("actions")
    _table, anna = sit(game, size={"width": 640, "height": 360}, locale="de-DE")
    step = anna.page.locator(".in-strip [aria-current]")
    assert step.evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(step).to_be_in_viewport(ratio=1)
    assert anna.page.locator(".in-sides").evaluate(
        "it => it.lastElementChild.lastElementChild.getBoundingClientRect().bottom"
        " <= it.getBoundingClientRect().bottom"
    )
    expect(anna.page.locator(".in-sides label").last).to_be_in_viewport(ratio=0.99)


def test_the_fight_stays_in_sight_while_a_commandment_aims(sit):
    game = Position("veteran lycanthrope werewolf @ Reims").during("combat")
    _table, anna = sit(game.play(game.legal[1], dice=[6, 6]))
    anna.until("true", "[data-zoomed]")
    assert anna.camera_rests().page.locator(stack("Reims")).evaluate(WAY_TO) is None


def rare_screens():
    crowd = "knight knight veteran soldier soldier priest forester peasant peasant"
    doctor = Position("doctor soldier @ Paris", tokens=dict.fromkeys(Token, 2))
    doctor["soldier"].wounds, doctor.world.epidemic = 1, Epidemic((0, 12, 1), 3, frozenset({0}))
    sailor = Position("knight @ Bordeaux", ally=Ally.SAILOR)
    beaten = Position("knight knight wolf wolf @ Reims").owning(HERETICS, "Reims").during("siege")
    commandment = Position("veteran lycanthrope werewolf @ Reims").during("combat")
    hand = Position("wolf @ Paris-Reims; wolf wolf @ Lyon-Clermont").holding(*Influence)
    market = Position(f"{crowd} @ Paris", ally=Ally.MERCHANT).during("market")
    return {
        "market": (market, {"type": "buy", "item": "silver", "who": [market.who("peasant")[1]]}),
        "hand": (hand.during("influence", 1), {"type": "play_card", "card": "hunt"}),
        "enrolment": (Position().during("enrol"), {"type": "enrol", "kind": "forester"}),
        "large bid": (Position(support=40).during(""), {"type": "bid", "support": 39}),
        "doctor": (doctor.during("actions"), {"type": "ward"}),
        "sailing": (sailor.during("actions"), {"type": "go", "to": at("Marseille")}),
        "retreat": (beaten.play(beaten.legal[1]), {"type": "go"}),
        "commandment": (commandment.play(commandment.legal[1], dice=[6, 6]), {"once": True}),
    }


@pytest.mark.parametrize("screen", rare_screens())
def test_a_rare_screen_fits_a_phone_in_german_and_is_played_by_touch(sit, screen):
    game, wanted = rare_screens()[screen]
    seat = game.world.task.seat
    table, anna = sit(game, seat, locale="de-DE")
    now = table.snapshot(seat)
    assert anna.page.evaluate(SIDEWAYS_SCROLLERS) == []
    anna.play(next(action for action in now["legal"] if wanted.items() <= action.items()))
    assert table.snapshot()["version"] == now["version"] + 1


def test_the_replay_marks_each_turn_and_jumps_to_it(server, person):
    table = ApiTable.open(server, "insania")
    while (now := table.next_turn())["view"]["world"]["turn"] < 3:
        ok(table.move(now["seat"], now["legal"][0]))
    ok(table.post("resign", 0))
    anna = person(PHONE).visit(f"/t/{table.code}/replay")
    jump = anna.page.get_by_label("Jump to")
    expect(jump.locator("option")).to_have_text(["Turn 1", "Turn 2", "Turn 3"])
    expect(anna.page.locator(".timeline rect")).to_have_count(3)
    jump.select_option(label="Turn 2")
    expect(anna.page.locator(".in-strip")).to_contain_text("Turn 2/12")
    anna.press("One move back")
    expect(jump.locator(":checked")).to_have_text("Turn 1")
    assert anna.violations() == []
