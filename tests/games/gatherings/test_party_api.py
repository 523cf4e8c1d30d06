"""A party for programs."""

import pytest

from games.web import urls
from games.web.views import parties, parties_api
from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.people import ApiPerson


@pytest.fixture
def people(server):
    return [ApiPerson.new(server, name) for name in ("Oma", "Opa", "Mia")]


@pytest.fixture
def party(people):
    path = f"parties/{ok(people[0].call('POST', 'parties'))['code']}"
    ok(people[1].call("POST", f"{path}/join"))
    return path


def test_every_form_of_the_partys_page_has_a_call():
    def views_of(module):
        views = (route.callback for route in urls.urlpatterns)
        return {view.__name__ for view in views if view.__module__ == module.__name__}

    assert views_of(parties) - views_of(parties_api) == {"new"}
    assert views_of(parties_api) >= {"open_party", "sit_down"}


def test_guests_open_a_table_play_there_and_leave(server, people, party):
    oma, opa, _ = people
    opened = ok(oma.call("POST", f"{party}/tables", {"game": "acorns"}))
    seated = ok(opa.call("POST", f"{party}/sit", {"table": opened["code"].lower()}))
    assert (opened["seat"], seated["seat"]) == (0, 1)
    table = ApiTable(server.url, opened["code"], {0: oma.token, 1: opa.token})
    ok(table.post("start", 0))
    table.play()
    for _resent in range(2):
        now = ok(opa.call("POST", f"{party}/leave"))
    assert [guest["name"] for guest in now["guests"]] == ["Oma"]
    assert now["tables"] == [
        {"code": table.code, "game": "acorns", "status": "finished", "players": [oma.id, opa.id]}
    ]


def test_what_is_sent_twice_under_one_id_counts_once(people, party):
    oma = people[0]
    for path, body in {
        "parties": {},
        f"{party}/tables": {"game": "lupos"},
        f"{party}/say": {"text": "Cake!"},
        f"{party}/react": {"reaction": "star"},
    }.items():
        first, second = (ok(oma.call("POST", path, body | {"id": f"\0{path}"})) for _ in range(2))
        assert first == second
    assert [(line["text"], line["reaction"]) for line in second["chat"]] == [
        ("Cake!", None),
        (None, "star"),
    ]


def test_a_line_that_turns_up_again_after_later_ones_counts_once(people, party):
    oma, opa, _ = people
    for text in ("Cake!", "Tea?", "Cake!"):
        ok(oma.call("POST", f"{party}/say", {"text": text, "id": text}))
    other_words = {"text": "Yes", "id": "Tea?"}
    assert error_of(oma.call("POST", f"{party}/say", other_words)) == (409, "id_reused")
    now = ok(opa.call("POST", f"{party}/say", other_words))
    assert [line["text"] for line in now["chat"]] == ["Cake!", "Tea?", "Yes"]


def test_only_guests_read_the_chat_and_act(server, people, party):
    oma, opa, stranger = people
    ok(oma.call("POST", f"{party}/say", {"text": "Cake!"}))
    address = f"{server.url}/api/v1/{party}"
    readings = opa.call("GET", party), stranger.call("GET", party), http.get(address)
    assert [len(ok(each)["chat"]) for each in readings] == [1, 0, 0]
    for path, body in {"say": {"text": "Hi"}, "tables": {"game": "lupos"}}.items():
        assert stranger.call("POST", f"{party}/{path}", body).status_code == 403
        assert http.post(f"{address}/{path}", json=body).status_code == 401


def test_a_guest_says_which_house_they_are_in(people, party):
    def houses(**body):
        now = ok(people[1].call("POST", f"{party}/move_house", body))
        return [guest["house"] for guest in now["guests"]]

    assert (houses(), houses(beside=people[0].id)) == ([0, 1], [0, 0])


def test_starting_one_takes_the_house_password(admin, people):
    admin.save_settings(openers="password", password="sesame")
    try:
        assert people[0].call("POST", "parties").status_code == 403
        assert people[0].call("POST", "parties", {"password": "sesame"}).status_code == 201
    finally:
        admin.save_settings()
