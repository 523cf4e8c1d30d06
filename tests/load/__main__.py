"""Runs the benchmarks, prints their table, and merges the figures into build/bench.json."""

import argparse
import asyncio
import gc
import inspect
import json
import os
import platform
import resource
import sys
import time
from dataclasses import asdict

from tests.load import boards, crowds, pairing, people, pulls, report, servers, throughput
from tests.load.driving import Effort
from tests.load.felt import rows as felt

FILE = servers.BUILD / "bench.json"
OPEN_FILES = 10_000

BENCHMARKS = {
    "peer": throughput.against_the_peer,
    "idle": throughput.beside_idle_tables,
    "crowd": crowds.among_many_sockets,
    "pages": crowds.idle_pages,
    "html": boards.as_html,
    "busy": boards.beside_bots_and_pulls,
    "pulls": lambda effort: {"pulls": pulls.measure(seconds=round(4 * effort.seconds))},
    "history": throughput.with_history,
    "people": people.among_many,
    "pairing": pairing.of_five_hundred,
    "visit": boards.first_visits,
    "felt": felt.beside_the_release,
    "soak": crowds.soak,
}


def main():
    names, effort = _read_arguments()
    _prepare()
    figures = json.loads(FILE.read_text()) if FILE.exists() and names else {}
    for name in names or BENCHMARKS:
        print(f"Measuring {name} …", file=sys.stderr)
        began, load = time.monotonic(), os.getloadavg()[0]
        try:
            found = BENCHMARKS[name](effort)
            figures |= asyncio.run(found) if inspect.iscoroutine(found) else found
        except servers.Missing as missing:
            print(f"Skipped: {missing}.", file=sys.stderr)
            continue
        figures.setdefault("taken", {})[name] = asdict(effort) | {
            "at": time.strftime("%Y-%m-%d %H:%M"),
            "took_seconds": round(time.monotonic() - began),
            "load_before": round(load, 2),
            "machine": f"{os.cpu_count()} cores, {platform.platform()}",
            "python": platform.python_version(),
        }
        FILE.write_text(json.dumps(figures, indent=1))
        gc.collect()
    if names != ["felt"]:
        print(report.table(figures))
    if "felt" in figures and (not names or "felt" in names):
        print(report.aligned(felt.lines(figures["felt"])))


def _read_arguments():
    parser = argparse.ArgumentParser("python -m tests.load", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)}; default: all")
    parser.add_argument("--runs", type=int, default=Effort.runs, help="to take the median of")
    parser.add_argument("--seconds", type=float, default=Effort.seconds, help="of a short run")
    parser.add_argument("--soak-seconds", type=float, default=Effort.soak_seconds)
    parser.add_argument("--rows", nargs="+", choices=felt.ROWS, default=(), help="of felt")
    parser.add_argument("--games", nargs="+", choices=boards.GAMES, default=(), help="of felt")
    given = parser.parse_args()
    if unknown := set(given.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS)}")
    if min(given.runs, given.seconds, given.soak_seconds) < 1:
        parser.error("runs and seconds are at least 1")
    return given.names, Effort(
        given.runs, given.seconds, given.soak_seconds, given.rows, given.games
    )


def _prepare():
    servers.BUILD.mkdir(exist_ok=True)
    # A host's own database must never be filled with the benchmark's tables.
    for name in ("DATABASE_URL", "REDIS_URL", "KITCHENTABLE_URL"):
        os.environ.pop(name, None)
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, most), most))
    # The client's own pauses would count against the server.
    gc.set_threshold(100_000, 50, 1_000)


if __name__ == "__main__":
    main()
