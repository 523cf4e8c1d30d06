import pytest

from games import catalog
from games.web.addresses import qr_svg
from tests.harness.admin import words
from tests.harness.api import ApiTable, error_of, ok


def names_at(table):
    return [seat["name"] for seat in table.snapshot()["seats"]]


def test_a_table_starts_once_its_named_and_free_seats_are_taken(admin, device):
    (table,) = admin.tables_on(admin.set_up(names="Oma", seats=3, bots=1, level="sharp"))
    assert table.snapshot()["seats"] == [
        {"name": "Oma", "bot": None},
        {"name": "Pip", "bot": "sharp"},
    ]
    ok(table.post("seats", None, {"name": "Ben"}))
    assert table.snapshot()["status"] == "lobby"
    assert error_of(table.post("seats", None, {"name": "Cleo"})) == (409, "table_full")
    assert device(table, [0]).shown["seat"] == 0
    assert table.snapshot()["status"] == "playing"


def test_staff_may_start_before_everybody_has_come_and_the_cards_still_work(admin):
    (table,) = admin.tables_on(admin.set_up(names="Anna\nBen", seats=4))
    admin.at(table, "start")
    assert table.play()["status"] == "finished"


def test_a_club_night_fills_its_tables_in_order_with_a_code_for_each_seat(admin):
    sheet = admin.set_up(names="Anna\r\nBen\r\nCleo\r\n\r\n<b>Zoë</b>", tables=4)
    tables = admin.tables_on(sheet)
    assert [names_at(table) for table in tables] == [["Anna", "Ben"], ["Cleo"], ["<b>Zoë</b>"], []]
    assert sheet.text.count('aria-label="QR code"') == 8
    assert "<b>Zoë" not in sheet.text
    links = [part.partition('"')[0] for part in sheet.text.split('<input readonly value="')[1:]]
    assert all(qr_svg(link) in sheet.text for link in links)
    assert len(set(links)) == 7  # The last table's two free seats share its invite.


@pytest.mark.parametrize("slug", catalog.installed())
def test_every_game_is_set_up_with_the_options_chosen(admin, slug):
    config = catalog.installed()[slug]
    chosen = {
        key: [1] if option.per_seat else next(c for c in option.choices if c != option.default)
        for key, option in config.options.items()
    }
    form = {f"option_{key}": v if isinstance(v, list) else str(v) for key, v in chosen.items()}
    seats = config.game.rules.min_seats
    names = "\n".join(f"Player {seat}" for seat in range(seats))
    (table,) = admin.tables_on(admin.set_up(slug, seats=seats, names=names, **form))
    admin.at(table, "start")
    for seat in range(seats):
        if table.snapshot()["status"] == "playing":
            ok(table.post("resign", seat))
    assert ok(table.get("replay"))["options"] == chosen


def test_the_house_rules_chosen_hold(admin, device):
    (table,) = admin.tables_on(admin.set_up(names="Anna", house_typed_chat=""))
    assert device(table, [0]).refused("say", text="hello") == "forbidden"


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ({"names": "Anna\nanna"}, "anna is at one table twice."),
        ({"names": "x" * 25}, "at most 24 letters"),
        ({"bots": 2}, "Leave at least one seat for a person."),
        ({"seats": 5}, "Select a valid choice."),
        ({"names": "\n".join(f"Child {n}" for n in range(101))}, "more than 50 tables"),
    ],
)
def test_a_mistake_is_named_and_makes_no_table(admin, form, complaint):
    before = words(admin.get(""))
    assert complaint in words(admin.set_up(**form))
    assert words(admin.get("")) == before


def test_a_second_sheet_has_cards_only_for_those_who_have_not_come(admin, device):
    (table,) = admin.tables_on(admin.set_up(names="Anna\nBen"))
    device(table, [0])
    (again,) = admin.tables_on(admin.ticking([table], "print_sheet"))
    assert [again.snapshot(token)["seat"] for token in again.tokens] == [1]
    assert table.snapshot(1)["seat"] == 1


def test_a_sheet_is_no_quiet_way_into_a_running_game_or_a_players_table(admin, server):
    (started,) = admin.tables_on(admin.set_up(names="Anna\nBen"))
    admin.at(started, "start")
    for table in (started, ApiTable.open(server, "acorns", start=False)):
        sheet = admin.get("games/table/sheet/", tables=table.code)
        assert (sheet.status_code, admin.tables_on(sheet)) == (409, [])


def test_bots_take_the_free_seat_and_that_of_somebody_who_does_not_come(admin):
    (table,) = admin.tables_on(admin.set_up(names="Anna\nBen", seats=3))
    table.snapshot(1)
    admin.at(table, "bot", level="random")
    assert "Ben has sat down already." in words(
        admin.at(table, "bot", level="sharp", player=admin.player(table, 1))
    )
    admin.at(table, "bot", level="sharp", player=admin.player(table, 0))
    assert [seat["bot"] for seat in table.snapshot()["seats"]] == ["sharp", None, "random"]
    assert table.snapshot()["status"] == "playing"
    assert error_of(table.get("", 0)) == (401, "unknown_token")


def test_a_freed_seat_is_open_to_anybody(admin):
    (table,) = admin.tables_on(admin.set_up(names="Anna\nBen"))
    admin.at(table, "unseat", player=admin.player(table, 0))
    ok(table.post("seats", None, {"name": "Cleo"}))
    assert names_at(table) == ["Ben", "Cleo"]
