"""Tables that are set up ahead of their evening."""

import pytest

from games import catalog
from games.tables.services import lobby, presence, seating, succession
from games.tables.storage import store
from games.tables.table import Staff
from tests.harness.admin import words
from tests.harness.api import ok
from tests.harness.club import fields_in

NINE = "Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy"
(PAWS,) = (key for key, option in catalog.find("gulogulo").options.items() if option.per_seat)
GULO = {
    f"option_{key}": option.default
    for key, option in catalog.find("gulogulo").options.items()
    if not isinstance(option.default, bool)
}


def names_at(table):
    return [seat["name"] for seat in table.snapshot()["seats"]]


def with_small_paws(table):
    for seat in table.tokens:
        if table.snapshot()["status"] == "playing":
            ok(table.post("resign", seat))
    return [names_at(table)[seat] for seat in ok(table.get("replay"))["options"][PAWS]]


def test_nine_people_make_two_tables_that_wait_for_nobody_else(admin):
    tables = admin.tables_on(admin.set_up("gulogulo", names=NINE, seats=5, **GULO))
    assert [len(names_at(table)) for table in tables] == [5, 4]
    for table in tables:
        for seat in table.tokens:
            table.snapshot(seat)
        assert table.snapshot()["status"] == "playing"


@pytest.mark.parametrize(("names", "free"), [("Ada, Bo, Cy, Di", "0"), ("Ada", "4")])
def test_four_names_wait_for_no_fifth(admin, names, free):
    review = admin.set_up("gulogulo", step="review", names=names, seats=5, **GULO)
    assert fields_in(review)["table-0-free"] == free


def test_the_plan_is_shown_first_and_people_are_moved_there(admin):
    before, form = words(admin.get("")), {"names": "Ada, Bo, Cy\nDi, Ed", "seats": 4, **GULO}
    review = admin.set_up("gulogulo", step="review", **form)
    assert "is read as several people" in words(review)
    assert words(admin.get("")) == before
    mended = {"row-0-table": 2, f"row-0-own_{PAWS}": "on", "row-0-host": "", "table-0-free": 1}
    form |= fields_in(review, ("row-", "table-")) | mended
    assert "at one table twice" in words(
        admin.set_up("gulogulo", step="create", **form | {"row-0-name": "Di"})
    )
    first, second = admin.tables_on(admin.set_up("gulogulo", step="create", **form))
    assert (names_at(first), names_at(second)) == (["Bo", "Cy"], ["Ada", "Di", "Ed"])
    ok(first.post("seats", None, {"name": "Flo"}))
    assert second.snapshot()["host"] == 1
    ok(second.post("start", 1))
    assert with_small_paws(second) == ["Ada"]


def test_size_host_people_and_their_options_are_corrected_until_the_start(admin):
    (table,) = admin.tables_on(admin.set_up("gulogulo", names="Ada\nBo\nCy", seats=3, **GULO))
    ada, _, cy = (admin.player(table, seat) for seat in range(3))
    form = {"size": 3, "host": cy, "house_clock": 0, f"own_{PAWS}": [cy], **GULO}
    assert "Free a seat first" in words(admin.at(table, "correct", **form | {"size": 2}))
    admin.at(table, "correct", newcomer="Di", **form)
    admin.at(table, "unseat", player=ada)
    table.tokens = {0: table.tokens[1], 1: table.tokens[2]}
    assert (names_at(table), table.snapshot()["host"]) == (["Bo", "Cy", "Di"], 1)
    ok(table.post("start", 1))
    assert "The game is under way" in words(admin.at(table, "correct", **form))
    assert with_small_paws(table) == ["Cy"]


@pytest.mark.django_db
def test_trying_ones_link_days_early_starts_nothing_and_takes_nothing_over(settings):
    settings.AWAY_AFTER = 0
    sitting = lobby.open_for_others("acorns", Staff("mum"), {}, 2)
    code = sitting.table.code
    host, guest = (seating.prepare_seat(code, Staff("mum"), name)[1] for name in ("Ada", "Bo"))
    for player in (host, guest):
        seating.arrive(code, player)
        presence.record(code, sitting.id, {player})
        succession.replace_absent_host(code)
        assert lobby.start_if_all_are_there(code).table.status == "lobby"
        presence.record(code, sitting.id, set())
    assert store.load(code).table.host == host
    presence.record(code, sitting.id, {host, guest})
    assert lobby.start_if_all_are_there(code).table.status == "playing"


def test_a_table_starts_when_its_people_are_there_together(admin, device):
    (table,) = admin.tables_on(admin.set_up(names="Ada\nBo"))
    ada = device(table, [0])
    bo = device(table)
    bo.shows("board", "seat kept")
    ada.leave()
    bo.shows("board", "not here")
    bo = device(table, [1])
    assert table.snapshot()["status"] == "lobby"
    ada.connect()
    bo.until(lambda: bo.shown["status"] == "playing")
