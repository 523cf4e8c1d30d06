import csv
import io
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook

from tests.harness.admin import Admin
from tests.harness.club import Club, fresh_names

ZONE = "Asia/Kathmandu"


@pytest.fixture
def club(admin):
    ada, bo, cy = fresh_names(3)
    club = Club(admin, [f"={ada}", f"Zoë {bo}", "x"], mend={"row-2-name": f"a,+b;@{cy}"})
    club.go_on()
    club.decide(1, 1, 1, 1)
    return club


def download(club, file, language):
    with Admin(club.server, language) as organiser:
        organiser.log_in()
        organiser.http.cookies.set("kitchentable_zone", ZONE)
        return organiser.get(f"tournaments/{club.code}/{file}").content


def is_now(local):
    return abs(local.replace(tzinfo=ZoneInfo(ZONE)) - datetime.now(ZoneInfo("UTC"))) < timedelta(
        minutes=10
    )


def test_a_workbook_has_numbers_local_times_and_names_as_text(club):
    standings, games = load_workbook(io.BytesIO(download(club, "results.xlsx", "en"))).worksheets
    assert {row[1]: row[2] for row in list(standings.values)[1:]} == club.points()
    assert {row[1].data_type for row in standings.rows} == {"s"}
    headings, *rows = games.values
    assert headings[8] == f"Ended ({ZONE})"
    assert [(row[0], row[5], row[7]) for row in rows] == [(1, 1, 0.5), (1, 1, 0.5), (1, None, 1)]
    assert is_now(rows[0][8])


@pytest.mark.parametrize(
    ("language", "mark", "half", "round"),
    [("en", ",", "0.5", "Round"), ("de", ";", "0,5", "Runde"), ("fr", ";", "0,5", "Ronde")],
)
def test_a_csv_file_is_written_as_that_languages_spreadsheet_reads_it(
    club, language, mark, half, round
):
    content = download(club, "games.csv", language)
    assert content.startswith(b"\xef\xbb\xbf")
    text = content.decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(text), delimiter=mark)
    assert (headings[0], [row[7] for row in rows]) == (round, [half, half, "1"])
    assert is_now(datetime.fromisoformat(rows[0][8]))
    text += download(club, "standings.csv", language).decode("utf-8-sig")
    for either in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=either) for cell in row]
        assert not any(cell.startswith(("=", "+", "@")) for cell in cells)
