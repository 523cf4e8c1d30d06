"""A table's modules, joined into one, mean what they meant apart."""

import json
import re
import shutil
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.templatetags.static import static

from games.web.assets import pack
from games.web.assets.modules import import_map
from tests.conftest import require
from tests.harness.api import http
from tests.harness.server import ROOT


@pytest.fixture
def packed(tmp_path, monkeypatch):
    """The pack of these modules, from the last one's imports."""

    def join(**modules):
        files = {f"js/{name}.js": tmp_path / name for name in modules}
        for name, text in modules.items():
            (tmp_path / name).write_text(text + "\n")
        monkeypatch.setattr(pack, "sources", lambda: files)
        return pack.joined(pack.imported_by(list(files)[-1]))

    return join


@pytest.mark.node
def test_each_module_runs_once_in_a_scope_of_its_own(packed, tmp_path):
    (tmp_path / "pack.mjs").write_text(
        packed(
            count="let n = 0;\n/** One more. */\nexport const next = () => ++n;",
            early='import * as count from "./count.js";\nexport const process = count.next();',
            late='import "./early.js";\nimport {\n  next as n,\n} from "/static/js/count.js";\n'
            "export function both() { return [n(), typeof process]; }",
        )
    )
    use = (
        'import * as all from "./pack.mjs"; console.log(JSON.stringify([all.process, all.both()]))'
    )
    node = require(shutil.which("node"), "This test needs Node.js on PATH: apt install nodejs")
    said = subprocess.check_output([node, "--input-type=module", "-e", use], cwd=tmp_path)
    assert json.loads(said) == [1, [2, "object"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("export let n = 0;", "export let"),
        ("export default 1;", "export default"),
        ('export { one } from "./a.js";', "export { one }"),
        ('import one from "./a.js";', "import one"),
        ("await 1;", "await 1"),
        ("const here = import.meta.url;", "import.meta"),
        ('import "./a.js";\nexport const one = 2;', "js/a.js and js/b.js both export one"),
        ('import "./b.js";', "does not load before it"),
    ],
)
def test_a_module_that_would_mean_something_else_is_refused(packed, text, cause):
    with pytest.raises(ImproperlyConfigured, match=re.escape(cause)):
        packed(a="export const one = 1;", b=text)


def test_only_a_tables_page_is_led_to_the_pack(server):
    at_table, elsewhere = (json.loads(import_map("lupos", at))["imports"] for at in (True, False))
    assert elsewhere["/static/js/motion.js"] == static("js/motion.js")
    answer = http.get(server.url + at_table["/static/js/motion.js"])
    assert "// js/motion.js" in answer.text
    assert "immutable" in answer.headers["Cache-Control"]


def test_no_template_runs_a_packed_module_a_second_time():
    templates = "".join(file.read_text() for file in ROOT.glob("templates/**/*.html"))
    run = set(re.findall(r"static\('(js/[\w/-]+\.js)'", templates))
    assert pack.ENTRY in run
    assert not run & set(pack.members())
