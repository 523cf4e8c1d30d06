"""A tutorial's socket, its pages, and where it is offered."""

from contextlib import closing, contextmanager

from tests.harness.api import ApiTable, open_socket
from tests.harness.people import ApiPerson, Visitor, table_of, won_by


@contextmanager
def learning(server, slug, **hello):
    with open_socket(server.url, f"/ws/learn/{slug}") as socket:
        socket.send("hello", **{"language": "en", "name": "Mia", **hello})
        yield socket


def answer_to(socket, action):
    socket.send("try", action=action)
    return socket.receive()["text"]


def test_each_kind_of_wrong_move_gets_its_answer_and_changes_nothing(server):
    with learning(server, "acorns") as socket:
        socket.receive("page")
        assert answer_to(socket, {"type": "take", "count": 2}).startswith("Just look for now.")
        socket.send("go_on")
        assert socket.receive("page")["lesson"] == 1
        socket.send("go_on")
        assert answer_to(socket, {"type": "take", "count": 3}).startswith("You could do that")
        assert answer_to(socket, {"type": "take", "count": 9}).startswith("Take one, two or three")
        assert answer_to(socket, {"type": "juggle"}) == "Not that one. Follow the hand."
        socket.send("try", action={"type": "take", "count": 2})
        done = socket.receive("page")
    assert done["lesson"] == 2
    assert [beat["events"][0]["count"] for beat in done["beats"]] == [2, 1]
    assert "Mia buried 1" in done["beats"][-1]["board"]
    assert "Pip buried" not in done["beats"][-1]["board"]


def test_an_alarm_in_the_learners_own_pull_repeats_the_lesson(server):
    with learning(server, "gulogulo", lesson=2) as socket:
        first = socket.receive("page")
        socket.send("try", action=first["move"])
        assert socket.receive("page")["drag"]["way"] == "up"
        socket.send("steer", input=[-130, 100])
        slip = socket.receive("page")
        assert (slip["lesson"], slip["move"]) == (2, None)
        assert slip["text"].startswith("Oops, the alarm!")
        socket.send("go_on")
        assert socket.receive("page") == first


def test_what_does_not_exist_is_refused_by_name(server):
    with learning(server, "insania", tutorial="bishops") as socket:
        assert socket.receive()["error"]["message"] == "There is no such tutorial here."
    with closing(Visitor(server)) as visitor:
        assert visitor.get("/learn/chess").status_code == 404
        assert visitor.get("/learn/acorns/bishops").status_code == 404
        gone = visitor.get("/learn/acorns?lobby=ZZZZZZ")
    assert gone.status_code == 200
    assert 'id="called"' not in gone.text


def test_choosing_a_side_keeps_the_way_back_to_the_lobby(server):
    code = ApiTable.open(server, "insania", start=False).code
    with closing(Visitor(server)) as visitor:
        choice = visitor.get(f"/learn/insania?lobby={code}").text
    assert f'href="/learn/insania/faithful?lobby={code}"' in choice
    assert f'href="/learn/insania/heretics?lobby={code}"' in choice


def test_the_lobby_puts_the_offer_first_until_one_has_finished_that_game(server):
    mia, ben = ApiPerson.new(server, "Mia"), ApiPerson.new(server, "Ben")

    def offer(game):
        with closing(Visitor(server, mia)) as visitor:
            lobby = visitor.get(f"/t/{table_of(game, mia, start=False).code}").text
        assert f'href="/learn/{game}?lobby=' in lobby
        return "first-time" in lobby

    assert offer("acorns")
    won_by(0, "acorns", mia, ben)
    assert not offer("acorns")
    assert offer("lupos")


def test_learning_needs_no_admission_and_stores_nothing_but_the_real_game_does(own_server):
    def in_its_database(code):
        done = own_server.manage("shell", "-c", code)
        assert done.returncode == 0, done.stderr

    in_its_database("Site.objects.update_or_create(pk=1, defaults={'openers': 'staff'})")
    with closing(Visitor(own_server)) as visitor:
        assert "Only an admin can open a table here." in visitor.get("/learn/acorns").text
        with learning(own_server, "acorns", lesson=2) as socket:
            socket.send("try", action=socket.receive("page")["move"])
            assert socket.receive("page")["isOver"]
        refused = visitor.send_form("/learn/acorns", name="Mia")
    assert (refused.status_code, "Only an admin" in refused.text) == (403, True)
    in_its_database("assert Table.objects.count() + Person.objects.count() == 0")
