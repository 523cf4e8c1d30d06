"""The docs' links lead somewhere, and their example runs."""

import re

import pytest

from tests.harness.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_hosting_manual_opens_with_who_is_playing_and_commands_that_exist():
    heading, table, *_ = (ROOT / "docs/hosting.md").read_text().split("\n\n")
    assert (heading, table.splitlines()[0]) == ("# Hosting", "| who is playing | the one command |")
    targets = re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert re.findall(r"`make (\w+)`", table) == ["run", "share"] == targets[:2]


def test_the_apis_example_plays_a_whole_game(server):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    names = {}
    exec(example.replace("http://localhost:8000", server.url), names)
    names["api"].close()
    assert names["now"]["status"] == "finished"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", ROOT / "docs/hosting.md"], ids=lambda p: p.name
)
def test_whoever_installs_or_upgrades_gets_the_pinned_versions(page):
    commands = re.findall(r"pip install.*", page.read_text())
    assert [each for each in commands if "-c constraints.txt" not in each] == []
