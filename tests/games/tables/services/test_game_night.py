"""The features of a game night, on every game, below the browser."""

from random import Random

import pytest

from games import catalog
from tests.harness.api import NAMES, ApiTable, error_of, ok
from tests.harness.server import eventually

pytestmark = pytest.mark.parametrize("slug", catalog.installed())

SHARE_EVERYTHING = {"lupos", "gulogulo"}


@pytest.fixture
def table(server, slug):
    return ApiTable.open(server, slug)


def rules_of(slug):
    return catalog.installed()[slug].game.rules


def one_move(table):
    """Returns the snapshot that it was made on."""
    before = table.next_turn()
    ok(table.move(before["seat"], before["legal"][0]))
    table.next_turn()
    return before


def moves_by(table, seat):
    return sum(entry["seat"] == seat for entry in table.log())


def notes(table):
    return [event["type"] for entry in table.log() for event in entry["events"]]


def test_one_device_plays_two_seats_behind_a_curtain_where_they_have_secrets(
    server, slug, table, device
):
    sofa, tv = device(table, [0, 1]), device(table, surface="tv")
    rng, curtains, shown = Random(0), 0, set()
    while len(shown) < 2 or (not curtains and slug not in SHARE_EVERYTHING):
        due = table.next_turn()["to_act"]
        if sofa.caught_up().shown["seat"] is None:
            curtains += 1
            assert sofa.shown["legal"] == []
            assert sofa.regions["board"] == device(table).regions["board"]
            assert not any(line.get("secret") for line in sofa.lines)
            waiting = next(seat for seat in due if NAMES[seat] in sofa.regions["curtain"])
            sofa.socket.send("lift_curtain", player=table.player(waiting, server))
            sofa.until(lambda: sofa.shown["seat"] is not None)
        seat = sofa.shown["seat"]
        assert sofa.shown["legal"] == table.snapshot(seat)["legal"] != []
        shown.add(seat)
        ok(table.move(seat, rng.choice(sofa.shown["legal"])))
    assert bool(curtains) == (slug not in SHARE_EVERYTHING)
    assert tv.caught_up().regions["curtain"] == ""


def test_the_tv_shows_the_public_board_even_in_a_players_browser(server, slug, device):
    table = ApiTable.open(server, slug, ["person"], start=False)
    tv = device(table, [0], surface="tv")
    assert "qr.svg" in tv.regions["board"]
    table.tokens[1] = ok(table.post("seats", None, {"name": "Ben"}))["token"]
    ok(table.post("start", 0))
    one_move(table)
    assert (tv.caught_up().shown["seat"], tv.shown["legal"]) == (None, [])
    assert tv.regions["board"] == device(table, surface="tv").regions["board"]
    assert not any("data-command" in html for html in tv.regions.values())
    assert tv.refused("host", verb="pause") == "forbidden"


def test_a_hint_is_a_legal_action_until_the_host_switches_hints_off(table, device):
    now = table.next_turn()
    hint = ok(table.get("hint", now["seat"]))
    assert hint["action"] in now["legal"]
    assert (hint["why"] is None) == (table.snapshot()["game"] == "acorns")
    assert device(table, [now["seat"]]).do("hint")["action"] in now["legal"]
    assert error_of(table.get("hint")) == (403, "forbidden")
    device(table, [0]).do("set_house_rules", values={"hints": False})
    assert error_of(table.get("hint", now["seat"])) == (403, "forbidden")


def test_a_move_is_taken_back_with_consent_once_another_has_moved(table, device):
    before = one_move(table)
    seat, other = before["seat"], 1 - before["seat"]
    while not moves_by(table, other):
        latest = one_move(table)
        before = latest if latest["seat"] == seat else before
    asker, asked = device(table, [seat]), device(table, [other])
    standing = table.snapshot(seat)["view"]

    asker.do("take_back")
    assert asker.refused("answer", agree=True) == "forbidden"
    asked.shows("banner", "take their last move back").do("answer", agree=False)
    assert table.snapshot(seat)["view"] == standing

    asker.do("take_back")
    asked.do("answer", agree=True)
    assert table.snapshot(seat)["view"] == before["view"]
    assert moves_by(table, other) == 1
    assert notes(table)[-1] == "taken_back"
    assert error_of(table.move(seat, before["legal"][0], version=before["version"])) == (
        409,
        "stale",
    )
    ok(table.move(seat, before["legal"][0]))


def test_bots_agree_to_a_take_back_and_their_replies_are_undone(server, slug, device):
    table = ApiTable.open(server, slug, ["person", "gentle"])

    def replies():
        # Where both bid at once, a bid that the bot gets in first is no reply.
        eventually(lambda: table.next_turn()["to_act"] == [0])
        return moves_by(table, 1)

    at_first = replies()
    while replies() == at_first:
        before = one_move(table)
    device(table, [0]).do("take_back")
    assert table.snapshot(0)["view"] == before["view"]


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(server, table, device):
    seat = table.next_turn()["seat"]
    own, player = device(table, [seat]), table.player(seat, server)
    own.do("seat", verb="hand_to_bot", player=player)
    eventually(lambda: moves_by(table, seat))
    own.shows("banner", "I am back").do("seat", verb="come_back", player=player)
    assert table.snapshot()["seats"][seat]["bot"] is None


