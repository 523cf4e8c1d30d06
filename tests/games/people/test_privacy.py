"""Taking one's data, being forgotten, and what the admin does with people."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.harness.admin import Admin, make_superuser, words
from tests.harness.api import error_of, ok
from tests.harness.people import ApiPerson, table_of, won_by
from tests.harness.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("privacy")) as running:
        make_superuser(running)
        yield running


@pytest.fixture
def admin(server):
    with Admin(server) as mum:
        mum.log_in()
        yield mum


def everything_stored(server):
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3")) as database:
        return "\n".join(database.iterdump())


def test_a_download_has_ones_own_data_and_no_key(family, visitor):
    oma, anna, _ = family
    table = table_of("lonewolves", oma, anna)
    ok(table.post("say", 0, {"text": "Mine"}))
    ok(table.post("say", 1, {"text": "Hers"}))
    ok(table.get("hint", (seat := table.snapshot()["to_act"][0])))
    ok(table.post("resign", 1))
    saved = visitor(oma).get(f"/me/{oma.id}/data")
    assert "attachment" in saved.headers["Content-Disposition"]
    assert [line["text"] for line in saved.json()["chat"]] == ["Mine"]
    assert saved.json()["results"][0]["seats"][0]["hints"] == (seat == 0)
    assert anna.id not in saved.text
    assert visitor(anna).get(f"/me/{oma.id}/data").status_code == 403


def test_a_forgotten_name_is_nowhere_and_the_others_keep_their_games(
    server, family, visitor, device
):
    anna, gone = family[1], ApiPerson.new(server, "Wilhelmine")
    finished = won_by(0, "lonewolves", gone, anna)
    running, lobby = table_of("lonewolves", gone, anna), table_of("lupos", gone, anna, start=False)
    left = table_of("lupos", anna, gone, start=False)
    ok(left.post("unseat", 1))
    ok(running.post("say", 0, {"text": "My street is Elm Row"}))
    ok(running.post("say", 1, {"text": "Well played, wilhelmine!"}))
    watching = device(running)

    assert gone.call("DELETE", "me").status_code == 204
    assert (
        error_of(gone.call("GET", "me")) == error_of(finished.get("", 0)) == (401, "unknown_token")
    )
    assert not re.search(f"(?i)wilhelmine|Elm Row|{gone.id}", everything_stored(server))
    watching.caught_up()
    assert "wilhelmine" not in repr([watching.regions, watching.log]).lower()
    assert "Well played, …!" in watching.regions["chat"]

    assert [each["with"] for each in anna.me()["results"]] == [["Somebody"]]
    assert ok(finished.get("replay"))["seats"][0]["name"] == "Somebody"
    assert visitor(anna).get("/me").text.count("<iframe") == 1
    assert [seat["name"] for seat in lobby.snapshot(1)["seats"]] == ["Anna"]
    del running.tokens[0]
    assert running.play()["status"] == "finished"


def test_being_forgotten_takes_typing_the_name(family, visitor):
    ben = family[2]
    tablet = visitor(ben)
    assert tablet.send_form(f"/me/{ben.id}/forget", name="B").status_code == 400
    assert tablet.send_form(f"/me/{ben.id}/forget", name="ben").is_redirect
    assert ben.call("GET", "me").status_code == 401


def test_the_admin_finds_renames_and_forgets(server, family, admin):
    anna, rude = family[1], ApiPerson.new(server, "<b>Stinky")
    table = won_by(0, "acorns", rude, anna)
    for query in ("stinky", table.code):
        assert rude.id in admin.get("games/person/", q=query).text
    assert "&lt;b&gt;Stinky" in admin.get(f"games/person/{rude.id}/").text
    admin.post(f"games/person/{rude.id}/rename/", name="Anna")
    assert [seat["name"] for seat in table.snapshot()["seats"]] == ["Anna 2", "Anna"]
    assert "Stinky" not in everything_stored(server)
    assert "is forgotten" in words(admin.post(f"games/person/{rude.id}/forget/", name="Anna"))
    assert rude.call("GET", "me").status_code == 401
    assert anna.me()["results"]


def test_the_admin_merges_two_who_are_one(server, family, admin, visitor):
    oma, anna, _ = family
    twin = ApiPerson.new(server, "Oma")
    games = [won_by(0, "acorns", each, anna).code for each in (oma, twin)]
    running, phone = table_of("acorns", twin, anna), visitor(twin, oma)
    refused = admin.post(f"games/person/{oma.id}/merge/", other=anna.id, sure="on")
    assert "cannot be one person" in words(refused)
    admin.post(f"games/person/{oma.id}/merge/", other=twin.id, sure="on")
    assert twin.me() == oma.me()
    assert [each["code"] for each in oma.me()["results"]] == games[::-1]
    assert ok(oma.call("GET", f"tables/{running.code}"))["seat"] == 0
    assert "2 games with Anna" in words(phone.get("/me"))


def test_the_admin_hands_out_a_link_and_only_with_that_right(server, family, admin, visitor):
    oma = family[0]
    stolen = visitor(oma)
    card = admin.post(f"games/person/{oma.id}/link/", replace="")
    assert oma.call("GET", "me").status_code == 401
    assert "Who are you?" in words(stolen.get("/me"))
    oma.token = re.search(r"/me#key=([\w-]+)", card.text)[1]
    assert oma.me()["id"] == oma.id
    with Admin(server) as aide:
        aide.log_in(admin.add_admin("Run tables"))
        assert aide.get("games/person/").status_code == 403
        assert aide.post(f"games/person/{oma.id}/link/").status_code == 403
