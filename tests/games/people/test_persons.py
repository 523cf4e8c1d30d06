"""A person, their token, their devices and their home page."""

import re
import uuid

import pytest

from tests.harness.admin import words
from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.people import ApiPerson, table_of, won_by


def at_table(device, table, browser):
    """A page of that table, in a browser that is known already."""
    page = device(table)
    page.http.cookies.clear()
    page.http.cookies.update(browser.cookies)
    return page.connect()


def codes_on(response):
    return re.findall(r'href="/t/(\w{6})"', response.text)


def test_a_persons_token_opens_each_of_their_seats_and_no_other(server, family):
    oma, anna, ben = family
    first, second = table_of("acorns", oma, anna), table_of("acorns", anna, oma)
    assert oma.link == f"{server.url}/me#key={oma.token}"
    assert oma.me()["tables"] == [
        {"code": second.code, "game": "acorns", "status": "playing", "your_turn": False},
        {"code": first.code, "game": "acorns", "status": "playing", "your_turn": True},
    ]
    assert [seat["name"] for seat in first.snapshot(0)["seats"]] == ["Oma", "Anna"]
    assert second.snapshot(1)["seat"] == 1
    assert error_of(ben.call("GET", f"tables/{first.code}")) == (401, "unknown_token")
    with first.socket(1) as socket:
        assert socket.receive()["seat"] == 1


def test_a_seats_token_is_not_its_persons(server, family):
    seated = ok(family[0].call("POST", "tables", {"game": "acorns"}))
    for headers in {"Authorization": f"Bearer {seated['token']}"}, {}:
        assert error_of(http.get(f"{server.url}/api/v1/me", headers=headers))[0] == 401


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"name": " "}, 400),
        ({"name": "A", "animal": "yeti"}, 422),
        ({"name": "A", "language": "x"}, 422),
    ],
)
def test_a_person_who_cannot_be_is_refused(server, body, status):
    assert http.post(f"{server.url}/api/v1/people", json=body).status_code == status


def make_person(server, **body):
    return ok(http.post(f"{server.url}/api/v1/people", json=body))


def test_a_person_who_is_sent_twice_is_one_and_either_token_is_theirs(server):
    id = uuid.uuid4().hex
    first, again = (ApiPerson.new(server, "Anna", id=id) for _ in range(2))
    assert first.me()["id"] == again.me()["id"] == again.id
    assert ApiPerson.new(server, "Ben", id=id).id != first.id


def test_an_id_that_can_be_guessed_opens_nobody(server):
    wish = {"name": uuid.uuid4().hex[:20], "id": "1"}
    first = make_person(server, **wish)
    assert make_person(server, **wish) == {"id": first["id"], "name": first["name"]}


def test_an_id_opens_nobody_once_the_link_is_replaced(server, visitor):
    id = uuid.uuid4().hex
    anna = ApiPerson.new(server, "Anna", id=id)
    visitor(anna).send_form(f"/me/{anna.id}/card", replace="on")
    assert error_of(anna.call("GET", "me")) == (401, "unknown_token")
    assert make_person(server, name="Anna", id=id) == {"id": anna.id, "name": "Anna"}


def test_two_annas_are_two_and_nobody_sits_down_twice(server, family):
    anna, other = family[1], ApiPerson.new(server, "Anna")
    table = table_of("lupos", anna, other, anna, start=False)
    assert [seat["name"] for seat in table.snapshot()["seats"]] == ["Anna", "Anna 2"]


def test_results_follow_a_party_into_its_rematch(family):
    oma, anna, _ = family
    first = table_of("lonewolves", oma, anna)
    ok(first.get("hint", first.snapshot()["to_act"][0]))
    outcome = first.play()["outcome"]
    second = ApiTable(
        oma.url, ok(first.post("next", 0, {"game": "lonewolves"}))["code"], first.tokens
    )
    ok(second.post("resign", 1))
    newest, oldest = oma.me()["results"]
    assert (newest["code"], newest["won"], newest["with"]) == (second.code, True, ["Anna"])
    assert (oldest["won"], oldest["score"]) == (0 in outcome["winners"], outcome["scores"][0])


