"""The table of figures and their targets."""

from dataclasses import dataclass

from tests.load.boards import GAMES


@dataclass(frozen=True)
class Row:
    measure: str
    path: str
    """The keys that lead to its figure in `bench.json`."""
    unit: str
    least: float | None = None
    most: float | None = None

    def figure(self, figures):
        for key in self.path.split("."):
            if (figures := figures.get(key)) is None:
                return None
        return figures

    def is_missed(self, figures):
        figure = self.figure(figures)
        if figure is None:
            return False
        return figure < self.least if self.least else figure > (self.most or figure)

    def cells(self, figures):
        figure = self.figure(figures)
        target = f"≥ {self.least}" if self.least else f"≤ {self.most}" if self.most else ""
        verdict = "MISSED" if self.is_missed(figures) else "met" if target else ""
        if figure is None:
            return self.measure, "not measured", target and target + self.unit, ""
        decimals = 2 if self.unit == "×" else 1 if figure < 100 else 0
        shown = f"{figure:,.{decimals}f}{self.unit}"
        return self.measure, shown, target and target + self.unit, verdict


ROWS = (
    Row("moves/s against boardgame.io with FlatFile", "vs_boardgameio_flatfile", "×", least=1.5),
    Row("moves/s against boardgame.io in memory", "vs_boardgameio_memory", "×"),
    Row("moves/s against the floor", "vs_floor", "×"),
    Row("moves/s at saturation", "saturation.ours.moves_per_second", ""),
    Row("moves/s with 1,000 idle tables, against none", "vs_no_idle_tables", "×", least=0.9),
    Row("4,000 sockets, move to last screen: p50", "crowd.p50_ms", " ms", most=10),
    Row("4,000 sockets, move to last screen: p99", "crowd.p99_ms", " ms", most=100),
    Row("memory per idle socket: API", "kb_per_api_socket", " KB", most=50),
    Row("memory per idle socket: page", "kb_per_page_socket", " KB", most=50),
    Row("CPU for 1,000 idle pages", "cpu_percent_per_1000_pages", " %"),
    Row("CPU for a page that connects", "cpu_ms_per_page_connecting", " ms"),
    Row("memory growth in the soak", "soak.growth_percent", " %", most=2),
    *(
        Row(
            f"CPU per move as HTML: {game}",
            f"html.{game}.cpu_ms_per_move",
            " ms",
            most=20 if game == "insania" else 10,
        )
        for game in GAMES
    ),
    Row("p99 beside four sharp bots and five pulls", "busy.p99_ms", " ms", most=100),
    Row("ticks/s of ten pulls at once", "pulls.ticks_per_second", "", least=29.5),
    Row("a move late in a long game, against a fresh one", "late_vs_fresh", "×", most=1.2),
    Row("a move with 100,000 stored tables, against none", "stored_vs_fresh", "×", most=1.2),
    Row("home among 10,000 people, against ten", "home_among_many", "×", most=1.2),
    Row("album among 10,000 people, against ten", "album_among_many", "×", most=1.2),
    Row("pairing 500 players: tables of two", "pairing_seconds.tables_of_2", " s", most=5),
    Row("pairing 500 players: tables of four", "pairing_seconds.tables_of_4", " s", most=5),
    *(Row(f"first visit: {game}", f"first_visit_kb.{game}", " KB", most=200) for game in GAMES),
    *(Row(f"largest update: {game}", f"update_kb.{game}", " KB", most=20) for game in GAMES),
)


def table(figures):
    return aligned([("measure", "figure", "target", ""), *(row.cells(figures) for row in ROWS)])


def aligned(lines):
    """As a table in Markdown. The first line is its head."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, tuple("-" * width for width in widths))
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
