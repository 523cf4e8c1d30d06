"""What docs/board-contract.md lists exists, and our boards use nothing else of the frame."""

import re
from functools import cache

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from tests.harness.server import ROOT

PAGE = (ROOT / "docs/board-contract.md").read_text()
GAMES = sorted(script.parents[2].name for script in ROOT.glob("*/static/*/board.js"))
SCRIPTS = ROOT / "static/js"
ACTING_INSIDE_A_BOARD = ("stage.js", "touch.js", "zoom.js", "camera/*.js")


def read(*patterns):
    return "\n".join(file.read_text() for each in patterns for file in sorted(ROOT.glob(each)))


def found(pattern, text):
    return set(re.findall(pattern, text))


def rows(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [line.split("|")[1:] for line in section.splitlines() if line.startswith("| `")]


def listed(heading):
    names = {name for row in rows(heading) for name in re.findall(r"`([.#\w-]+)[^`]*`", row[0])}
    return {re.sub("-N$", f"-{seat}", name) for name in names for seat in range(6)}


def listed_exports():
    return {(row[1].strip("` "), re.search(r"\w+", row[0])[0]) for row in rows("Modules")}


def names_in(braces):
    return {name.split()[0].strip(":") for name in braces.split(",") if name.strip()}


def exports(script):
    named = found(r"export (?:async )?(?:function|const|class) (\w+)", script)
    return named.union(*map(names_in, found(r"export \{([^}]*)\}", script)))


def attributes(text):
    in_scripts = found(r"dataset\.(\w+)", text) | found(r'"(\w+)" in [\w.]*dataset', text)
    in_scripts = in_scripts.union(*map(names_in, found(r"\{([\w, ]+)\} = [\w.]*dataset\b", text)))
    dashed = {"data-" + re.sub("([A-Z])", r"-\1", name).lower() for name in in_scripts}
    return dashed | found(r"\b(?:data|hx)-[a-z][a-z-]*", text)


def variables(text):
    return found(r"(?<![\w-])--[a-z][\w-]*", text)


def selectors(styles):
    return "\n".join(found(r"([^{};]*)\{", re.sub(r"(?s)/\*.*?\*/", "", styles)))


def classes_given(text):
    text = re.sub(r"\{[{%].*?[%}]\}", " ", text)
    given = found(r"""class(?:Name)?(?:=| = |: )("[^"]*"|'[^']*'|[\w-]+)""", text)
    given |= found(r'classList\.\w+\(("[^"]*")', text)
    return {f".{name}" for value in given for name in found(r"[\w-]+", value)}


def ids_given(text):
    return {f"#{name}" for name in found(r"""\bid(?:=| = |: )["'`]?([\w-]+)""", text)}


class Frame:
    def __init__(self):
        self.scripts, self.styles = read("static/js/**/*.js"), read("static/css/**/*.css")
        self.markup = read("templates/**/*.html", "games/web/render/touch.py")
        self.markup += render_to_string("parts/icons.html")
        self.attributes = attributes(self.scripts + self.styles + self.markup)
        self.attributes |= found(r"hx-morph-skip", self._htmx())
        self.hooks = found(r'\.call\("(\w+)"', self.scripts) | found(
            r"\)\.(\w+)\?\.\(", self._rules()
        )
        self.hooks |= found(r"\bhooks\.(\w+)\?\.", self.scripts)
        self.table = names_in(re.search(r"const table = \{(.*?)\};", self.scripts)[1])
        self.events = found(r'new CustomEvent\("([\w:-]+)"', self.scripts)
        self.variables = variables(self.styles)
        self.classes = found(r"\.[a-z][\w-]*", selectors(self.styles)) | classes_given(self.markup)
        self.ids = ids_given(self.markup)
        # With no ancestor in their selector, these style whatever in a board bears them.
        first = found(r"(?m)(?:^|,)\s*\w*((?:\.[\w-]+)+)\s*(?=,|$)", selectors(self.styles))
        self.classes_for_all = found(r"\.[\w-]+", " ".join(first))

    @staticmethod
    def _rules():
        return (SCRIPTS / "rules.js").read_text()

    @staticmethod
    def _htmx():
        return (ROOT / finders.find("django_htmx/htmx-4.min.js")).read_text()


frame = cache(Frame)


def unlisted(*, markup="", scripts="", styles="", hooks=""):
    """What a board takes from the frame, and the page does not list."""
    scripts += hooks
    markup, scripts = (re.sub(r"seat-(?=[{$])", "seat-0 ", text) for text in (markup, scripts))
    everything, ours = markup + scripts + styles, frame()
    acted_on = attributes(read(*(f"static/js/{name}" for name in ACTING_INSIDE_A_BOARD)))
    own_attributes = found(r"\bdata-[a-z-]+", markup) - acted_on
    own_words = found(r"[\w-]+", markup + scripts)
    sought = selectors(styles) + " ".join(
        found(r"(?:querySelector\w*|closest|matches)\((.*?)\)", scripts)
    )
    ids = found(r"#[a-z][\w-]*", sought + " ".join(found(r"href\W+#[\w-]+", markup + scripts)))
    ids |= {f"#{name}" for name in found(r'getElementById\("([\w-]+)', scripts)}
    given = classes_given(markup + scripts)
    classes = {
        name for name in found(r"\.[a-z][\w-]*", selectors(styles)) if name[1:] not in own_words
    }
    classes |= found(r"\.[a-z][\w-]*", sought.removeprefix(selectors(styles))) - given
    used = {
        "Attributes": attributes(everything) & ours.attributes - own_attributes,
        "Hooks": exports(hooks),
        "The table": found(r"(?<![\w/])table\??\.(\w+)", scripts).union(
            *map(names_in, found(r"\{([\w, ]+)\} = table(?![\w.])", scripts))
        ),
        "Events": found(r'addEventListener\("([\w:-]+)"', scripts) & ours.events,
        "CSS variables": variables(everything) & ours.variables,
        "Classes and ids": (ids - ids_given(markup + scripts)) & ours.ids
        | classes & ours.classes
        | given & ours.classes_for_all,
    }
    imports = set()
    for braces, module in re.findall(r'(?:\{([^{}]*)\} from )?"/static/js/([^"]+)"', scripts):
        imports |= {(module, name) for name in names_in(braces) or ["*"]}
    imports -= {*listed_exports(), ("board-types.js", "*")}
    return {f"{module}: {name}" for module, name in imports}.union(
        *(names - listed(heading) for heading, names in used.items())
    )


def test_each_listed_name_exists_in_the_frame():
    ours = frame()
    existing = {
        "Attributes": ours.attributes,
        "CSS variables": ours.variables,
        "Classes and ids": ours.classes | ours.ids,
    }
    for heading, names in existing.items():
        assert listed(heading)
        assert listed(heading) - names == set()


def test_each_listed_export_exists_in_its_module():
    assert listed_exports()
    for module, name in listed_exports():
        assert name in exports((SCRIPTS / module).read_text())


def test_the_page_lists_just_the_hooks_events_and_properties_that_there_are():
    typed = found(r"@property \{.*\} (\w+)", (SCRIPTS / "board-types.js").read_text())
    assert listed("Hooks") == frame().hooks
    assert listed("Events") == frame().events
    assert listed("The table") == frame().table == typed


def test_our_five_games_are_among_those_checked():
    assert {"gulogulo", "insania", "lonewolves", "lupos", "wowars"} <= set(GAMES)


@pytest.mark.parametrize("slug", GAMES)
def test_a_board_uses_nothing_of_the_frame_that_is_not_listed(slug):
    used = unlisted(
        markup=read(f"{slug}/jinja2/**/*.html"),
        scripts=read(f"{slug}/static/**/*.js"),
        styles=read(f"{slug}/static/**/*.css"),
        hooks=read(f"{slug}/static/{slug}/board.js"),
    )
    assert used == set()


@pytest.mark.parametrize(
    ("part", "text", "name"),
    [
        ("styles", '.owls[data-connection="lost"] g { opacity: 0; }', "data-connection"),
        ("scripts", "if (document.body.dataset.readAloud) hoot();", "data-read-aloud"),
        ("scripts", 'import { mute, playFile } from "/static/js/sound.js";', "sound.js: mute"),
        ("scripts", 'await import("/static/js/socket.js");', "socket.js: *"),
        ("scripts", "table.socket.close();", "socket"),
        ("hooks", "export function ended() {}", "ended"),
        ("scripts", 'document.getElementById("prompt").remove();', "#prompt"),
        ("markup", '<use href="#kt-crown"/>', "#kt-crown"),
        ("markup", '<p class="aside">Hoot</p>', ".aside"),
        ("styles", ".owls .scrubber { display: none; }", ".scrubber"),
    ],
)
def test_a_board_that_reaches_past_the_contract_is_noticed(part, text, name):
    assert unlisted(**{part: text}) == {name}


def test_a_variable_that_is_used_and_not_listed_is_noticed(monkeypatch):
    monkeypatch.setitem(globals(), "PAGE", PAGE.replace("`--glow`, ", ""))
    assert unlisted(styles="g { fill: var(--glow); stroke: var(--owl); }") == {"--glow"}