def test_typing_a_name_once_makes_a_person_who_then_needs_one_tap(visitor):
    tablet = visitor()
    for name in ("Anna", "Ben", "anna"):
        tablet.send_form("/new/acorns", name=name)
    anna, ben = re.findall(r'name="person" value="(\w+)"', tablet.get("/new/acorns").text)
    assert tablet.send_form("/new/acorns", person=ben).is_redirect
    assert [len(codes_on(tablet.get("/me", params={"as": each}))) for each in (anna, ben)] == [2, 2]
    assert visitor().send_form("/new/acorns", person=ben).status_code == 403


def test_home_lists_my_turn_then_the_waiting_then_playing_again(family, visitor):
    oma, anna, ben = family
    won_by(0, "acorns", oma, ben)
    mine, waiting = table_of("acorns", oma, anna), table_of("acorns", anna, oma)
    home = visitor(oma).get("/")
    assert codes_on(home) == [mine.code, waiting.code]
    assert re.search("Your turn!.*Waiting for Anna.*Play again.*Oma and Ben", words(home))
    assert 'data-waiting-turns="1"' in home.text


def test_playing_again_after_a_deleted_table_seats_the_household_and_invites_the_others(
    server, family, visitor
):
    oma, anna, ben = family
    code = won_by(0, "gulogulo", anna, ben, oma).code
    deleting = f"from games.tables.services import staff; staff.delete('{code}')"
    server.manage(
        "shell", "-c", f"from django.db import transaction as t\nwith t.atomic(): {deleting}"
    )
    tablet, phone = visitor(anna, ben), visitor(oma)
    again = re.search(r'name="again" value="(\d+)"', tablet.get("/").text)[1]
    opened = tablet.send_form("/new/gulogulo", again=again, person=anna.id).headers["Location"]
    assert re.search("Ben on this device.*Oma invited", words(tablet.get(opened)))
    assert "You are invited!" in words(phone.get("/"))
    assert "Oma on this device" in words(phone.get(opened))
    stranger = ApiPerson.new(server, "Eve")
    refused = visitor(stranger).send_form("/new/gulogulo", again=again, person=stranger.id)
    assert refused.status_code == 404


def test_playing_again_and_the_rematch_are_one_table_with_the_old_settings(family, visitor):
    oma, anna, _ = family
    table = table_of("acorns", oma, anna, over_days=True)
    ok(table.post("resign", 0))
    phones = {each.id: visitor(each) for each in (anna, oma)}
    again = re.search(r'name="again" value="(\d+)"', phones[anna.id].get("/").text)[1]
    opened = [
        phone.send_form("/new/acorns", again=again, person=person).headers["Location"][-6:]
        for person, phone in phones.items()
    ]
    rematch = ok(table.post("next", 0, {"game": "acorns"}))
    assert (opened, rematch["house"]["over_days"]) == ([rematch["code"]] * 2, True)
    assert "Play again" not in words(phones[oma.id].get("/"))
    ok(ApiTable(oma.url, rematch["code"], table.tokens).post("close", 0))
    assert "Play again" in words(phones[oma.id].get("/"))


def test_an_end_that_somebody_missed_stays_on_their_home_page_until_they_look(
    family, visitor, device
):
    oma, anna, _ = family
    table = table_of("acorns", oma, anna, over_days=True)
    omas, annas = visitor(oma), visitor(anna)
    page = at_table(device, table, omas)
    annas_page = at_table(device, table, annas)
    page.until(lambda: "not here" not in page.regions["seats"])
    annas_page.leave()
    page.shows("seats", "not here").do("resign", player=None)
    assert codes_on(omas.get("/")) == []
    assert codes_on(annas.get("/")) == [table.code]
    assert re.search("Anna wins!(?!.*Play again)", words(annas.get("/")))
    annas_page.connect()
    page.until(lambda: "not here" not in page.regions["seats"])
    annas_page.leave()
    page.shows("seats", "not here")
    assert codes_on(annas.get("/")) == []
    assert "Play again" in words(annas.get("/"))


def test_a_phone_that_says_yes_to_its_owners_tablet_keeps_the_seat(server, family, visitor, device):
    table, phone = table_of("acorns", *family[:2]), visitor(family[0])
    tablet = device(table)
    tablet.do("claim_seat", player=table.player(0, server))
    tablet.shows("banner", "and say yes there")
    page = at_table(device, table, phone)
    page.do("answer", agree=True)
    for each in (page, tablet):
        each.until(lambda each=each: "Oma now plays on one more device." in each.log)
        assert each.shown["seat"] == 0
    assert "Your turn!" in words(phone.get("/"))


