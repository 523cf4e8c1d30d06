"""Several tables, one link and one chat."""

from contextlib import ExitStack, closing

import pytest

from games.people import animals
from games.web.guards.limits import household
from tests.harness.admin import words
from tests.harness.api import ApiTable, ok
from tests.harness.club import fresh_names
from tests.harness.device import Device
from tests.harness.people import ApiPerson, Visitor


class Guest(Visitor):
    def __init__(self, server, name):
        self.person, self.party = ApiPerson.new(server, name), None
        super().__init__(server, self.person)

    def do(self, what, **form):
        return self.send_form(f"{self.party}/{what}", person=self.person.id, **form)

    def opens(self, game="acorns"):
        code = self.do("open", game=game).headers["Location"].removeprefix("/t/")
        return ApiTable(self.person.url, code, {0: self.person.token})

    def sits_at(self, table):
        assert self.do("sit", table=table.code).is_redirect
        table.tokens[len(table.tokens)] = self.person.token

    def reads(self):
        return words(self.get(self.party))


@pytest.fixture
def guests(server):
    with ExitStack() as stack:
        people = [Guest(server, name) for name in fresh_names(5)]
        link = people[0].send_form("/party", person=people[0].person.id).headers["Location"]
        for each in people:
            stack.callback(each.close)
            each.party = link
            each.do("join")
        yield people


@pytest.fixture
def page_of(device):
    def open_page(guest, table):
        page: Device = device(table)
        page.http.cookies.clear()
        page.http.cookies.set("kitchentable", guest.cookies["kitchentable"])
        return page.connect()

    return open_page


def names_at(table):
    return [seat["name"] for seat in table.snapshot()["seats"]]


def test_sitting_down_at_one_table_frees_the_seat_at_another(guests):
    ada, bo, cy, *_ = guests
    one, other = ada.opens(), bo.opens("lupos")
    cy.sits_at(one)
    cy.sits_at(other)
    assert (len(names_at(one)), len(names_at(other))) == (1, 2)
    ada.sits_at(other)
    assert one.snapshot()["status"] == "closed"


def test_one_chat_runs_through_the_page_and_all_tables(guests, page_of):
    ada, bo, cy, *_ = guests
    here, there = page_of(ada, ada.opens()), page_of(bo, bo.opens())
    here.do("say", text="<b>Cake!")
    there.shows("chat", "&lt;b&gt;Cake!")
    for _ in range(2):
        cy.do("say", text="Coming", once="sent twice")
    here.shows("chat", "Coming")
    assert cy.reads().count("Coming") == cy.reads().count("<b>Cake!") == 1


def test_a_watcher_has_a_name_and_can_cheer_but_a_stranger_cannot(guests, page_of, device):
    ada, bo, cy, *_ = guests
    bo.sits_at(table := ada.opens())
    ok(table.post("start", 0))
    player, watcher = page_of(ada, table), page_of(cy, table)
    player.shows("chat", f"Watching: {cy.person.name}")
    watcher.do("react", reaction="star")
    player.shows("chat", f'<bdi class="speaker">{cy.person.name}</bdi>')
    assert watcher.refused("resign") == device(table).refused("react", reaction="star")


def test_one_device_in_each_house_plays_the_sound(guests, page_of, device):
    ada, bo, cy, di, ed = guests
    table = ada.opens()
    bo.sits_at(table)
    cy.sits_at(table)
    ok(table.post("start", 0))
    cy.do("house")
    di.do("house", beside=cy.person.id)
    ed.do("house")
    pages = [page_of(each, table) for each in guests]

    def heard(*expected):
        pages[1].do("say", text=str(expected))
        shown = [page.shows("chat", str(expected)) for page in pages if page.socket]
        for page, is_speaker in zip(shown, expected, strict=True):
            page.until(lambda page=page, wanted=is_speaker: page.shown["speaker"] == wanted)

    heard(True, False, True, False, True)
    pages.pop(2).leave()
    heard(True, False, True, True)
    device(table, surface="tv")
    heard(False, False, True, True)


def test_devices_on_the_servers_network_or_behind_one_router_are_in_one_house():
    assert household("192.168.1.5") == household("127.0.0.1") == household("::ffff:10.0.0.2")
    assert household("2a00:1:2:3::1") == household("2a00:1:2:3::2") != household("2a00:1:2:4::1")
    assert household("192.168.1.5") != household("93.184.0.1") != household("93.184.0.2")


def test_a_rematch_stays_at_the_party_and_waits_in_its_lobby(guests):
    ada, bo, cy, *_ = guests
    bo.sits_at(table := ada.opens())
    ok(table.post("start", 0))
    ok(table.post("resign", 1))
    again = ApiTable(table.url, ok(table.post("next", 0, {"game": "acorns"}))["code"])
    cy.sits_at(again)
    bo.opens()
    assert set(names_at(again)) == {ada.person.name, cy.person.name}
    assert f"{ada.person.name} wins!" in cy.reads()


def test_a_rematch_leaves_out_who_has_moved_on_and_is_its_askers_to_start(guests):
    ada, bo, cy, *_ = guests
    bo.sits_at(table := ada.opens())
    cy.sits_at(table)
    ok(table.post("start", 0))
    table.play()
    elsewhere = bo.opens()
    again = ok(table.post("next", 2, {"game": "acorns"}))
    names = [seat["name"] for seat in again["seats"]]
    assert (set(names), names[again["host"]]) == ({ada.person.name, cy.person.name}, cy.person.name)
    assert names_at(elsewhere) == [bo.person.name]


def test_guests_who_type_a_name_get_different_animals(server):
    with ExitStack() as stack:
        first, *others = (stack.enter_context(closing(Visitor(server))) for _ in animals.NAMES)
        link = first.send_form("/party", name="Oma").headers["Location"]
        for number, other in enumerate(others):
            other.send_form(f"{link}/join", name=f"Cousin {number}")
        page = first.get(link, params={"live": ""}).text
    assert [animal for animal in animals.NAMES if f'{animal}"' not in page] == []


def test_somebody_who_is_forgotten_is_gone_from_the_party(guests, page_of):
    ada, bo, *_ = guests
    page_of(ada, bo.opens()).do("say", text="Hello")
    bo.do("say", text=f"Hello, {ada.person.name}")
    assert ada.get(f"/me/{ada.person.id}/data").json()["party_chat"][0]["text"] == "Hello"
    ada.person.call("DELETE", "me")
    assert ada.person.name not in bo.reads()
    assert "Hello, …" in bo.reads()


def test_its_code_or_link_leads_there_and_only_guests_open_tables(guests, visitor):
    link, stranger = guests[0].party, visitor()
    for typed in (link[-6:].lower(), f"http://old.test{link}"):
        assert stranger.send_form("/join", code=typed).headers["Location"] == link
    guests[0].do("leave")
    assert guests[0].do("open", game="acorns").status_code == 403


def test_starting_a_party_takes_the_house_password(admin, visitor):
    admin.save_settings(openers="password", password="sesame")
    try:
        assert visitor().send_form("/party", name="Oma").status_code == 403
        assert visitor().send_form("/party", name="Oma", password="sesame").is_redirect
    finally:
        admin.save_settings()


def test_somebody_known_joins_by_the_red_button_and_is_asked_for_no_name(server, guests):
    with closing(Guest(server, "Oma")) as oma:
        for path in guests[0].party, "/party":
            shown, _, folded = oma.get(path).text.partition('<details class="somebody-new">')
            assert f'class="button primary" name="person" value="{oma.person.id}"' in shown
            assert ('name="name"' in shown, 'name="name"' in folded) == (False, True)
