"""Static files are kept for good under their hashed names, and revalidated under any other."""

import asyncio
import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.templatetags.static import static
from django.test import AsyncClient

from games import catalog
from games.web.assets import storage
from games.web.assets.storage import HashedFiles, sources
from tests.harness.api import ApiTable, http
from tests.harness.server import ROOT

HASHED = re.compile(r"\.[0-9a-f]{12}\.\w+$")
FOR_GOOD, ASK_AGAIN = "max-age=315360000, public, immutable", "max-age=0, public"
SOUND = next((ROOT / "wowars/static/wowars/sounds").glob("*.mp3"))


@pytest.fixture
def process_with(tmp_path, monkeypatch):
    """The storage of a process that has just started, with these files alone."""

    def start(files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        monkeypatch.setattr(storage, "sources", lambda: {name: tmp_path / name for name in files})
        return HashedFiles()

    return start


@pytest.mark.parametrize("slug", catalog.installed())
def test_all_that_a_games_pages_load_is_hashed_and_kept_for_good(server, slug):
    table = ApiTable.open(server, slug, ["person"], start=False)
    paths = (f"/t/{table.code}", "/", f"/rules/{slug}", "/admin/login/")
    pages = "".join(http.get(server.url + path).text for path in paths)
    files = set(re.findall(r'(?:href|src)="(/static/[^"#]+)', pages))
    imports = json.loads(re.search(r'<script type="importmap">(.*?)</script>', pages)[1])["imports"]
    assert {static(f"{slug}/board.css"), static(f"{slug}/cover.svg")} <= files
    for file in {*files, imports[f"/static/{slug}/board.js"], imports["/static/js/motion.js"]}:
        assert HASHED.search(file)
        assert http.get(server.url + file).headers["Cache-Control"] == FOR_GOOD


def test_every_file_is_there_under_its_plain_name_and_is_revalidated(server):
    for name in sources():
        address = f"{server.url}/static/{name}"
        answer = http.get(address)
        assert (answer.status_code, answer.headers["Cache-Control"]) == (200, ASK_AGAIN), name
        assert answer.content == http.get(server.url + static(name)).content
        assert name.endswith(".css") or answer.content == sources()[name].read_bytes()
        assert (
            http.get(address, headers={"If-None-Match": answer.headers["ETag"]}).status_code == 304
        )


def test_a_page_from_before_an_upgrade_gets_todays_file_but_may_not_keep_it(server):
    answer = http.get(f"{server.url}/static/js/motion.0123456789ab.js")
    assert answer.content == (ROOT / "static/js/motion.js").read_bytes()
    assert answer.headers["Cache-Control"] == ASK_AGAIN
    assert answer.headers["Content-Type"] == "text/javascript; charset=utf-8"


@pytest.mark.parametrize(
    "path", ["js/none.js", "js/none.0123456789ab.js", "js/", "%2e%2e/Makefile"]
)
def test_what_is_no_static_file_is_not_found(server, path):
    assert http.get(f"{server.url}/static/{path}").status_code == 404


def test_a_sound_can_be_fetched_in_parts(server):
    address = server.url + static(f"wowars/sounds/{SOUND.name}")
    part = http.get(address, headers={"Range": "bytes=2-9"})
    assert (part.status_code, part.content) == (206, SOUND.read_bytes()[2:10])
    assert part.headers["Cache-Control"] == FOR_GOOD


def test_a_script_can_be_asked_about_but_not_posted_to(server):
    address = server.url + static("js/table.js")
    assert (
        http.head(address).headers["Content-Length"] == http.get(address).headers["Content-Length"]
    )
    assert http.post(address).status_code == 405


def test_a_file_is_compressed_once(monkeypatch):
    def get(*arguments, **options):
        # Playwright may have left a running loop in this thread.
        with ThreadPoolExecutor(1) as own_loop:
            return own_loop.submit(asyncio.run, AsyncClient().get(*arguments, **options)).result()

    address = static("js/table.js")
    first = get(address, headers={"Accept-Encoding": "gzip"})
    monkeypatch.setattr(gzip, "GzipFile", None)
    monkeypatch.setattr(gzip, "compress", None)
    assert get(address, headers={"Accept-Encoding": "gzip"}).content == first.content
    assert gzip.decompress(first.content) == (ROOT / "static/js/table.js").read_bytes()
    assert "Content-Encoding" not in get(address, headers={"Accept-Encoding": "gzip;q=0"})


def test_a_style_sheets_name_changes_with_what_it_imports(process_with):
    files = {"a.css": b'@import "b.css";', "b.css": b"p { background: url(c.png) }"}
    before = process_with(files | {"c.png": b"1"}).url("a.css")
    assert process_with(files | {"c.png": b"1"}).url("a.css") == before
    upgraded = process_with(files | {"c.png": b"2"})
    assert upgraded.url("a.css") != before
    assert upgraded.stored_name("b.css").encode() in upgraded.asset("a.css").text


def test_a_style_sheet_holds_the_sheets_that_it_imports_from_beside_it(process_with):
    files = {"a.css": b'@import url("b.css");\ni {}', "b.css": b"p { background: url(c.png) }"}
    process = process_with(files | {"c.png": b"1"})
    picture = process.stored_name("c.png")
    assert process.asset("a.css").text.decode() == f'p {{ background: url("{picture}") }}\ni {{}}'


def test_a_style_sheet_with_an_import_that_has_to_stay_keeps_them_all(process_with):
    sheet = b'@import url("b.css");\n@import url("c.css") print;'
    process = process_with({"a.css": sheet, "b.css": b"p {}", "c.css": b"i {}"})
    assert process.asset("a.css").text.count(b"@import") == 2


def test_a_games_faulty_style_sheet_is_served_all_the_same(process_with):
    sheet = b'@import url("a.css"); /* \xe9 */ p { background: url("gone.png") }'
    files = process_with({"a.css": sheet})
    assert files.asset("a.css").text == sheet
    assert files.url("gone.png") == "/static/gone.png"


def test_the_policy_allows_no_inline_script_but_the_import_map(server):
    policy = http.get(server.url).headers["Content-Security-Policy"]
    assert re.fullmatch(r"'self' 'sha256-[\w+/]{43}='", policy.partition("script-src ")[2])
