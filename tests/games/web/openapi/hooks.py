"""For Schemathesis, which could guess neither a code nor a token, and so would get only refusals.

Most of its requests are sent to real tables of every game and status instead, from any seat,
and to real parties and tournaments.
"""

import os
from collections import Counter
from random import Random
from types import SimpleNamespace

import schemathesis

from tests.harness.api import ApiTable, http, ok
from tests.harness.people import ApiPerson

USES = 60
SERVER = SimpleNamespace(url=os.environ["FUZZED_SERVER"])
GAMES = [game["slug"] for game in ok(http.get(f"{SERVER.url}/api/v1/games"))["games"]]
TOURNAMENTS = os.environ["FUZZED_TOURNAMENTS"].split()
STATUSES = ("lobby", "playing", "playing", "paused", "finished")

chance, tables, used = Random(os.environ["FUZZING_SEED"]), {}, Counter()


def new_table(game, status):
    table = ApiTable.open(SERVER, game, start=status != "lobby")
    if status == "paused":
        ok(table.post("pause", 0))
    if status == "finished":
        table.play(0 if game == "gulogulo" else 2)
        for seat in table.tokens:
            table.post("resign", seat)
    return table


def any_table():
    kind = chance.choice(GAMES), chance.choice(STATUSES)
    if used[kind] % USES == 0 or tables[kind].snapshot()["status"] != kind[1]:
        tables[kind] = new_table(*kind)
    used[kind] += 1
    return tables[kind]


def any_party():
    if used["party"] % USES == 0:
        people = [ApiPerson.new(SERVER, name) for name in ("Oma", "Opa", "Mia")]
        code = ok(people[0].call("POST", "parties"))["code"]
        table = ok(people[0].call("POST", f"parties/{code}/tables", {"game": "lupos"}))["code"]
        ok(people[1].call("POST", f"parties/{code}/join"))
        tables["party"] = code, table, people
    used["party"] += 1
    return tables["party"]


def at_a_party(case):
    case.path_parameters["code"], table, people = any_party()
    if isinstance(case.body, dict) and chance.random() < 0.5:
        real = {"table": table, "beside": chance.choice(people).id}
        case.body |= {name: value for name, value in real.items() if name in case.body}
    return chance.choice([*(person.token for person in people), None])


@schemathesis.hook
def before_call(context, case, kwargs):
    if chance.random() < 0.1:
        return
    if case.path.startswith("/tournaments/"):
        case.path_parameters["code"], token = chance.choice(TOURNAMENTS), None
    elif case.path.startswith("/parties/"):
        token = at_a_party(case)
    elif "code" in (case.path_parameters or {}):
        table, seat = any_table(), chance.choice([0, 0, 0, 1, None])
        case.path_parameters["code"], token = table.code, table.tokens.get(seat)
        if case.path.endswith("moves") and isinstance(case.body, dict):
            now = table.snapshot(seat)
            case.body["version"] = now["version"]
            if now["legal"] and chance.random() < 0.5:
                case.body["action"] = chance.choice(now["legal"])
    else:
        token = ApiPerson.new(SERVER, "Oma").token if chance.random() < 0.7 else None
    case.headers.pop("Authorization", None)
    if token:
        case.headers["Authorization"] = f"Bearer {token}"