def test_a_new_picture_is_no_news_in_the_log(family, visitor):
    oma = family[0]
    table, phone = table_of("acorns", *family[:2]), visitor(oma)
    log, version = words(phone.get(f"/t/{table.code}/log")), table.snapshot()["version"]
    phone.send_form(f"/me/{oma.id}/change", name="Oma", animal="fox", language="de")
    assert table.snapshot()["version"] > version
    assert words(phone.get(f"/t/{table.code}/log")) == log


def test_the_code_box_comes_before_the_games_and_the_footer_leads_to_tournaments(visitor):
    home = visitor().get("/")
    assert re.search("Got a code.*Lupos.*personal card.*Scan a card", words(home))
    assert 'href="/admin/tournaments/"' in home.text


def test_only_those_one_has_played_with_are_seen_and_invited(family, visitor, device):
    oma, anna, ben = family
    won_by(0, "acorns", oma, anna)
    table_of("lupos", oma, ben, start=False)
    table = table_of("lupos", oma, start=False)
    page = at_table(device, table, visitor(oma))
    assert anna.id in page.regions["board"]
    assert ben.id not in page.regions["board"]
    assert page.refused("invite", person=ben.id) == "forbidden"
    page.do("invite", person=anna.id)
    assert anna.me()["tables"][0]["code"] == table.code


def test_a_request_for_a_seat_shows_on_the_others_home_page(family, visitor, device, server):
    oma, anna, _ = family
    table = table_of("acorns", oma, anna, locked=True)
    lost_phone, new_phone = visitor(oma), device(table)
    new_phone.do("claim_seat", player=table.player(0, server))
    assert "Oma asks for their seat" in words(visitor(anna).get("/"))
    ok(table.post("answer", 1, {"agree": True}))
    assert new_phone.connect().shown["seat"] == 0
    assert at_table(device, table, lost_phone).shown["seat"] is None
    assert re.search("On another device(?!.*Your turn)", words(lost_phone.get("/me")))
    new_phone.leave()
    assert at_table(device, table, visitor(oma)).shown["seat"] == 0


def test_a_device_that_is_signed_out_loses_the_hand_at_once(family, visitor, device):
    oma, anna, _ = family
    table = table_of("lonewolves", oma, anna)
    lost = visitor(oma, **{"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4)"})
    page, laptop = at_table(device, table, lost), visitor(oma)
    assert page.shown["seat"] == 0
    key = re.search(r'(?s)iPhone</strong>.*?name="device" value="(\d+)"', laptop.get("/me").text)[1]
    assert visitor(anna).send_form(f"/me/{oma.id}/sign-out", device=key).status_code == 403
    assert laptop.send_form(f"/me/{oma.id}/sign-out", device=key).is_redirect
    page.until(lambda: page.shown["seat"] is None)
    assert codes_on(lost.get("/")) == []
    assert codes_on(laptop.get("/")) == [table.code]


def test_a_replaced_link_ends_the_old_ones_and_keeps_the_devices(family, visitor):
    oma = family[0]
    phone = visitor(oma)
    shown = re.search(r"#key=([\w-]+)", phone.send_form(f"/me/{oma.id}/card").text)[1]
    assert oma.me()
    new = re.search(r"#key=([\w-]+)", phone.send_form(f"/me/{oma.id}/card", replace="").text)[1]
    tried = [visitor().send_form("/me/key", token=each) for each in (oma.token, shown, new)]
    assert [each.status_code for each in tried] == [401, 401, 302]
    assert "Oma" in words(phone.get("/me"))


@pytest.mark.parametrize(
    "pasted",
    [
        "https://gone.example/me#key={}",
        " Here: <http://10.0.0.2:8000/me%23key%3D{}>. Love, Anna",
    ],
)
def test_a_link_from_an_earlier_address_can_be_pasted(family, visitor, pasted):
    phone = visitor()
    phone.send_form("/join", code=pasted.format(family[0].token))
    assert "Oma" in words(phone.get("/me"))


