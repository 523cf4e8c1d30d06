"""Names, animals and faces, on a game's page and in its lobby."""

import re

import pytest

from tests.games.people.test_persons import at_table
from tests.harness.api import ApiTable, error_of, ok
from tests.harness.people import table_of

HAND = re.compile(r'<p id="([\w-]+)">\s*<svg[^>]*><use href="#kt-finger"')


def names(table):
    return [seat["name"] for seat in table.snapshot()["seats"]]


@pytest.mark.parametrize(("typed", "called"), [("Mama", "Mama"), (" ", "Owl")])
def test_a_table_is_opened_with_the_typed_name_and_the_tapped_animal(
    server, visitor, typed, called
):
    tablet = visitor()
    opened = tablet.send_form("/new/acorns", name=typed, animal="owl")
    assert names(ApiTable(server.url, opened.headers["Location"][-6:])) == [called]
    assert re.search(rf'#owl" /></svg>\s*<bdi>{called}<', tablet.get("/new/acorns").text)


def test_a_lobby_keeps_the_typed_name_and_the_tapped_animal(server, device):
    table = ApiTable.open(server, "gulogulo", ["person"], start=False)
    tablet = device(table)
    tablet.do("join", name="Papa", animal="bear")
    tablet.do("join", name="", animal="fox")
    assert names(table) == ["Anna", "Papa", "Fox"]
    board = tablet.connect().regions["board"]
    assert re.search(r'#bear" ?/></svg>\s*<span class="who"><bdi>Papa<', board)
    assert board.count("Change the name") == 1
    assert "Invite somebody on another device" in board


def test_only_a_persons_own_key_renames_them(server, family, device):
    oma, anna, _ = family
    table = table_of("acorns", oma, anna, start=False)
    wish = {"person": oma.id, "name": "Mamie"}
    table.tokens["link"] = ok(table.post("show_link", 0))["token"]
    for other in 1, "link":
        assert error_of(table.post("rename", other, wish)) == (403, "forbidden")
    assert device(table, ["link"]).refused("rename", **wish) == "forbidden"
    assert error_of(table.post("rename", 1, {"person": anna.id, "name": " "}))[0] == 400
    ok(table.post("rename", 1, {"person": anna.id, "name": "Annie"}))
    assert names(table) == ["Oma", "Annie"]


def test_the_hand_points_at_known_faces_and_they_keep_their_places(family, visitor, device):
    assert HAND.findall(visitor().get("/new/gulogulo").text) == ["by-animal"]
    tablet = visitor(*family)
    assert HAND.findall(tablet.get("/new/gulogulo").text) == ["who"]

    def faces():
        board = page.connect().regions["board"]
        return re.findall("<bdi>(.*?)</bdi>", board.partition('class="chairs"')[0])

    page = at_table(device, table_of("gulogulo", family[0], start=False), tablet)
    assert page.regions["board"].count("#kt-finger") == 1
    assert HAND.findall(page.regions["board"]) == ["household-title"]
    before = faces()
    page.do("sit_down", person=family[1].id)
    assert faces() == before == ["Oma", "Anna", "Ben"]


def test_a_guest_reads_who_invites_and_that_the_game_lasts_for_days(family, device):
    table = table_of("acorns", family[0], start=False)
    guest = device(table)
    assert "Oma invites you to play." in guest.regions["prompt"]
    assert "lasts for days" not in guest.regions["board"]
    ok(table.post("house", 0, {"over_days": True}))
    guest.shows("board", "This game lasts for days")
