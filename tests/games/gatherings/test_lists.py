"""Lists of names as they are typed, pasted and saved."""

import io
import zipfile
from datetime import date
from itertools import combinations

import pytest
from openpyxl import Workbook

from games.gatherings.lists import cells, reading
from games.tables.errors import Malformed, TooLarge

FOUR = ["Mia", "Jörg", "Chloé", "Şule"]
WHOLE = ["Mia Weiß", "Jörg Adé", "Chloé Roux"]
SHEET = (
    "Vereinsabend;;;\r\n;;;\r\nNr.;Name;Vorname;Beitrag\r\n"
    "1;Weiß;Mia;2,50\r\n2;Adé;Jörg;\r\n;;;\r\n3;Roux;Chloé;2,50\r\nSumme;;;5,00\r\n"
)


def pasted(text, each_line=None):
    return reading.read(cells.of_text(text), each_line)


def saved(content, name="list.csv"):
    return reading.read(cells.of_file(content, name))


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Mia\nJörg\nChloé\nŞule",
        "\ufeff Mia \r\nJörg\xa0\r\nChloé\r\nŞule\r\n\r\n",
        "Mia\rJörg\rChloé\rŞule",
        "Mia, Jörg, Chloé, Şule",
        "Mia,Jörg,Chloé,Şule",
        "Mia; Jörg; Chloé; Şule",
        "Mia\tJörg\tChloé\tŞule",
        "Mia, Jörg, Chloé und Şule",
        "Mia,\nJörg,\nChloé,\nŞule,",
        "1. Mia\n2) Jörg\n• Chloé\n- Şule",
        "1\tMia\n2\tJörg\n3\tChloé\n4\tŞule",
        "Mia\n\nJörg\n\nChloé\n\nŞule\n",
        "Who is coming:\nMia\nJörg\nChloé\nŞule",
        "Friday\n1. Mia\n2. Jörg\n3. Chloé\n4. Şule",
        "Hi all\n1. Mia\n2. Jörg\n3. Chloé\n4. Şule\nSee you there!",
        "Hi all,\n\n- Mia\n- Jörg\n- Chloé\n- Şule\n\nBest, and see you\nIda",
        "Players\n1. Mia\n2. Jörg\n3. Chloé\n4. Şule\nThanks",
        "1. Mia\nJörg\n2. Chloé\n3. Şule",
        "1. Mia\n2. Jörg\nChloé\nŞule",
        "Nr.;Name;Fee\n1.;Mia;2\n2.;Jörg;2\n3.;Chloé;2\n4.;Şule;2",
        "Players\nMia, Jörg, Chloé, Şule",
        "Prénom\nMia\nJörg\nChloé\nŞule\nTotal 4",
        "Mia, mia@example.org\nJörg, j@example.org\nChloé\nŞule, yes",
        "Mia <mia@example.org>, Jörg <j@example.org>, Chloé <c@example.org>, Şule",
        '"Mia" <mia@example.org>; "Jörg" <j@example.org>; Chloé; Şule <s@example.org>',
        "Mia <mia@example.org>\nJörg <j@example.org>\nChloé\nŞule",
        "1. Mia 2. Jörg 3. Chloé 4. Şule",
        "1.\u2060 \u2060Mia\n2.\u2060 \u2060Jörg\n3.\u2060 \u2060Chloé\n4.\u2060 \u2060Şule",
        "a) Mia\nb) Jörg\n-Chloé\n–Şule",
        "- [ ] Mia\n- [x] Jörg\n☐ Chloé\n✅ Şule",
        "Mia / Jörg / Chloé / Şule",
        "Tonight: Mia, Jörg and Chloé, Şule.",
        "Mia\nJörg und Chloé\nŞule",
        "# From the register\n```text\nMia\nJörg\nChloé\nŞule\n```",
        "| Name |\n|---|\n| Mia |\n| Jörg |\n| Chloé |\n| Şule |",
        "Student,Class\nMia,3b\nJörg,3b\nChloé,4a\nŞule,4a",
        'E-mail,Name\nx,"Mia"\ny,Jörg\nz,Chloé\n,Şule',
    ],
)
def test_these_are_the_same_four_people(text):
    assert pasted(text).groups == [FOUR]


@pytest.mark.parametrize(
    "text",
    [
        "Mia, Jörg\nChloé, Şule",
        "Mia\nJörg\n\nChloé\nŞule",
        "Tisch 1: Mia, Jörg\nTisch 2: Chloé, Şule",
        "Team A: Mia, Jörg\nTeam B: Chloé, Şule",
        "Mia & Jörg\nChloé vs. Şule",
        "Mia\nJörg\n-----\nChloé\nŞule",
        "# Exported today\nMia, Jörg\nChloé, Şule",
        "Spieler 1;Spieler 2\nMia;Jörg\nChloé;Şule",
        "Name,Name\nMia,Jörg\nChloé,Şule",
        "Tisch 1\tTisch 2\nMia\tChloé\nJörg\tŞule",
        "Table 1\nMia\nJörg\nTable 2\nChloé\nŞule",
        "Name\tTable\nMia\t1\nChloé\t2\nJörg\t1\nŞule\t2",
    ],
)
def test_these_are_two_tables_of_two(text):
    assert pasted(text).groups == [FOUR[:2], FOUR[2:]]