def test_others_can_call_a_bot_only_for_somebody_who_is_away(server, table, device):
    seat = table.next_turn()["seat"]
    slow, other = device(table, [seat]), device(table, [1 - seat])
    wish = {"verb": "hand_to_bot", "player": table.player(seat, server)}
    other.until(lambda: "not here" not in other.regions["seats"])
    assert other.refused("seat", **wish) == "forbidden"
    slow.leave()
    other.shows("banner", "is away")
    assert table.snapshot()["seats"][seat]["bot"] is None
    assert device(table).refused("seat", **wish) == "forbidden"
    other.do("seat", **wish)
    eventually(lambda: moves_by(table, seat))


def test_the_host_removes_pauses_and_closes(server, table, device):
    anna = device(table, [0])
    anna.do("host", verb="pause")
    anna.do("host_player", verb="remove", player=table.player(1, server))
    assert error_of(table.get("", 1)) == (401, "unknown_token")
    assert table.snapshot()["seats"][1]["bot"]
    anna.do("host", verb="close")
    assert table.snapshot()["status"] == "closed"


def test_with_two_seats_resigning_lets_the_other_win_unless_they_are_a_team(slug, table):
    after = ok(table.post("resign", 0))
    if rules_of(slug).cooperative:
        assert after["seats"][0]["bot"]
        assert ok(table.post("resign", 1))["outcome"]["winners"] == []
    else:
        assert (after["status"], after["outcome"]["winners"]) == ("finished", [1])


def test_when_the_clock_runs_out_a_bot_moves_and_the_seat_stays_its_players(table, device):
    anna = device(table, [0])
    assert 'role="timer"' not in anna.regions["seats"]
    anna.do("set_house_rules", values={"clock": 1})
    anna.shows("seats", 'role="timer"').until(
        lambda: any("Time is up" in line for line in anna.log)
    )
    anna.do("set_house_rules", values={"clock": 0})
    assert [seat["bot"] for seat in table.next_turn()["seats"]] == [None, None]
    assert moves_by(table, 0) + moves_by(table, 1) == notes(table).count("out_of_time") > 0


def test_a_lost_seat_is_claimed_with_the_tables_consent(server, table, device):
    anna, old_phone, new_phone = device(table, [0]), device(table, [1]), device(table)
    wish = {"verb": "claim", "player": table.player(1, server)}
    anna.until(lambda: "not here" not in anna.regions["seats"])
    assert new_phone.refused("seat", **wish) == "forbidden"
    old_phone.leave()
    new_phone.shows("banner", "Are you Ben?").do("seat", **wish)
    assert new_phone.refused("answer", agree=True) == "forbidden"
    assert new_phone.shown["seat"] is None
    anna.shows("banner", "says they are Ben").do("answer", agree=True)
    assert new_phone.caught_up().shown["seat"] == 1
    assert error_of(table.get("", 1)) == (401, "unknown_token")
    assert old_phone.connect().shown["seat"] is None


def test_a_seats_link_carries_it_to_another_device(server, table, device):
    link = device(table, [1]).do("show_link", player=table.player(1, server))
    table.tokens[1] = link["url"].partition("#seat=")[2]
    assert device(table, [1]).shown["seat"] == device(table, [1]).shown["seat"] == 1


def test_only_seated_players_chat_and_text_stays_text(table, device):
    anna, guest, version = device(table, [0]), device(table), table.snapshot()["version"]
    anna.do("say", text="<b>hi</b>")
    guest.shows("chat", "&lt;b&gt;hi&lt;/b&gt;")
    assert table.snapshot()["version"] == version
    assert guest.refused("say", text="boo") == guest.refused("react", reaction="wow") == "forbidden"
    assert anna.refused("say", text="x" * 501) == "malformed"
    anna.do("set_house_rules", values={"typed_chat": False})
    assert anna.refused("say", text="hi") == "forbidden"
    anna.do("react", reaction="star")
    assert "Well played!" in guest.connect().regions["chat"]


def test_a_returning_player_reads_what_happened_and_only_what_their_seat_may(table, device):
    table.play(4)
    table.next_turn()
    ben, guest = device(table, [1]), device(table)
    assert any("seat" in line for line in ben.lines)
    # The voice skips the lines marked as secret, so it says no more than a spectator reads.
    assert [line for line in ben.lines if not line.get("secret")] == guest.lines
    for seat in (1, None):
        for event in (event for entry in table.log(seat) for event in entry["events"]):
            assert event.get("audience") is None or seat in event["audience"]


def test_the_party_replays_a_game_and_goes_on_with_a_tally(slug, table, device):
    anna, ben = device(table, [0]), device(table, [1])
    assert anna.refused("go_on", game="acorns") == "wrong_status"
    one_move(table)
    if ok(table.post("resign", 0))["status"] != "finished":
        ok(table.post("resign", 1))
    assert anna.refused("take_back") == "wrong_status"
    assert ben.http.get(f"/t/{table.code}/replay").is_success
    assert ben.http.get(f"/t/{table.code}/replay/1").json()["board"]

    rematch = ben.do("go_on", game=slug)["go_to"]
    assert anna.do("go_on", game="acorns")["go_to"] == rematch
    following = ApiTable(table.url, rematch.removeprefix("/t/"), table.tokens)
    assert [following.snapshot(seat)["seat"] for seat in (0, 1)] == [1, 0]
    assert anna.connect(following.code).shown["seat"] == 1
    if not rules_of(slug).cooperative:
        ok(following.post("resign", 0))
        anna.shows("ending", "<bdi>Ben</bdi> <strong>2</strong>")
    assert [seat["bot"] for seat in following.snapshot()["seats"]] == [None, None]
