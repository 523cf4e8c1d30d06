"""Contact sheets to look at: each board in each engine, light and dark, upright and on its side.

Run as `python -m tests.engines.sheets FOLDER [ENGINE…]`.
"""

import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.screenshots import GAMES
from tests.engines.player import SIDEWAYS, UPRIGHT, Player
from tests.harness.api import ApiTable
from tests.harness.browser import launch
from tests.harness.engines import Chromium, Firefox, WebKit
from tests.harness.server import Server

GAP = 8


def sheet(rows):
    width = max(sum(picture.width + GAP for picture in row) for row in rows)
    whole = Image.new("RGB", (width, sum(row[0].height + GAP for row in rows)), "white")
    top = 0
    for row in rows:
        for place, picture in enumerate(row):
            whole.paste(picture, (place * (picture.width + GAP), top))
        top += row[0].height + GAP
    return whole


def shoot(player, tables):
    """The light pictures show what is lit, and the dark ones a hint as well."""
    shots = {(size, theme): [] for size in (UPRIGHT, SIDEWAYS) for theme in ("light", "dark")}
    for table in tables:
        player.sit(table, table.next_turn()["seat"])
        for theme in ("light", "dark"):
            if theme == "dark":
                player.run("() => document.querySelector('[data-theme-switch]').click()")
                player.tap_on("#prompt .help")
                player.until("document.querySelector('[data-hint]')")
                player.run("() => document.getElementById('toast').replaceChildren()")
            for size in (SIDEWAYS, UPRIGHT):
                player.engine.resize(*size)
                shots[size, theme].append(player.engine.picture())
    upright = [shots[UPRIGHT, theme] for theme in ("light", "dark")]
    sideways = list(zip(shots[SIDEWAYS, "light"], shots[SIDEWAYS, "dark"], strict=True))
    return {"upright": sheet(upright), "sideways": sheet(sideways)}


def main(folder, *wanted):
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tool:
        tables = [ApiTable.open(server, slug, ["person"] * GAMES[slug][0]) for slug in GAMES]
        for table, (_, moves) in zip(tables, GAMES.values(), strict=True):
            table.play(min(moves, 25))
        engines = {
            "webkit": lambda: WebKit(Path(tempfile.mkdtemp(dir=data)), in_3d=True),
            "firefox": lambda: Firefox(Path(tempfile.mkdtemp(dir=data))),
            "chromium": lambda: Chromium(launch(tool)),
        }
        for name in wanted or engines:
            with engines[name]() as engine:
                for shape, picture in shoot(Player(engine, server), tables).items():
                    Path(folder).mkdir(exist_ok=True)
                    picture.save(Path(folder, f"{name}-{shape}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
