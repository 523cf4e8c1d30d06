"""Which notifications go out, and when."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

import msgspec
import pytest

from games.people import devices, persons, seats
from games.people.models import Notification, Person
from games.people.notifications import outbox, quiet, subscriptions
from games.tables import clocks
from games.tables.errors import BadOption, TooFast
from games.tables.services import consent, lobby, moves, next_game, nudging, presence, standins
from games.tables.storage import store
from tests.games.people.test_album import begin, win
from tests.games.tables.playing import move, table_at
from tests.harness.push import Inbox


def subscribe(person, endpoint="https://fcm.googleapis.com/fcm/send/a:b", **keys):
    given = Inbox("").subscription
    offer = {"endpoint": endpoint, "keys": given["keys"] | keys}
    key = devices.link_key(devices.new_link(person))
    subscriptions.subscribe(
        key, msgspec.convert(offer, subscriptions.Offer), "https://kitchen.test"
    )


def sent():
    letters = outbox.take_letters()
    for letter in letters:
        outbox.delivered(letter)
    return [letter.message.title for letter in letters]


def look(code, *seats):
    sitting = store.load(code)
    presence.record(code, sitting.id, {sitting.table.seats[seat].id for seat in seats})


def time_passes():
    Notification.objects.update(due_at=0)


@pytest.fixture
def anna(db):
    return persons.create("Anna")


@pytest.fixture
def oma(db):
    person = persons.create("Oma", language="de")
    subscribe(person)
    return person


@pytest.fixture
def code(anna, oma):
    return begin("acorns", anna, oma)


def test_a_turn_is_told_in_the_persons_language(code):
    assert sent() == []
    move(code)
    (letter,) = outbox.take_letters()
    message = letter.message
    assert (message.title, message.waiting) == ("Du bist dran, Oma!", 1)
    assert message.body.endswith(" mit Anna")
    assert message.url == f"https://kitchen.test/t/{code}"


def test_it_is_told_only_once_until_they_have_been_back(code):
    def turn_passes_again():
        oma = table_at(code).seats[1].id
        standins.hand_to_bot(code, oma, oma)
        sitting = store.load(code)
        duty = clocks.next_duty(sitting.table)
        moves.play_for(code, duty, sitting.table.version, sitting.legal(1)[0])
        standins.take_seat_back(code, oma)
        move(code)
        return len(sent())

    move(code)
    assert len(sent()) == 1
    assert turn_passes_again() == 0
    look(code, 1)
    look(code)
    assert turn_passes_again() == 1
    move(code)
    move(code)
    assert len(sent()) == 1


def test_nothing_is_sent_to_an_open_page_unless_its_line_turns_out_dead(code):
    look(code, 1)
    move(code)
    assert sent() == []
    look(code)
    time_passes()
    assert len(sent()) == 1


def test_a_page_that_stays_open_has_seen_the_turn(code):
    look(code, 1)
    move(code)
    Notification.objects.update(made_at=time.time() - outbox.SILENT_LINE)
    assert (sent(), Notification.objects.count()) == ([], 0)


def test_a_turn_that_was_taken_meanwhile_is_not_told(code):
    move(code)
    move(code)
    assert sent() == []


def test_questions_invitations_nudges_and_the_end_are_told(code, anna, oma):
    first = move(code)
    sent()
    nudging.nudge(code, first)
    assert sent() == ["Die anderen freuen sich auf deinen Zug, Oma."]
    with pytest.raises(TooFast):
        nudging.nudge(code, first)
    consent.ask_for_seat(code, first, "a new phone")
    assert sent() == ["Eine Frage an dich, Oma"]
    standins.resign(code, first)
    assert sent() == ["Das Spiel ist aus. Schau mal, Oma!"]
    sitting, host = lobby.open_table("lupos", "Anna", {}, anna.face)
    seats.invite(sitting.table, host, oma.id)
    assert sent() == ["Spiel mit, Oma!"]


def test_whoever_reads_the_result_is_not_told_of_the_rematch(anna, oma):
    code = win(anna, anna, oma)
    look(code, 1)
    next_game.go_on(code, table_at(code).host, "acorns")
    assert sent() == []


def test_in_quiet_hours_it_waits_for_the_morning(code, oma):
    hour = datetime.now(ZoneInfo("Asia/Tokyo")).hour
    persons.set_time_zone(oma, "Asia/Tokyo")
    persons.set_quiet_hours(oma, hour, (hour + 3) % 24)
    move(code)
    assert sent() == []
    assert 3_600 < Notification.objects.get().due_at - time.time() <= 3 * 3_600
    persons.set_quiet_hours(oma, 0, 0)
    time_passes()
    assert len(sent()) == 1


@pytest.mark.parametrize(
    ("now", "over"),
    [
        ("2027-03-27 21:59+01:00", None),
        ("2027-03-27 22:00+01:00", "2027-03-28 08:00+02:00"),
        ("2027-03-28 07:59+02:00", "2027-03-28 08:00+02:00"),
        ("2027-03-28 08:00+02:00", None),
    ],
)
def test_quiet_hours_go_by_the_persons_own_clock(now, over):
    found = quiet.over_at(
        Person(time_zone="Europe/Berlin"), datetime.fromisoformat(now).timestamp()
    )
    assert found == (over and datetime.fromisoformat(over).timestamp())


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/dQw:APA91b-_", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYA%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://example.org/web.push.apple.com/", False),
        ("http://127.0.0.1:9000/a", False),
    ],
)
def test_only_known_push_services_are_allowed(endpoint, allowed):
    assert subscriptions.is_allowed(endpoint) == allowed


@pytest.mark.parametrize("keys", [{"auth": "short"}, {"p256dh": "B" * 87}, {"p256dh": "ü"}])
def test_keys_that_could_never_be_used_are_refused_when_offered(anna, keys):
    with pytest.raises(BadOption):
        subscribe(anna, **keys)
