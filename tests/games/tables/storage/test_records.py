import json
import sqlite3
from contextlib import closing

import pytest

from games.engine import Outcome
from games.tables.errors import Unavailable
from games.tables.storage import records
from tests.harness.admin import Admin, make_superuser, words
from tests.harness.api import ApiTable, error_of, ok
from tests.harness.server import Server

FIRST_FORMAT = {
    "code": "CDFHJK",
    "game": "acorns",
    "status": "finished",
    "seats": [{"id": "a", "name": "A", "resigned": True}, *[{"id": "b", "name": "B"}] * 2],
    "outcome": {"winners": [2], "scores": [8, 2, 4]},
}
DAMAGE = {
    "torn": ("UPDATE games_table SET record = substr(record, 1, 40) WHERE code = ?", "damaged"),
    "torn inside a letter": (
        "UPDATE games_table SET record = substr(record, 1, 40) || CAST(x'c3' AS TEXT)"
        " WHERE code = ?",
        "damaged",
    ),
    "no such seat": (
        "UPDATE games_table SET record = json_set(record, '$.status', 'playing',"
        " '$.turns', json('[[7, 1, 0]]')) WHERE code = ?",
        "damaged",
    ),
    "newer": (
        "UPDATE games_table SET record = json_set(record, '$.format', 99) WHERE code = ?",
        "newer Kitchen Table",
    ),
    "torn state": (
        "UPDATE games_entry SET state = x'0102'"
        " WHERE table_id = (SELECT id FROM games_table WHERE code = ?)",
        "cannot be read",
    ),
    "no log": (
        "DELETE FROM games_entry WHERE table_id = (SELECT id FROM games_table WHERE code = ?)",
        "cannot be read",
    ),
}


def test_a_record_of_the_first_format_gets_its_places():
    table = records.read(json.dumps(FIRST_FORMAT))
    assert (table.outcome, table.format) == (Outcome((2,), (8, 2, 4), (3, 2, 1)), records.FORMAT)


@pytest.mark.parametrize(
    "record",
    ["", "[]", "{}", *(json.dumps(FIRST_FORMAT | {key: 7}) for key in [*FIRST_FORMAT, "format"])],
)
def test_a_record_that_makes_no_sense_is_unavailable(record):
    with pytest.raises(Unavailable):
        records.read(record)


def test_a_table_that_cannot_be_read_costs_only_itself(tmp_path, device):
    server = Server(tmp_path)
    make_superuser(server)
    with server, Admin(server) as admin:
        whole, *broken = (ApiTable.open(server, "acorns") for _ in range(len(DAMAGE) + 1))
        anna = device(whole, [0])
        anna.leave()
        for table in broken:
            ok(table.post("resign", 1))
            form = {"token": table.tokens[0], "csrfmiddlewaretoken": anna.http.cookies["csrftoken"]}
            anna.http.post(f"/t/{table.code}/seat", data=form).raise_for_status()
        ok(whole.post("resign", 1))
        server.stop()
        with closing(sqlite3.connect(tmp_path / "kitchentable.sqlite3")) as database, database:
            for table, (statement, _) in zip(broken, DAMAGE.values(), strict=True):
                database.execute(statement, [table.code])
        server.start()

        admin.log_in()
        for table, (_, why) in zip(broken, DAMAGE.values(), strict=True):
            assert error_of(table.get()) == (503, "unavailable")
            page = anna.http.get(f"/t/{table.code}")
            assert (page.status_code, why in words(page)) == (503, True)
            assert why in words(admin.page_of(table))
            assert table.code in admin.get("games/table/").text
        assert whole.snapshot()["places"] == [1, 2]
        assert whole.code in anna.http.get("/").text
        assert whole.code in admin.ticking([whole, *broken], "export_results").text
        assert f"Table {broken[0].code} was not exported" in words(admin.get("games/table/"))
        assert "Deleted" in words(admin.at(broken[0], "delete", sure=broken[0].code))
    assert "Traceback" not in server.output
