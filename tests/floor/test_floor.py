"""Nothing that we serve needs more than Safari 16.4 or Chromium 108, by MDN's data."""

import json
import posixpath
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from games.testing import page_script
from games.web.assets.storage import sources
from tests.conftest import require
from tests.harness.server import ROOT

pytestmark = pytest.mark.node

FLOOR = {"safari": "16.4", "safari_ios": "16.4", "chrome": "108", "chrome_android": "108"}
TV_FLOOR = {"chrome": "79"}
KINDS = (".css", ".js", ".mjs", ".html", ".svg")

# What a browser may ignore, and why the page is still right.
HARMLESS = {
    "css.at-rules.page": "a printed sheet keeps the browser's margins",
    "css.properties.cursor": "a touch screen has no cursor",
    "css.properties.forced-color-adjust": "Safari never forces colours",
    "css.properties.scrollbar-width": "the scroll bar keeps its usual width",
    "css.properties.text-size-adjust": "only phones enlarge text, and they know the prefix",
    "css.properties.touch-callout": "only iOS has the callout",
    "html.elements.input.capture": "a laptop offers its files in place of a camera",
    "html.elements.link.rel.modulepreload": "a module is then fetched when it is imported",
    "html.global_attributes.autocapitalize": "a Mac has no on-screen keyboard",
}
HARMLESS_ON_A_TV = {
    "css.properties.accent-color": "it has no slider",
    "css.properties.color-scheme": "it recolours no page",
    "css.properties.text-underline-offset": "the line lies a little higher",
    "css.types.global_keywords.revert-layer": "it fans out a hand of cards, and a TV has none",
}


def beyond(floor, files, harmless=HARMLESS):
    """One line for each use of a feature that the floor lacks: the file, the line, the feature."""
    node = require(shutil.which("node"), "This test needs Node.js on PATH: apt install nodejs")
    answer = subprocess.run(
        [node, Path(__file__).with_name("check.mjs")],
        input=json.dumps({"floor": floor, "files": files}),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    lines = (
        f"{use['file']}:{use['line']}: {use['feature']} needs {', '.join(use['needs'])}"
        for use in json.loads(answer.stdout)
        if not any(f"{use['feature']}.".startswith(f"{each}.") for each in harmless)
    )
    return list(dict.fromkeys(lines))


def all_that_we_serve():
    folders = ("templates", "*/templates", "*/jinja2")
    templates = [file for each in folders for file in ROOT.glob(f"{each}/**/*.*")]
    files = {f"/static/{name}": file for name, file in sources().items()}
    files |= {str(file.relative_to(ROOT)): file for file in templates}
    return {name: file.read_text() for name, file in files.items() if file.suffix in KINDS}


def test_nothing_that_we_serve_needs_a_newer_browser():
    files = all_that_we_serve()
    assert {"/static/lupos/board.css", "/static/js/table.js", "templates/base.html"} <= set(files)
    found = beyond(FLOOR, files)
    assert not found, "Too new, and with no fallback:\n" + "\n".join(found)


def loaded_by(page, files):
    """The page, with the scripts that it names and all that they import."""
    found, waiting = {page: files[page]}, re.findall(r"static\('(\S+\.js)'", files[page])
    while waiting:
        name = posixpath.normpath(posixpath.join("/static", waiting.pop()))
        if name not in found:
            found[name] = files[name]
            imported = re.findall(r'^import [^"]*"(.+?)"', files[name], re.MULTILINE)
            waiting += [posixpath.join(posixpath.dirname(name), each) for each in imported]
    return found


def test_the_plain_tv_page_needs_no_more_than_chromium_79():
    ours = all_that_we_serve()
    files = loaded_by("templates/table/plain_tv.html", ours)
    assert "/static/js/plain-tv/lowering.js" in files
    for page in "frame", "code", "party", "tournament", "problem":
        files |= loaded_by(f"templates/tv/{page}.html", ours)
    for sheet in "/static/css/tv-code.css", "/static/css/tv-between.css":
        files[sheet] = ours[sheet]
    files |= {name: text for name, text in ours.items() if "/jinja2/" in name}
    frame = re.search(r"set sheets = (.*) %}", files["templates/table/plain_tv.html"])[1]
    theirs = rf"/static/(css/({'|'.join(json.loads(frame))})|(?!css|admin)\w+/\w+)\.css"
    sheets = [name for name in ours if re.fullmatch(theirs, name)]
    board = {"width": 1500, "height": 1080}
    wishes = [{"sheet": re.sub("@import.*", "", ours[name]), "board": board} for name in sheets]
    lowered = page_script.call("js/plain-tv/lowering.js", "lower", wishes)
    files |= {f"rewritten {name}": it["css"] for name, it in zip(sheets, lowered, strict=True)}
    found = beyond(TV_FLOOR, files, HARMLESS | HARMLESS_ON_A_TV)
    assert not found, "Too new for an old TV:\n" + "\n".join(found)


TOO_NEW = {
    "nested.css": ("a { b { color: red } }", "css.selectors.nesting"),
    "hover.css": ("a { b:hover { color: red } }", "css.selectors.nesting"),
    "mixed.css": ("a { color: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"),
    "late.css": (
        "a { color: red; color: light-dark(var(--a), red) }",
        "css.types.color.light-dark",
    ),
    "mask.css": ("a { mask: url(a.svg) }", "css.properties.mask"),
    "subgrid.css": (
        "a { grid-template-rows: subgrid }",
        "css.properties.grid-template-rows.subgrid",
    ),
    "unit.css": ("a { height: 2lh }", "css.types.length.lh"),
    "rule.css": ("@starting-style { a { top: 0 } }", "css.at-rules.starting-style"),
    "method.js": ("[].toSorted()", "javascript.builtins.Array.toSorted"),
    "static.js": ("Promise.withResolvers()", "javascript.builtins.Promise.withResolvers"),
    "global.js": ("requestIdleCallback(f)", "api.Window.requestIdleCallback"),
    "regex.js": ("/a/v", "javascript.builtins.RegExp.unicodeSets"),
    "selector.js": ("a.matches(':popover-open')", "css.selectors.popover-open"),
    "popover.html": ("<p {{ a }} popover>", "html.global_attributes.popover"),
}
WITH_A_FALLBACK = {
    "before.css": "a { color: red; color: color-mix(in srgb, red, blue) }",
    "prefixed.css": "a { -webkit-mask: url(a.svg); mask: url(a.svg) }",
    "supports.css": "@supports (height: 2lh) { a { height: 2lh } }",
    "asked.js": "if (document.startViewTransition) document.startViewTransition(f)",
}


def test_what_is_too_new_is_named_unless_it_has_a_fallback():
    files = {name: f"\n{text}" for name, (text, _) in TOO_NEW.items()} | WITH_A_FALLBACK
    found = [line.split(" needs ")[0] for line in beyond(FLOOR, files)]
    assert found == [f"{name}:2: {feature}" for name, (_, feature) in TOO_NEW.items()]
