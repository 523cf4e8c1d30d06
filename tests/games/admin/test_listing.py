import csv
import io
import re

import pytest

from games.admin.export import as_text
from tests.harness.admin import words
from tests.harness.api import ApiTable, ok
from tests.harness.server import eventually


def found(admin, **query):
    return re.findall(r'<a class="code"[^>]*>(\w+)', admin.get("games/table/", **query).text)


@pytest.mark.long
def test_the_list_shows_who_is_present_whose_turn_it_is_and_how_long_it_has_been(admin, server):
    table = ApiTable.open(server, "acorns", ("person", "person", "gentle"))
    row = rf"{table.code} Acorns Playing Anna away Ben here Pip gentle bot Anna \d+ s"
    with table.socket(1):
        assert eventually(lambda: re.search(row, words(admin.get("games/table/", q=table.code))))
        assert table.code in found(admin, activity="here")
    assert eventually(lambda: table.code not in found(admin, activity="here"))


def test_tables_are_found_by_name_code_link_and_game(admin, server):
    table = ApiTable.open(server, "acorns", start=False)
    other = ApiTable.open(server, "wowars", start=False)
    ok(table.post("seats", None, {"name": "Wilhelmine"}))
    spaced = f"{table.code[:3]} {table.code[3:]}".lower()
    for typed in ("wilhelm", spaced, f"http://kitchen.test/t/{table.code}"):
        assert found(admin, q=typed) == [table.code]
    assert other.code in found(admin, q="Wo war")
    assert table.code not in found(admin, q="Wo war")


@pytest.mark.parametrize(
    ("keeps", "drops"),
    [
        ({"status": "live"}, {"status": "finished"}),
        ({"game": "acorns"}, {"game": "wowars"}),
        ({"opener": "player"}, {"opener": "admin"}),
        ({}, {"activity": "hour"}),
    ],
)
def test_filters(admin, server, keeps, drops):
    table = ApiTable.open(server, "acorns")
    assert table.code in found(admin, **keeps)
    assert table.code not in found(admin, **drops)


def test_the_list_cannot_be_asked_about_secrets(admin):
    assert admin.get("games/table/", entries__events__contains="7").status_code == 400


def test_ticked_tables_are_started_paused_and_resumed_together(admin, server):
    tables = [ApiTable.open(server, "acorns", start=False) for _ in range(2)]
    bystander = ApiTable.open(server, "acorns")
    for action, status in (("start", "playing"), ("pause", "paused"), ("resume", "playing")):
        assert "2 tables." in words(admin.ticking(tables, action))
        assert [table.snapshot()["status"] for table in tables] == [status, status]
        assert bystander.snapshot()["status"] == "playing"
    assert f"mum {tables[1].code} Resumed the table" in admin.record()


def test_a_table_that_refuses_does_not_hold_up_the_others_and_is_not_recorded(admin, server):
    waiting, playing = ApiTable.open(server, "acorns", start=False), ApiTable.open(server, "acorns")
    said = words(admin.ticking([waiting, playing], "pause"))
    assert f"Paused table {playing.code}." in said
    assert f"Table {waiting.code} was not paused. The game has not started yet." in said
    assert "Paused the table" not in admin.record(q=waiting.code)
    assert "Paused the table" in admin.record(q=playing.code)


def test_closing_asks_first_and_closes_only_what_it_asked_about(admin, server):
    asked, later = ApiTable.open(server, "acorns"), ApiTable.open(server, "acorns")
    question = admin.ticking([asked], "close")
    assert asked.snapshot()["status"] == "playing"
    form = dict(re.findall(r'name="(\w+)" value="([^"]*)"', question.text))
    admin.post("games/table/", **form)
    assert (asked.snapshot()["status"], later.snapshot()["status"]) == ("closed", "playing")


def test_results_are_exported_with_names_kept_as_text(admin, server):
    table = ApiTable.open(server, "acorns", ("person",), start=False)
    for seat, name in enumerate(("=1+1", '李明, "Li"'), 1):
        table.tokens[seat] = ok(table.post("seats", None, {"name": name}))["token"]
    ok(table.post("start", 0))
    outcome = table.play()["outcome"]
    file = admin.ticking([table, ApiTable.open(server, "acorns")], "export_results")
    assert file.headers["Content-Disposition"].startswith("attachment")
    rows = list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig"))))
    assert [row["player"] for row in rows] == ["Anna", "'=1+1", '李明, "Li"']
    assert [int(row["score"]) for row in rows] == outcome["scores"]
    assert [seat for seat, row in enumerate(rows) if row["result"] == "won"] == outcome["winners"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@A1", "'@A1"),
        ("＝1", "'＝1"),
        ("a;=1", "a;'=1"),
        ("a-b", "a-b"),
    ],
)
def test_no_cell_begins_like_a_formula(name, cell):
    assert as_text(name) == cell