def test_a_mails_greeting_and_farewell_are_said_to_be_left_out():
    read = pasted("Hi all\n1. Mia\n2. Jörg\n3. Chloé\nSee you there!")
    assert read.notes == [
        "“Hi all” is left out, as no name.",
        "“See you there!” is left out, as no name.",
    ]


def test_two_columns_from_a_spreadsheet_are_first_and_last_names():
    read = pasted("Mia\tWeiß\r\nJörg\tAdé\r\nChloé\tRoux\r\n")
    assert read.names == WHOLE
    assert read.notes == ["Each line is read as one person, such as “Mia Weiß”."]


def test_last_names_first_are_turned_round_once_a_line_is_said_to_be_a_person():
    text = "Weiß, Mia\nAdé, Jörg\nRoux, Chloé"
    assert pasted(text).notes == ["“Weiß, Mia” is read as several people."]
    assert pasted(text, "person").names == WHOLE


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("mark", [";", "\t"])
def test_a_sheet_is_read_however_it_was_saved(encoding, mark):
    read = saved(SHEET.replace(";", mark).encode(encoding))
    assert read.names == WHOLE
    assert [note.split("”")[0] for note in read.notes] == ["“Vereinsabend", "“Summe 5,00"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_short_lists_keep_their_accents(encoding):
    for names in combinations(["Zoë", "Éva", "Åsa", "João", "Jürgen", "Ben", "Cœur", "Íñigo"], 2):
        assert saved("\r\n".join(names).encode(encoding), "list.txt").names == list(names)


def test_a_workbook_is_read_past_its_title_and_its_other_columns():
    rows = [["Club night"], [], [None, "First name", "Surname", "Born"]]
    rows += [[None, *name.split(), date(2015, 1, 2)] for name in WHOLE]
    assert saved(workbook(rows), "list.xlsx").names == WHOLE


def test_of_several_sheets_the_one_with_headings_for_names_is_read():
    read = saved(workbook([["Read me first"]], [["Name"], ["Mia"], ["Ben"]], [["Fee", 2]]))
    assert (read.names, read.notes) == (["Mia", "Ben"], ["Only the sheet “Sheet2” is read."])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Mia;Ben;Eva\nTom;Ida;Max", "Is “Mia, Ben, Eva” one person or several?"),
        (b"Mia Roux;Ben Ott\nTom Li;Ida May", "one person or several?"),
        (workbook([["Mia"]], [["Ben"]]), "several sheets: Sheet1, Sheet2"),
        (workbook([["Mia"]])[:900], "cannot be read"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "cannot be read"),
        (b"%PDF-1.7\nMia", "cannot be read"),
    ],
    ids=range(6),
)
def test_what_is_unclear_is_refused_with_its_cause(content, cause):
    with pytest.raises(Malformed) as refusal:
        saved(content)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("content", [b"?ukasz\nMia", "Łukasz\nMia".encode("cp1250")])
def test_a_letter_that_the_file_has_lost_is_pointed_out(content):
    assert "may have lost a letter" in saved(content).notes[0]


@pytest.mark.parametrize(
    "odd", ["Friday 12.5.", "Games night in May", "Ida (8)", "Ida - Tom", "Ida: yes", '"Ida']
)
def test_what_may_be_no_name_is_kept_and_pointed_out(odd):
    read = pasted("\n".join([odd, *FOUR]))
    assert read.names == [odd, *FOUR]
    assert [note.split("”")[0] for note in read.notes] == [f"“{odd}"]


def test_names_with_initials_hyphens_and_numbers_pass_without_a_word():
    names = ["Mia K.", "Anne-Sophie", "Seán O'Neill", "J. R. Ott", "Ben 2", "Etienne", "Andi"]
    assert (pasted("\n".join(names)).names, pasted("\n".join(names)).notes) == (names, [])


def test_two_who_play_as_one_stay_so_once_a_line_is_said_to_be_a_person():
    assert pasted("Oma & Mia\nBen", "person").names == ["Oma & Mia", "Ben"]


def test_namesakes_are_told_apart():
    read = pasted("Mia\nMia 2\nmia\nBen")
    assert reading.told_apart(read) == ["Mia", "Mia 2", "mia 3", "Ben"]
    assert "on the list twice" in read.notes[0]


def test_five_hundred_names_are_the_most():
    names = [f"Child {number}" for number in range(501)]
    assert len(pasted("\n".join(names[:500])).names) == 500
    for between in ("\n", ", "):
        with pytest.raises(TooLarge, match="500 names"):
            pasted(between.join(names))


def test_a_megabyte_is_the_most_also_when_it_is_packed():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21_000_000))
    for content in (b"x" * 1_000_001, packed.getvalue()):
        with pytest.raises(TooLarge, match="1 MB"):
            saved(content)
