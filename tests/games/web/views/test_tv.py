"""Pairing a TV, as the server sees it."""

import re
import time
from contextlib import ExitStack, closing

import pytest

from games.tables.errors import NoSuchTable
from games.tables.services import tvs
from tests.harness.api import ApiTable, ok
from tests.harness.people import ApiPerson, Visitor, table_of, won_by
from tests.harness.server import Server


@pytest.fixture
def visitor(server):
    with ExitStack() as opened:
        yield lambda *people: opened.enter_context(closing(Visitor(server, *people)))


def path_on(tv):
    return re.search(r'data-link="http://[^/]+(/tv/\w{6})"', tv.get("/tv").text)[1]


def where_to(tv, at=""):
    return ok(tv.get("/tv/where-to", params={"at": at}))["go_to"]


def open_table(phone):
    return phone.send_form("/new/acorns", name="Anna").headers["Location"].removeprefix("/t/")


def test_only_a_form_pairs_and_only_the_first_phone(visitor):
    tv, phone, other = visitor(), visitor(), visitor()
    path, code = path_on(tv), open_table(phone)
    assert path_on(tv) == path
    assert f'value="{code}"' in phone.get(path).text
    assert where_to(tv) is None
    for _resent in range(2):
        assert phone.send_form(path, table=code).headers["Location"] == f"/t/{code}"
    assert other.send_form(path, table=open_table(other)).status_code == 404
    assert (where_to(tv), where_to(tv, code), where_to(other)) == (f"/t/{code}/tv", None, None)

    assert path_on(tv) != path
    assert where_to(tv) is None


def test_a_tv_that_is_scanned_first_follows_the_phone_to_each_table_that_it_opens(visitor):
    tv, phone = visitor(), visitor()
    open_table(phone)
    phone.send_form(path_on(tv), table="")
    assert where_to(tv) is None
    first = open_table(phone)
    assert where_to(tv) == f"/t/{first}/tv"
    second = open_table(phone)
    assert where_to(tv, first) == f"/t/{second}/tv"

    button = re.search(r'name="tv" value="(\w+)"', phone.get(f"/t/{first}/to-tv").text)
    phone.send_form(f"/t/{first}/to-tv", tv=button[1])
    assert where_to(tv, second) == f"/t/{first}/tv"


def test_it_is_sent_to_the_end_of_a_partys_chain_but_not_hurried_along_it(server, visitor):
    anna, oma = ApiPerson.new(server, "Anna"), ApiPerson.new(server, "Oma")
    table, tv, phone = won_by(0, "acorns", anna, oma), visitor(), visitor(anna)
    following = ok(table.post("next", 0, {"game": "acorns"}))["code"]
    phone.send_form(path_on(tv), table=table.code)
    assert (where_to(tv), where_to(tv, table.code)) == (f"/t/{following}/tv", None)


def test_a_rematch_that_somebody_else_begins_elsewhere_does_not_take_the_tv_away(server, visitor):
    anna, oma = ApiPerson.new(server, "Anna"), ApiPerson.new(server, "Oma")
    elsewhere, tv, phone = won_by(0, "acorns", anna, oma), visitor(), visitor(anna)
    phone.send_form(path_on(tv), table=(here := open_table(phone)))
    again = ok(elsewhere.post("next", 1, {"game": "acorns"}))["code"]
    assert where_to(tv, here) is None
    phone.get(f"/t/{again}")
    assert where_to(tv, here) == f"/t/{again}/tv"


def test_the_tvs_code_may_be_typed_or_pasted_wherever_codes_go(server, visitor):
    tv, phone, table = visitor(), visitor(), ApiTable.open(server, "acorns")
    path = path_on(tv)
    spaced = f" {path[-6:-3]}\u00a0{path[-3:]} ".lower()
    for typed in spaced, server.url + path:
        assert phone.send_form("/join", code=typed).headers["Location"] == path
    for wrong in "CCCCCC", "nonsense", table.code:
        assert "No TV shows that code" in phone.send_form(f"/t/{table.code}/to-tv", tv=wrong).text
    assert phone.send_form(path, table="CCCCCC").status_code == 404
    phone.send_form(f"/t/{table.code}/to-tv", tv=spaced)
    assert where_to(tv) == f"/t/{table.code}/tv"


def test_scanning_is_enough_only_for_one_table_and_a_tv_that_is_near(tmp_path):
    with Server(tmp_path, KITCHENTABLE_TRUSTED_PROXIES="127.0.0.1") as server:
        anna = ApiPerson.new(server, "Anna")

        def is_enough(tv_at, phone_at):
            with (
                closing(Visitor(server, **{"X-Forwarded-For": tv_at})) as tv,
                closing(Visitor(server, anna, **{"X-Forwarded-For": phone_at})) as phone,
            ):
                return bool(re.search(r'src="[^"]*scanned\.', phone.get(path_on(tv)).text))

        table_of("acorns", anna, start=False)
        assert is_enough("192.168.1.9", "100.64.0.1")
        assert is_enough("100.64.0.1", "100.64.0.1")
        assert not is_enough("100.64.0.2", "100.64.0.1")
        table_of("acorns", anna, start=False)
        assert not is_enough("192.168.1.9", "192.168.1.8")


def test_a_code_lasts_an_hour_and_a_pairing_an_evening(db, monkeypatch):
    waiting, paired, began = tvs.show_code("one", ""), tvs.show_code("other", ""), time.time()
    tvs.pair(paired.code, "phone", "", [])
    monkeypatch.setattr(time, "time", lambda: began + tvs.CODE_LASTS + 1)
    with pytest.raises(NoSuchTable):
        tvs.pair(waiting.code, "phone", "", [])
    assert tvs.following("phone") == paired
    monkeypatch.setattr(time, "time", lambda: began + tvs.EVENING + 600)
    assert tvs.following("phone") is None
