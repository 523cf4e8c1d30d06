"""Comparing what the database holds, and what the push service got, with what was acknowledged."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from functools import partial

from tests.harness.server import eventually
from tests.harness.services import query
from tests.hosting.chaos.evening import OUTAGE
from tests.hosting.chaos.playing import ENTRANTS, ROUNDS

MOVES = """SELECT code, seat, client_id, action FROM games_entry
    JOIN games_table ON games_table.id = table_id WHERE mover = 'program'"""
RESULTS = """SELECT code, seat, place FROM games_participant
    JOIN games_result ON games_result.id = result_id"""


def settle(evening):
    stored = partial(_rows, evening.servers[0])
    moves = [(code, seat, id.decode(), json.loads(it)) for code, seat, id, it in stored(MOVES)]
    _require_same("moves", moves, evening.moves)
    places = evening.places.items()
    results = [(code, seat, place) for code, each in places for seat, place in enumerate(each)]
    _require_same("results", stored(RESULTS), results)
    _require_same("tables", stored("SELECT code FROM games_table"), zip(evening.places))
    people = stored("SELECT id FROM games_person WHERE name LIKE 'Guest %'")
    _require_same("people", people, zip(evening.people))
    for tournament in evening.tournaments:
        _check_standings(tournament, evening.places)
    for inbox in evening.inboxes:
        eventually(partial(_ends_told, inbox), OUTAGE)
    return Counter(
        moves=len(evening.moves),
        resent=sum(evening.sendings[id] > 1 for _, _, id, _ in evening.moves),
        results=len(evening.places),
        tournaments=len(evening.tournaments),
        notifications=sum(inbox.calls for inbox in evening.pushes.inboxes.values()),
        ends=len(evening.inboxes),
        ends_repeated=sum(_ends_told(inbox) > 1 for inbox in evening.inboxes),
    )


def _require_same(what, stored, acknowledged):
    stored, acknowledged = (Counter(map(repr, rows)) for rows in (stored, acknowledged))
    lost, extra = acknowledged - stored, stored - acknowledged
    assert stored == acknowledged, f"{what}: lost {list(lost)}, one too many {list(extra)}"


def _check_standings(tournament, places):
    assert len(tournament["tables"]) == ROUNDS * ENTRANTS // 2, tournament
    wins = Counter(
        table["players"][places[table["code"]].index(1)] for table in tournament["tables"]
    )
    points = Counter({each["id"]: each["points"] for each in tournament["standings"]})
    assert points == wins, tournament


def _ends_told(inbox):
    return sum(message["title"].startswith("The game is over") for message in inbox.messages)


def _rows(server, statement):
    if url := server.environment.get("DATABASE_URL"):
        return query(url, statement)
    with closing(sqlite3.connect(server.folder / "kitchentable.sqlite3")) as file:
        return file.execute(statement).fetchall()
