"""`make dev` serves what was last saved, in a copy of the working tree."""

import re
import shutil
import sys
from contextlib import suppress

import httpx
import pytest

from tests.conftest import require
from tests.harness.api import http
from tests.harness.server import ROOT, Server, eventually


@pytest.fixture
def clone(tmp_path):
    require(shutil.which("make"), "This test needs make: apt install make")
    unwanted = shutil.ignore_patterns(".*", "build", "docs", "node_modules", "tests")
    copy = shutil.copytree(ROOT, tmp_path / "clone", ignore=unwanted)
    (copy / ".venv").symlink_to(sys.prefix)
    return copy


@pytest.fixture
def dev(clone, tmp_path):
    make = ["make", "--directory", clone, "--old-file", ".venv/installed-dev"]
    server = Server(tmp_path / "data", command=make, DJANGO_SETTINGS_MODULE="config.settings")
    server.arguments = ["dev", f"ARGS={' '.join(server.arguments[1:])}"]
    server.leads_group = True
    with server:
        yield server


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def text_at(server, path):
    with suppress(httpx.TransportError):
        return http.get(server.url + path).text
    return ""


def test_templates_styles_and_code_are_reloaded_even_after_a_mistake(clone, dev):
    def styles():
        link = re.search(r"/static/lupos/board\.\w+\.css", text_at(dev, "/rules/lupos"))
        return text_at(dev, link[0]) if link else ""

    assert ".lupos" in styles()

    edit(clone / "templates/parts/macros.html", 'class="facts"', 'class="facts edited"')
    eventually(lambda: "facts edited" in text_at(dev, "/"))

    edit(clone / "lupos/static/lupos/board.css", ".lupos", ".edited")
    eventually(lambda: ".edited" in styles())

    views = clone / "games/web/views/pages.py"
    dev.expect_traceback("SyntaxError")
    edit(views, '"ok"', '"fine')
    eventually(lambda: "SyntaxError" in dev.output)
    edit(views, '"fine', '"fine"')
    eventually(lambda: text_at(dev, "/healthz") == "fine")

    dev.kill()
    eventually(lambda: not text_at(dev, "/healthz"))
