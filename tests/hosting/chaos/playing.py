"""Who plays on that evening. Each plays at least once, and finishes what they have begun."""

import uuid
from functools import partial
from itertools import count, cycle

import httpx

from tests.harness.admin import Admin
from tests.harness.api import ApiTable
from tests.harness.club import Club, fresh_names
from tests.harness.server import eventually
from tests.hosting.chaos.evening import OUTAGE

ENTRANTS, ROUNDS = 4, 2


def family(evening, games):
    for game, bot in cycle(games):
        table, inboxes = _open(evening, game, bot)
        _play(evening, table)
        evening.inboxes.append(inboxes[0])
        if evening.is_over:
            return


def over_days(evening):
    """These two move only when they are told to, so a lost notification stops their game."""
    while True:
        table, inboxes = _open(evening, "acorns", over_days=True)
        while due := evening.look(table, 0)["to_act"]:
            inbox = inboxes[due[0]]
            eventually(lambda inbox=inbox: _is_told_of_turn(inbox), OUTAGE)
            now = evening.look(table, due[0])
            inbox.messages.clear()
            evening.move(table, now, may_use_socket=False)
        evening.inboxes += inboxes
        if evening.is_over:
            return


def club(evening):
    with _Organiser(evening.servers[0]) as organiser:
        evening.insist(partial(organiser.at, doing=organiser.log_in))
        while True:
            opened = evening.insist(partial(organiser.at, doing=partial(_open_club, organiser)))
            for round in count():
                # It is sent twice, as by two organisers.
                for _ in range(2):
                    go_on = partial(opened.do, "next", after=round)
                    evening.insist(partial(organiser.at, doing=go_on))
                now = evening.call("GET", f"tournaments/{opened.code}")
                if now["status"] == "finished":
                    break
                assert now["round"] == round + 1, now
                for table in opened.tables(now):
                    _play(evening, table)
            evening.tournaments.append(now)
            if evening.is_over:
                return


class _Organiser(Admin):
    """To them, a 503 is a line that has broken off."""

    def __init__(self, server):
        super().__init__(server)
        self.http.event_hooks["response"].append(self._require_answer)

    def at(self, server, doing):
        self.http.base_url = f"{server.url}/admin/"
        return doing()

    def _require_answer(self, response):
        if response.status_code == 503:
            raise httpx.TransportError("unavailable")
        assert not response.is_error, response.read()


def _open_club(organiser):
    return Club(organiser, fresh_names(ENTRANTS), rounds=ROUNDS)


def _open(evening, game, bot=None, **house):
    """A table of two new people, and their inboxes."""
    tokens, inboxes = [], [evening.pushes.new_inbox() for _ in range(2)]
    for inbox in inboxes:
        person = evening.command("people", name=f"Guest {uuid.uuid4().hex[:12]}")
        evening.people.append(person["id"])
        evening.call("POST", "me/subscriptions", person["token"], inbox.subscription)
        tokens.append(person["token"])
    host, guest = tokens
    code = evening.command("tables", host, game=game)["code"]
    evening.command(f"tables/{code}/seats", guest)
    if bot:
        evening.command(f"tables/{code}/seats", host, bot=bot)
    if house:
        evening.command(f"tables/{code}/house", host, **house)
    evening.command(f"tables/{code}/start", host)
    return ApiTable("", code, dict(enumerate(tokens))), inboxes


def _play(evening, table):
    def play_a_round():
        for seat in table.tokens:
            now = evening.look(table, seat)
            if now["legal"]:
                evening.move(table, now, may_use_socket=seat > 0)
        return now["status"] == "finished"

    eventually(play_a_round, patience=10 * OUTAGE)


def _is_told_of_turn(inbox):
    return any(message["title"].startswith("Your turn") for message in inbox.messages)
