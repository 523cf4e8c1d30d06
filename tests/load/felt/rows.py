"""The rows of the table, their targets, and the run that fills them."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import sync_playwright

from tests.harness import browser
from tests.load import servers
from tests.load.boards import GAMES
from tests.load.felt import moves, pages

ROWS = {
    "cpu": moves.play,
    "visit": pages.visit,
    "waiting": pages.wait,
    "tap": pages.tap,
    "update": moves.play,
    "pull": moves.long_pull,
}


@dataclass(frozen=True)
class Line:
    measure: str
    key: str
    unit: str
    target: str = ""
    holds: Callable[[float], bool] = lambda figure: True
    is_ratio: bool = False
    side: str = "today"

    def cell(self, sides):
        today, released = (sides.get(side, {}).get(self.key) for side in (self.side, "released"))
        if today is None:
            return ""
        figure, shown = today, f"{_short(today)}{self.unit}"
        if self.is_ratio:
            figure = today / released
            shown = f"{figure:.2f}× ({shown} / {_short(released)})"
        elif released is not None:
            shown += f" (was {_short(released)})"
        return shown if self.holds(figure) else f"{shown} MISSED"


LINES = (
    Line("server CPU for a move", "cpu_ms", " ms", "≤ 0.35×", lambda it: it <= 0.35, True),
    Line("  if nothing were drawn", "cpu_ms", " ms", is_ratio=True, side="undrawn"),
    Line("first visit", "first_ms", " ms", "≤ 0.7×", lambda it: it <= 0.7, True),
    Line("  until the socket answers", "first_connected_ms", " ms", is_ratio=True),
    Line("  requests", "first_requests", ""),
    Line("  received, with sounds", "first_kb", " KB"),
    Line("later visit", "later_ms", " ms", "≤ 0.35×", lambda it: it <= 0.35, True),
    Line("  until the socket answers", "later_connected_ms", " ms", is_ratio=True),
    Line("  requests", "later_requests", "", "≤ 4", lambda it: it <= 4),
    Line("a waiting page is busy", "busy_percent", "%", "≤ 3%", lambda it: it <= 3),
    Line("tap to sight, p95", "tap_ms", " ms", "< 100 ms", lambda it: it < 100),
    Line("  from lifting to the board's answer", "tap_whole_ms", " ms"),
    Line("largest update", "update_kb", " KB", "< 20 KB", lambda it: it < 20),
    Line("  after a long pull", "pull_kb", " KB", "< 20 KB", lambda it: it < 20),
    Line("  which lasted", "pull_seconds", " s"),
)


def beside_the_release(effort):
    if not browser.find_chromium():
        raise servers.Missing("what a player feels needs Chromium")
    measures = dict.fromkeys(ROWS[row] for row in effort.rows or ROWS)
    figures = {game: defaultdict(dict) for game in effort.games or GAMES}
    with servers.released() as released, servers.ours() as today, sync_playwright() as playwright:
        chromium, sides = browser.launch(playwright), {"released": released, "today": today}
        for measure in measures:
            for game in figures:
                if measure is moves.long_pull and game != "gulogulo":
                    continue
                began = time.monotonic()
                for side, found in measure(chromium, sides, game, effort).items():
                    figures[game][side] |= found
                took = time.monotonic() - began
                print(f"  {measure.__name__}, {game}: {took:.0f} s", file=sys.stderr)
    return {"felt": figures}


def lines(figures):
    cells = [(line, [line.cell(sides) for sides in figures.values()]) for line in LINES]
    measured = [(line.measure, line.target, *each) for line, each in cells if any(each)]
    return [("today / release 1.0", "target", *figures), *measured]


def _short(figure):
    return f"{figure:,.{0 if figure >= 100 or figure == round(figure) else 1}f}"
