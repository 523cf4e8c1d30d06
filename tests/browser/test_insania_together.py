"""Insania Lupina's board with the rest of the product: on a German phone, by touch, in motion."""

import pytest
from playwright.sync_api import expect

from insania.components import HERETICS
from insania.france import name_of
from insania.state import Stage, Task
from tests.harness.api import NAMES, ok
from tests.harness.browser import PHONE
from tests.harness.sofa import share
from tests.insania.positions import Position, at
from tests.insania.tables import table_at

DONE = {"type": "done"}
TAKE_REIMS = {"type": "besiege", "to": at("Reims")}


@pytest.fixture
def phone(person):
    return lambda **options: person(PHONE, motion=True, strict=True, locale="de-DE", **options)


def lift_curtain(sofa, seat):
    """That seat's, or with None anybody's: a rematch may change the seats."""
    sofa.page.get_by_role("button", name=f"Ich bin {'' if seat is None else NAMES[seat]}").tap()
    sofa.until("true", "#curtain:empty")
    sofa.until("true", "#board [data-lit]")
    sofa.page.wait_for_timeout(400)  # A tap on the same spot any sooner is taken for a bounce.


def reports(someone):
    return someone.page.locator(".in-report > b")


def bid(support):
    return {"type": "bid", "support": support}


def test_whoever_lifts_the_curtain_is_told_once_what_the_other_side_did(server, phone):
    game = Position("werewolf @ Reims; werewolf @ Dijon; knight @ Paris", plague=False)
    game.during("siege", 1)
    game.world.agenda.append(Task(Stage.MOON, 0))
    table = table_at(server, game.state)
    sofa = share(phone(), table, "insania")
    lift_curtain(sofa, 1)
    for action in (TAKE_REIMS, {"type": "besiege", "to": at("Dijon")}, bid(2)):
        sofa.play(action)

    lift_curtain(sofa, 0)
    taken = ["Die Ketzer nehmen Reims ein.", "Die Ketzer nehmen Dijon ein."]
    expect(reports(sofa)).to_have_text(taken)
    sofa.play(bid(1))
    lift_curtain(sofa, 1)
    expect(sofa.page.locator(".in-tile[data-lit]")).to_have_count(7)
    expect(sofa.page.locator(".in-bids strong")).to_have_text(["1", "2"])
    expect(sofa.page.locator(".in-report[data-topic=siege]")).to_have_count(0)
    assert sofa.page.evaluate("watch.leaks") == []


def test_the_report_that_waits_behind_the_curtain_does_not_name_the_fathers_city(server, phone):
    game = Position("knight @ Paris").during("hide", 1)
    game.world.agenda.insert(1, Task(Stage.ACTIONS, 0))
    table = table_at(server, game.state)
    sofa = share(phone(), table, "insania")
    lift_curtain(sofa, 1)
    sofa.play({"type": "slip"})
    lift_curtain(sofa, 0)
    lines = sofa.page.locator(".in-report[data-topic=hunt] > :not(.in-hideouts)")
    expect(lines.first).to_be_visible()
    assert name_of(table.snapshot(1)["view"]["lair"]) not in " ".join(lines.all_inner_texts())


def test_a_siege_stays_one_report_when_the_device_is_passed_for_the_retreat(server, phone):
    game = Position("knight knight wolf @ Lyon").owning(HERETICS, "Lyon").during("siege enrol")
    sofa = share(phone(), table_at(server, game.state), "insania")
    lift_curtain(sofa, 0)
    sofa.play({"type": "besiege", "to": at("Lyon")})
    lift_curtain(sofa, 1)
    sofa.play({"type": "go", "who": list(game.who("wolf")), "to": at("Lyon-Clermont")})
    lift_curtain(sofa, 0)
    expect(reports(sofa)).to_have_text(["Die Getreuen nehmen Lyon ein."])
    expect(sofa.page.locator(".in-report")).to_contain_text("Lyon–Clermont")


def test_a_report_outlasts_a_break_in_the_line_unless_the_game_has_gone_on(server, relay, phone):
    game = Position("knight @ Reims; werewolf @ Dijon").during("siege enrol")
    game.world.agenda.insert(2, Task(Stage.SIEGE, 1))
    table = table_at(server, game.state)
    anna = phone(at=relay).sit(table, 0)
    anna.play(TAKE_REIMS)

    relay.cut()
    anna.until("true", "body[data-connection=lost]")
    relay.mend()
    anna.until("true", "body[data-connection=open]")
    anna.play(DONE)
    expect(reports(anna)).to_have_text(["Die Getreuen nehmen Reims ein."])

    relay.cut()
    anna.until("true", "body[data-connection=lost]")
    version = ok(table.move(1, {"type": "besiege", "to": at("Dijon")}))["version"]
    relay.mend()
    anna.sees(version)
    expect(reports(anna)).to_have_count(0)
    expect(anna.page.locator("#meanwhile")).to_contain_text("Dijon")


def test_a_march_that_is_taken_back_leaves_no_trail(server, phone):
    game = Position("knight @ Paris").during("actions")
    table = table_at(server, game.state)
    anna = phone().sit(table, 0)
    anna.play({"type": "go", "who": list(game.who("knight")), "to": at("Reims")})
    expect(anna.page.locator("#in-trail[points]")).to_have_count(1)
    ok(table.post("take_back", 0))
    expect(anna.page.locator("#in-trail[points]")).to_have_count(0)


@pytest.mark.long
def test_a_turn_goes_on_after_a_reload_and_a_rematch_begins_on_a_clean_board(server, phone):
    game = Position("knight knight wolf @ Reims").owning(HERETICS, "Reims")
    table = table_at(server, game.during("siege enrol").state)
    sofa = share(phone(), table, "insania")
    lift_curtain(sofa, 0)
    sofa.page.reload()
    lift_curtain(sofa, 0)
    sofa.play(TAKE_REIMS)
    expect(reports(sofa)).to_have_text(["Die Getreuen nehmen Reims ein."])

    ok(table.post("resign", 1))
    sofa.page.locator("#ending .primary").tap()
    sofa.page.wait_for_url(lambda url: table.code not in url)
    for support in (1, 2):
        lift_curtain(sofa, None)
        expect(reports(sofa)).to_have_count(0)
        sofa.play(bid(support))
    expect(sofa.page.locator(".in-bids strong")).to_have_text(["1", "2"])
