import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness.api import ApiTable, http, ok
from tests.harness.club import fresh_names
from tests.harness.people import Visitor
from tests.harness.server import ROOT, Server


def test_a_tournament_is_run_from_the_terminal(server, tmp_path):
    (file := tmp_path / "club.txt").write_text(", ".join(names := fresh_names(3)))
    options = ("--format", "knockout", "--json")
    opened = json.loads(server.manage("tournament", "open", "acorns", file, *options).stdout)
    code, players = opened["code"], {each["id"]: each for each in opened["players"]}
    assert [each["name"] for each in players.values()] == names
    refused = server.manage("tournament", "next", code)
    assert (refused.returncode, "no result yet" in refused.stderr) == (1, True)
    for _ in range(2):
        table = ok(http.get(f"{server.url}/api/v1/tournaments/{code}"))["tables"][-1]
        tokens = {seat: players[id]["token"] for seat, id in enumerate(table["players"])}
        ok(ApiTable(server.url, table["code"], tokens).post("resign", 1))
        with closing(Visitor(server)) as phone:
            led_to = phone.send_form("/me/key", token=tokens[0]).headers["Location"]
        assert led_to == f"/tournament/{code}"
        assert server.manage("tournament", "next", code.lower()).returncode == 0
    end = ok(http.get(f"{server.url}/api/v1/tournaments/{code}"))
    assert (end["status"], end["round"], end["rounds"]) == ("finished", 2, 2)
    assert [each["place"] for each in end["standings"]] == [1, 2, 3]
    assert end["standings"][0]["id"] == table["players"][0]


def test_a_dry_run_prints_the_names_and_stores_nothing(tmp_path):
    (file := tmp_path / "club.csv").write_bytes("Nom;Prénom\r\nRoux;Chloé\r\n".encode("cp1252"))
    done = Server(tmp_path / "data").manage("tournament", "open", "acorns", file, "--dry-run")
    assert done.stdout == "Chloé Roux\n"
    assert not list(tmp_path.glob("data/*.sqlite3"))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("Mia;Ben;Eva\nTom;Ida;Max", (), "--each-line"),
        ("Mia", (), "too few players"),
        ("Mia\nBen", ("--seats", "9"), "room for only 4"),
    ],
)
def test_a_mistake_is_one_sentence(server, tmp_path, text, options, cause):
    (file := tmp_path / "club.txt").write_text(text)
    done = server.manage("tournament", "open", "acorns", file, *options)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_names_are_printed_in_utf_8_whatever_the_pipe(tmp_path):
    (file := tmp_path / "club.txt").write_text("Şule\nMia")
    words = ("tournament", "open", "acorns", file, "--dry-run")
    assert Server(tmp_path).manage(*words, PYTHONIOENCODING="cp1252").stdout == "Şule\nMia\n"


def test_new_players_speak_the_clubs_language_and_lead_by_turns(server, tmp_path):
    (file := tmp_path / "club.txt").write_text("\n".join(fresh_names(2)))
    words = ("tournament", "open", "lonewolves", file, "--language", "de", "--json")
    opened = json.loads(server.manage(*words).stdout)
    tokens = {each["id"]: each["token"] for each in opened["players"]}
    (dealt,) = ok(http.get(f"{server.url}/api/v1/tournaments/{opened['code']}"))["tables"]
    table = ApiTable(server.url, dealt["code"], dict(enumerate(map(tokens.get, dealt["players"]))))
    ok(table.post("resign", 1))
    assert ok(table.get("replay"))["options"] == {"first_lead": "first_seat"}
    bearer = {"Authorization": f"Bearer {table.tokens[0]}"}
    assert ok(http.get(f"{server.url}/api/v1/me", headers=bearer))["language"] == "de"


def test_the_help_describes_our_commands_and_names_none_of_djangos(server):
    ours = {file.stem for file in (ROOT / "games/management/commands").glob("[a-z]*.py")}
    listed = re.findall(r"(?m)^  (\w+) +[A-Z]", server.manage("--help").stdout)
    assert set(listed) == ours
    assert "flush" in server.manage("help", "--commands").stdout


def test_a_first_time_host_learns_where_the_data_and_the_backups_are(server):
    folder = re.search(r"Its data folder is (.+)", server.output)[1]
    saved = Path(re.search(r" to (.+)\.$", server.manage("backup").stdout)[1])
    assert (str(saved.parent), saved.is_file()) == (folder, True)
    (sentence,) = server.manage("restore").stderr.splitlines()
    assert "The daily backups are in" in sentence
