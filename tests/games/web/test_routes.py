"""Addresses come from named routes and from `static`, and are spelled nowhere else."""

import re

import pytest

from config import urls as root
from games.web import urls
from games.web.addresses import path_pattern, path_to
from tests.harness.api import http
from tests.harness.server import ROOT

FOLDERS = ["static", "templates", *(app.parent.name for app in ROOT.glob("*/apps.py"))]
FIRST_WORDS = {"static", "admin"} | {
    word[0]
    for route in [*urls.urlpatterns, *urls.sockets]
    if (word := re.match(r"\w+", str(route.pattern).removeprefix("^")))
}
SPELLED = re.compile(
    rf"""["'`(}}]/({"|".join(sorted(FIRST_WORDS))})(?![\w.-])"""
    r"""|\b(href|src|action|hx-get|hx-post)=["']/"""
    r"""|\b(redirect|Redirect|fetch|assign)\(f?["'`]/"""
)
# It reads the links that people paste, which may come from any release.
READS_ADDRESSES = ROOT / "games/tables/storage/codes.py"


def test_no_source_file_spells_an_address():
    files = [
        file
        for folder in FOLDERS
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".html", ".js", ".css") and file != READS_ADDRESSES
    ]
    assert ROOT / "lupos/static/lupos/board.js" in files
    spelled = [
        f"{file.relative_to(ROOT)}:{number}"
        for file in files
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if SPELLED.search(line)
    ]
    assert spelled == [], "use reverse or path_to, url() and static(), or pathTo in a script"


@pytest.mark.parametrize(
    "line",
    [
        'go_to = f"/t/{code}"',
        'f"{url}/admin/"',
        '<a href="/">',
        'import { pause } from "/static/js/motion.js";',
        "new WebSocket(`/ws/page/${code}`)",
        "background: url(/static/icon.svg)",
    ],
)
def test_a_spelled_address_is_noticed(line):
    assert SPELLED.search(line)


def test_every_route_has_a_name_of_its_own():
    names = [route.name for route in [*root.urlpatterns, *urls.urlpatterns] if route.callback]
    assert None not in names
    assert len(set(names)) == len(names)


def test_a_path_quotes_its_parts_and_a_pattern_leaves_them_open():
    assert path_to("table", code="A B") == path_to("table", "A B") == "/t/A%20B"
    assert path_to("api_socket", code="WOLF") == "/ws/v1/tables/WOLF"
    assert path_pattern("replay_moment", "code", "number") == "/t/{code}/replay/{number}"


def test_pages_list_every_route_that_a_script_asks_for(server):
    scripts = "".join(file.read_text() for file in (ROOT / "static/js").rglob("*.js"))
    calls = "".join(re.findall(r"pathTo\(([^,]+),", scripts))
    asked = set(re.findall(r'"(\w+)"', calls))
    page = http.get(server.url).text
    assert "page_socket" in asked
    assert {name for name in asked if f'"{name}": "/' not in page} == set()


def test_a_sockets_route_answers_a_plain_request_with_advice(server):
    answer = http.get(server.url + path_to("page_socket", code="WOLF"))
    assert (answer.status_code, "Upgrade" in answer.text) == (400, True)
