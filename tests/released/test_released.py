"""A program written against a release finds every path, name and parameter that it knew."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from games import aliases
from tests.harness.api import http
from tests.released.keep import exports, parameters

RELEASES = sorted(Path(__file__).parent.glob("*.txt"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.stem)


def listed(release, *, files):
    """Each module, or each static file, with the lines under it."""
    found = {}
    for line in release.read_text().splitlines():
        if line.startswith(" "):
            found[next(reversed(found))].append(line.strip())
        else:
            found[line] = []
    kept = {key: lines for key, lines in found.items() if key.startswith("/") == files}
    assert kept
    return kept


def signature(spelled):
    return inspect.signature(eval(f"lambda {spelled[1:-1].replace('=', '=0')}: 0"))


def takes_every_call(now, then):
    """Tries the fullest call by position, the fullest by name, and the shortest."""
    old, new = signature(then).parameters.values(), signature(now)
    placed = [p.name for p in old if p.kind <= p.POSITIONAL_OR_KEYWORD]
    only_placed = [p.name for p in old if p.kind == p.POSITIONAL_ONLY]
    named = {p.name: 0 for p in old if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)}
    needed = {p.name: 0 for p in old if p.name in named and p.default is p.empty}
    starred = {p.kind for p in old} & {
        inspect.Parameter.VAR_POSITIONAL,
        inspect.Parameter.VAR_KEYWORD,
    }
    try:
        new.bind(*only_placed, **named)
        new.bind(*(p.name for p in old if p.name in only_placed and p.default is p.empty), **needed)
        bound = new.bind(*placed, **{name: 0 for name in named if name not in placed}).arguments
    except TypeError:
        return False
    in_order = all(bound.get(name) == name for name in placed if name not in only_placed)
    return in_order and starred <= {p.kind for p in new.parameters.values()}


def breaks(module, line):
    name, bracket, rest = line.partition("(")
    try:
        thing = reduce(getattr, name.split("."), import_module(module))
    except AttributeError:
        return True
    return bool(bracket) and not takes_every_call(parameters(thing) or "()", bracket + rest)


@each_release
def test_every_module_name_and_parameter_is_still_there(release):
    modules = listed(release, files=False)
    assert all(map(import_module, modules))
    assert [
        f"{m}:{line}" for m, lines in modules.items() for line in lines if breaks(m, line)
    ] == []


@each_release
def test_every_static_file_is_at_its_address_with_its_exports(release, server):
    for address, names in listed(release, files=True).items():
        response = http.get(server.url + address)
        assert response.status_code == 200, address
        assert not names or set(names) <= set(exports(response.text)), address


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("(code, actor=, *, by=)", True),
        ("(code, actor=, level=, *, by=, why=)", True),
        ("(table, actor=, *, by=)", False),
        ("(actor=, code=, *, by=)", False),
        ("(code, actor, *, by=)", False),
        ("(code, actor=, *, by=, why)", False),
        ("(code, *, actor=, by=)", False),
        ("(code, actor=)", False),
    ],
)
def test_a_signature_may_only_grow(now, fits):
    assert takes_every_call(now, "(code, actor=, *, by=)") == fits


def test_an_old_path_gives_the_same_module_and_leaves_it_its_name():
    for old, new in aliases.MODULES.items():
        module = import_module(old)
        assert module is import_module(new)
        assert module.__name__ == module.__spec__.name == new


def test_old_paths_work_in_a_program_that_imports_them_first():
    program = """
import django; django.setup()
import games.tables.running
from games.tables import steward
from games.web.hub import hub
from games.web.broadcast.hub import hub as same
assert hub is same and steward.Steward and games.tables.running.pause
"""
    subprocess.run([sys.executable, "-W", "error", "-c", program], check=True)
