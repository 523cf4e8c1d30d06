"""Schemathesis against a server of its own.

python -m tests.games.web.openapi.fuzzing SECONDS [SEED]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.server import ROOT, Server

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)


def tournaments_at(server):
    """The API opens none. One has a bye, and the other is of teams that share a deal."""
    (names := server.folder / "names.txt").write_text("Ada\nBo\nCy\nDi\nEd\n")
    for game in "lonewolves", "lupos":
        yield json.loads(server.manage("tournament", "open", game, names, "--json").stdout)["code"]


def fuzz(server, seed, *options, **how):
    command = [Path(sys.executable).with_name("schemathesis"), "run", "--no-color"]
    command += [f"{server.url}/api/v1/openapi.json", f"--seed={seed}", "--max-redirects=0"]
    command += [f"--checks={','.join(CHECKS)}", "--suppress-health-check=all"]
    command += ["--generation-database=none", "--request-timeout=90", *options]
    hooks = {
        "SCHEMATHESIS_HOOKS": "tests.games.web.openapi.hooks",
        "PYTHONPATH": str(ROOT),
        "FUZZED_SERVER": server.url,
        "FUZZED_TOURNAMENTS": " ".join(tournaments_at(server)),
        "FUZZING_SEED": str(seed),
    }
    return subprocess.run(command, env=os.environ | hooks, cwd=server.folder, check=False, **how)


def main(seconds, seed="1"):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        # A failure cannot be shrunk, since each request changes the tables.
        return fuzz(server, seed, f"--max-time={seconds}", "--no-shrink").returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