def test_a_browser_with_seats_of_nobodys_is_offered_to_make_them_a_persons(server, visitor):
    finished, running, phone = (
        ApiTable.open(server, "acorns"),
        ApiTable.open(server, "acorns"),
        visitor(),
    )
    ok(finished.post("resign", 1))
    for table in (finished, running):
        phone.send_form(f"/t/{table.code}/seat", token=table.tokens[0])
    assert "Yes, I am Anna" in words(phone.get("/"))
    phone.send_form("/me/adopt", name="Anna")
    assert "Yes, I am" not in words(phone.get("/"))
    assert codes_on(phone.get("/me")) == [running.code]
    assert f"/t/{finished.code}/replay" in phone.get("/me").text
    assert running.play()["status"] == "finished"


def test_a_phone_that_knows_a_child_does_not_take_the_childs_seat_unasked(
    server, family, visitor, device
):
    _, anna, ben = family
    phone = visitor(anna, ben)
    code = phone.send_form("/new/lonewolves", person=anna.id).headers["Location"][-6:]
    ok(ben.call("POST", f"tables/{code}/seats", {}))
    table = ApiTable(server.url, code, {0: anna.token, 1: ben.token})
    ok(table.post("start", 0))
    assert at_table(device, table, phone).shown["held"] == [0]


def test_on_a_familys_tablet_even_one_hand_waits_behind_the_curtain(
    server, family, visitor, device
):
    oma, anna, ben = family
    table = table_of("lonewolves", oma, anna)
    tablet = at_table(device, table, visitor(anna, ben))
    assert (tablet.shown["seat"], "I am Anna" in tablet.regions["curtain"]) == (None, True)
    tablet.socket.send("lift_curtain", player=table.player(1, server))
    tablet.until(lambda: tablet.shown["seat"] == 1)
    assert at_table(device, table, visitor(anna)).shown["seat"] == 1


def test_a_seat_that_is_moved_leaves_its_persons_old_phone(server, family, visitor, device):
    table = table_of("lonewolves", *family[:2])
    old = at_table(device, table, visitor(family[0]))
    token = old.do("show_link", player=table.player(0, server))["url"].partition("#seat=")[2]
    new = visitor()
    new.send_form(f"/t/{table.code}/seat", token=token)
    old.until(lambda: old.shown["seat"] is None)
    assert at_table(device, table, new).shown["seat"] == 0
    assert "Who are you?" in words(new.get("/me"))


def test_the_terminal_gives_a_link_also_for_a_seat_of_nobodys(server):
    zora = ApiPerson.new(server, "Zora Lee")
    own = table_of("lupos", zora)
    wish = {"game": "lupos", "name": "zora lee"}
    released = ok(http.post(f"{server.url}/api/v1/tables", json=wish))["code"]
    printed = server.manage("link", "Zora", "Lee").stdout
    opened = []
    for zora.token in re.findall(rf"{server.url}/me#key=(\S+)", printed):
        opened += [table["code"] for table in zora.me()["tables"]]
    assert opened == re.findall(r"(?m)^  (\w{6}) ", printed) == [own.code, released]
    assert "Nobody here is called Zed" in server.manage("link", "Zed").stderr


@pytest.mark.parametrize("game", ["lonewolves", "insania"])
def test_a_recap_holds_only_what_that_seat_missed_and_may_know(family, visitor, device, game):
    table = table_of(game, *family[:2], over_days=True)
    table.play(4)
    mover = table.next_turn()["seat"]
    table.play(1)
    for seat in (0, 1):
        page = at_table(device, table, visitor(family[seat]))
        page.socket.send("recap", since=0)
        moments = page.receive("recap")["moments"]
        assert bool(moments) == (seat != mover)
        known = {row["version"]: row["events"] for row in table.log(seat) if row["seat"] != seat}
        for moment in moments[1:]:
            kept = [event for event in moment["events"] if not event.get("fleeting")]
            assert [event for event in kept if event not in known[moment["position"]]] == []


def test_the_host_of_a_game_over_days_is_told_when_it_can_start(family, visitor):
    oma, anna, _ = family
    table_of("acorns", anna, start=False, over_days=True)
    assert "You can start!" not in words(visitor(anna).get("/"))
    table_of("acorns", anna, oma, start=False, over_days=True)
    assert "You can start!" in words(visitor(anna).get("/"))
    assert "You can start!" not in words(visitor(oma).get("/"))
