import ast
import io

import pytest
from babel.messages.mofile import read_mo
from django.core.management import CommandError, call_command

from games.translating import KEYWORDS
from tests.harness.server import ROOT


@pytest.fixture
def app(tmp_path):
    (tmp_path / "apps.py").write_text('tagline = N_("Crack a nut.")')
    return tmp_path


def translations(job, app):
    call_command("translations", job, app, stdout=io.StringIO())


def fill_in(app, english, **by_language):
    for language, text in by_language.items():
        file = app / f"locale/{language}/LC_MESSAGES/django.po"
        filled = file.read_text().replace(f'{english}"\nmsgstr ""', f'{english}"\nmsgstr "{text}"')
        file.write_text(f"# By the game's author.\n{filled}")


def test_an_author_collects_translates_and_compiles(app):
    translations("update", app)
    with pytest.raises(CommandError, match=r"de: 'Crack a nut\.' is not translated"):
        translations("check", app)
    fill_in(app, "Crack a nut.", de="Knack eine Nuss.", fr="Casse une noix.")
    with pytest.raises(CommandError, match="run `kitchentable translations update"):
        translations("check", app)
    translations("update", app)
    translations("check", app)
    german = app / "locale/de/LC_MESSAGES/django.po"
    compiled = read_mo(io.BytesIO(german.with_suffix(".mo").read_bytes()))
    assert compiled["Crack a nut."].string == "Knack eine Nuss."
    assert german.read_text().startswith("# By the game's author.\nmsgid")


def test_a_text_that_gets_a_plural_is_to_be_translated_again(app):
    translations("update", app)
    fill_in(app, "Crack a nut.", de="Knack eine Nuss.", fr="Casse une noix.")
    (app / "apps.py").write_text('ngettext("Crack a nut.", "Crack some nuts.", count)')
    translations("update", app)
    with pytest.raises(CommandError, match="is not translated"):
        translations("check", app)


def test_a_translation_that_ours_would_overrule_is_named(app):
    (app / "apps.py").write_text('_("Rematch")')
    translations("update", app)
    fill_in(app, "Rematch", de="Nussrunde", fr="Tour de noix")
    translations("update", app)
    with pytest.raises(CommandError, match=r"Rematch.* in games, and needs a context"):
        translations("check", app)


def test_a_folder_that_is_no_app_is_refused(tmp_path):
    with pytest.raises(CommandError, match=r"holds no apps\.py"):
        translations("update", tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_no_text_of_ours_is_marked_inside_an_f_string_where_python_3_11_hides_it():
    files = [file for apps in ROOT.glob("*/apps.py") for file in apps.parent.rglob("*.py")]
    hidden = [
        f"{file}:{call.lineno}"
        for file in files
        for text in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in KEYWORDS
        if isinstance(call.args[0], ast.Constant)
    ]
    assert files
    assert hidden == []
