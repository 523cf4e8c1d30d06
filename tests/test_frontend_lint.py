"""Each checker of scripts, styles and templates fails on a bad new file, and on no old one."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from scripts import frontend_lint
from tests.conftest import require
from tests.harness.server import ROOT

pytestmark = pytest.mark.node

LISTED = (ROOT / frontend_lint.EXEMPT).read_text().splitlines()[1:]
CONFIGURATION = [
    ".djlintrc",
    "biome.json",
    "tsconfig.json",
    frontend_lint.GLOBALS,
    frontend_lint.EXEMPT,
]
UNTYPED = "export const twice = (number) => 2 * number;\n"
UNDECLARED = "export const answer = misspelt;\n"
EVERY_OLD_MODULE = "".join(
    f'import "/static/{file.partition("static/")[2]}";\n'
    for file in LISTED
    if file.endswith(".js") and "static/" in file
)


@pytest.fixture
def lint(tmp_path):
    """Adds files to a copy of the release's, and gives the complaints of each checker."""
    require((frontend_lint.TOOLS / "biome").exists(), "This test needs Node.js, and then: npm ci")
    for file in [*CONFIGURATION, *LISTED]:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / file, tmp_path / file)

    def run(files, *options):
        for file, text in files.items():
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(text)
        command = [sys.executable, frontend_lint.__file__, tmp_path, *options]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert (done.returncode, done.stderr) == (bool(done.stdout), "")
        return dict(part.split(" ==\n", 1) for part in f"\n{done.stdout}".split("\n== ")[1:])

    return run


@pytest.mark.parametrize(
    ("file", "text", "checker", "rule"),
    [
        ("static/js/new.js", "export const is = Date.now() == 1;\n", "Biome", "noDoubleEquals"),
        ("static/js/new.js", "export const  one=1\n", "Biome", "format"),
        ("tests/browser/new.js", UNDECLARED, "Biome", "noUndeclaredVariables"),
        ("static/css/new.css", "p {\n  colour: red;\n}\n", "Biome", "noUnknownProperty"),
        ("static/js/new.js", UNTYPED, "tsc", "TS7006"),
        ("static/js/new-worker.js", "document.title = self.origin;\n", "tsc", "TS2584"),
        ("sixth/static/sixth/board.mjs", UNTYPED, "tsc", "TS7006"),
        ("static/js/new.js", 'export { pause } from "/static/js/nowhere.js";\n', "tsc", "TS2307"),
        ("templates/fresh.html", '<p style="color: red">{{ name }}</p>\n', "djLint", "H021"),
        ("lupos/jinja2/lupos/new.html", "<div><p>{{ name }}</p>\n", "djLint", "H025"),
        ("templates/fresh.html", "{% if name %}<p>{{ name }}</p>\n", "djLint", "T038"),
        (
            "games/templates/admin/new.html",
            '<script src="/static/a.js"></script>\n',
            "djLint",
            "D004",
        ),
    ],
)
def test_a_bad_new_file_fails(lint, file, text, checker, rule):
    complaints = lint({file: text})
    assert list(complaints) == [checker]
    assert rule in complaints[checker]
    assert file.rpartition("/")[2] in complaints[checker]


def test_good_new_files_pass_and_may_import_every_old_module(lint):
    good = {
        "static/js/new.js": EVERY_OLD_MODULE,
        "static/js/near.js": 'export { morph } from "./stage.js";\n',
        "static/css/new.css": "p {\n  color: var(--ink);\n}\n",
        "templates/fresh.html": '<p>{{ _("Hello") }}</p>\n',
        "lupos/jinja2/lupos/new.html": '<g {{ pick(_("Wolf"), wolf=1) }}><use href="#wolf"/></g>\n',
        "games/templates/admin/new.html": '{% load i18n %}<p>{% translate "Hello" %}</p>\n',
        "tests/browser/untyped.js": UNTYPED,
        "node_modules/theirs/index.js": UNDECLARED,
    }
    assert lint(good) == {}


def test_the_contracts_example_passes(lint):
    page = (ROOT / "docs/board-contract.md").read_text()
    files = {
        "sixth/static/sixth/board.js": re.search(r"(?s)```js\n(.*?)```", page)[1],
        "static/js/board-types.js": (ROOT / "static/js/board-types.js").read_text(),
    }
    assert lint(files) == {}


def test_a_new_module_is_held_to_the_types_of_an_old_one(lint):
    wrong = 'import { pause } from "/static/js/motion.js";\n\npause("a while");\n'
    complaints = lint({"static/js/new.js": EVERY_OLD_MODULE, "lupos/static/lupos/new.js": wrong})
    (error,) = complaints["tsc"].strip().splitlines()
    assert error.startswith("lupos/static/lupos/new.js(3,7): error TS2345")


def test_broken_syntax_in_an_old_module_does_not_switch_the_type_checker_off(lint):
    new = f'import "./svg.js";\n\n{UNTYPED}'
    assert "tsc" in lint({"static/js/svg.js": "export const = (;", "static/js/new.js": new})


def test_a_file_that_is_gone_must_leave_the_list(lint, tmp_path):
    (tmp_path / "static/js/svg.js").unlink()
    assert "static/js/svg.js is gone" in lint({})[str(frontend_lint.EXEMPT)]


def test_fixing_formats_new_files_and_leaves_old_ones_alone(lint, tmp_path):
    assert lint({"static/css/new.css": "p{color:var(--ink)}"}, "--fix") == {}
    assert (tmp_path / "static/css/new.css").read_text() == "p {\n  color: var(--ink);\n}\n"
    assert all((tmp_path / file).read_bytes() == (ROOT / file).read_bytes() for file in LISTED)


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    assert "node_modules/typescript" in packages
    assert [name for name, package in packages.items() if "resolved" in package] == []
