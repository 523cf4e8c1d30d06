import html
import re

import pytest
from babel.messages.pofile import read_po

from tests.harness.admin import Admin, words
from tests.harness.api import ApiTable
from tests.harness.server import ROOT

HEADINGS = {
    "": ("Was möchtest du tun?", "Que veux-tu faire ?"),
    "games/table/": ("Tische ankreuzen", "Coche des tables"),
    "games/table/{playing}/": ("Gulo Gulo, Tisch", "Voir les secrets"),
    "games/table/{waiting}/": ("Jetzt starten", "Lancer maintenant"),
    "games/table/{playing}/rewind/": ("zurückspulen", "en arrière"),
    "games/table/{playing}/secrets/": ("Die Geheimnisse von", "Voir les secrets de"),
    "games/table/add/": ("Welches Spiel?", "Quel jeu ?"),
    "games/table/add/gulogulo/": ("Oder eine Datei", "Préparer des tables pour"),
    "games/table/{waiting}/correct/": ("Kleine Pfoten", "Modifier la table"),
    "tournaments/": ("Ein neues Turnier", "Un nouveau tournoi"),
    "tournaments/new/lupos/": ("Schweizer System", "Système suisse"),
    "games/table/sheet/?tables={waiting}": ("Ein freier Platz", "Une place libre"),
    "games/table/sheet/": ("Das hat nicht geklappt", "Ça n’a pas marché"),
    "notice/": ("Eine Durchsage an alle Tische", "Une annonce à toutes les tables"),
    "settings/": ("Wer das Hauspasswort kennt", "Seulement les admins"),
    "auth/user/": ("Alle Rechte", "Tous les droits"),
    "auth/user/add/": ("Tische löschen", "Supprimer des tables"),
    "auth/user/1/change/": ("Passwort zurücksetzen", "Réinitialiser le mot de passe"),
    "auth/user/1/password/": ("Gib ein neues Passwort", "Saisis un nouveau mot de passe"),
    "password_change/": ("dein altes Passwort", "ton ancien mot de passe"),
    "games/staffaction/": ("Was Admins getan haben", "Ce que les admins ont fait"),
}
# Names of people, games and languages, and words that German shares with English.
ALIKE = re.compile(
    r"mum|aide-\w+|Anna|Ben|Pip|Gulo|Wo war’s|Lupos|Lone Wolves|Insania Lupina|Acorns"
    r"|English|Deutsch|Français|Admins?|Chat|Normal|Pause|Status|Filter|UTC|\b[A-Z\d]{6}\b|\d+ s\b"
)


@pytest.fixture(scope="module")
def codes(shared_server):
    with Admin(shared_server) as mum:
        mum.log_in()
        (waiting,) = mum.tables_on(mum.set_up("gulogulo", names="Anna", seats=3, bots=1))
    playing = ApiTable.open(shared_server, "gulogulo")
    turn = playing.next_turn()
    playing.move(turn["seat"], turn["legal"][0])
    return {"waiting": waiting.code, "playing": playing.code}


@pytest.fixture
def speaking(server):
    with Admin(server, "de-AT,de;q=0.9") as german, Admin(server, "fr") as french:
        german.log_in()
        french.log_in()
        yield {"de": german, "fr": french}


def opened(admin, path, codes):
    """The lists are narrowed to one table, since other tests leave theirs behind."""
    query = f"?q={codes['waiting']}" if path in ("games/table/", "games/staffaction/") else ""
    return admin.http.get(path.format(**codes) + query)


def phrases(response):
    """Each piece of text that is shown or read aloud, but for the record's lines."""
    page = re.sub(r'<span lang="en">.*?</span>', "", response.text)
    spoken = re.findall(r'\b(?:aria-label|placeholder|title|alt|data-heading)="([^"]*)"', page)
    pieces = [*re.split(r"<[^>]*>", page), *spoken]
    return {" ".join(html.unescape(piece).split()) for piece in pieces} - {""}


def english_sources():
    """Our strings that German does not share, as patterns in which a placeholder is anything."""
    with (ROOT / "games/locale/de/LC_MESSAGES/django.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id != message.string][1:]
    forms = [form for m in messages for form in (m.id if m.pluralizable else [m.id])]
    parts = [re.split(r"%(?:\(\w+\))?[sd]", form) for form in forms]
    return [".+".join(map(re.escape, each)) for each in parts if re.search(r"\w\w", "".join(each))]


@pytest.mark.parametrize("path", HEADINGS)
def test_a_page_comes_in_the_browsers_language(speaking, codes, path):
    for language, expected in zip(("de", "fr"), HEADINGS[path], strict=True):
        page = opened(speaking[language], path, codes)
        assert f'<html lang="{language}"' in page.text
        assert expected in words(page)
        assert not re.search(r"\b(Sie|Ihr\w*|[Vv]ous|[Vv]otre|[Vv]euillez)\b", words(page))


@pytest.mark.parametrize("path", HEADINGS)
def test_a_german_page_holds_no_english(admin, speaking, codes, path):
    german, english = (phrases(opened(each, path, codes)) for each in (speaking["de"], admin))
    source = re.compile("|".join(english_sources()))
    assert any(map(source.fullmatch, english))
    assert list(filter(source.fullmatch, german)) == []
    # This finds a string that nobody has marked, too.
    assert [both for both in german & english if re.search(r"[a-z]", ALIKE.sub("", both))] == []


def test_the_players_language_switch_outranks_the_browser(speaking, server):
    german = speaking["de"]
    page = german.post(f"{server.url}/language", language="fr", next="/admin/")
    assert "Que veux-tu faire ?" in words(page)


def test_answers_are_translated_and_an_english_admin_reads_them_in_english(admin, speaking, server):
    german, table = speaking["de"], ApiTable.open(server, "acorns")
    assert f"Du hast Tisch {table.code} angehalten." in words(german.at(table, "pause"))
    refusal = f"Tisch {table.code} wurde nicht angehalten. Das Spiel macht Pause."
    assert refusal in words(german.at(table, "pause"))
    assert f"Tisch {table.code} schließen?" in words(german.at(table, "close"))
    renamed = german.at(table, "rename", player=admin.player(table, 1), name="<b>100%s")
    assert "Ben heißt jetzt <b>100%s." in words(renamed)
    german.save_settings(keep_lobbies_days="")
    admin.save_settings()
    helper = german.add_admin("Tische löschen")
    for line in (
        f"{table.code} Paused the table",
        f"{table.code} Renamed Ben to <b>100%s",
        "Days to keep a table that never started: for ever",
        f"Added the admin {helper}. Rights: Delete tables",
    ):
        assert line in admin.record()


def test_results_are_exported_in_the_admins_language(speaking, server):
    table = ApiTable.open(server, "acorns", ("person", "gentle"))
    table.play()
    header, *rows = speaking["de"].ticking([table], "export_results").text.splitlines()
    assert header.endswith('"Platz","Name","Bot","Punkte","Ergebnis"')
    assert '"sanft"' in rows[1]
    assert any(row.endswith('"gewonnen"') for row in rows)
