"""The servers under load, each on a free loopback port, and what they use up."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.harness.release import old_server, unpack_release
from tests.harness.server import ROOT, Server, eventually, free_port

BUILD = ROOT / "build"
PEER = {"boardgame.io": "0.50.2", "node-persist": "3.1.3"}


class Missing(Exception):
    """A program that a benchmark needs is not installed."""


class Running:
    def __init__(self, port, pid):
        self.port, self.pid = port, pid

    def cpu_ms(self):
        """Of all its threads, and not of its bots' worker processes."""
        if sys.platform == "linux":  # psutil counts in steps of 10 ms there.
            return 1000 * time.clock_gettime(~self.pid << 3 | 2)  # As clock_getcpuclockid.
        return 1000 * sum(psutil.Process(self.pid).cpu_times()[:2])

    def memory_kb(self):
        return psutil.Process(self.pid).memory_info().rss / 1000


class Ours(Running):
    def __init__(self, server):
        super().__init__(server.port, server.process.pid)
        self.server = server

    def stock(self, game, count, **options):
        flags = [f"--{name}={value}" for name, value in options.items()]
        done = self.server.manage("stock", game, str(count), *flags)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


@contextmanager
def ours(settings="tests.load.settings"):
    with _folder() as data, Server(data, DJANGO_SETTINGS_MODULE=settings) as server:
        yield Ours(server)


@contextmanager
def released():
    with _folder() as code, _folder() as data:
        if not (command := shutil.which("git") and unpack_release(Path(code))):
            raise Missing("release 1.0 comes from git's history: git fetch --unshallow")
        with old_server(data, command) as server:
            yield Ours(server)


@contextmanager
def peer(*, flat_file):
    modules, port = _install_peer(), free_port()
    with _folder() as data:
        command = ["node", Path(__file__).with_name("peer.js"), str(port), *[data] * flat_file]
        with _running(command, port, NODE_ENV="production", NODE_PATH=modules) as running:
            yield running


def floor():
    port = free_port()
    daphne = [sys.executable, "-m", "daphne", "-v0", "-b", "127.0.0.1", "-p", str(port)]
    return _running([*daphne, "tests.load.floor:application"], port)


def _folder():
    # The system's temporary folder may be in memory, where a flush to disk costs nothing.
    BUILD.mkdir(exist_ok=True)
    return tempfile.TemporaryDirectory(prefix="bench-", dir=BUILD)


def _install_peer():
    if not (npm := shutil.which("npm")):
        raise Missing("boardgame.io needs Node.js and npm")
    folder = BUILD / "peer"
    if not all((folder / "node_modules" / name).exists() for name in PEER):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "package.json").write_text(json.dumps({"private": True, "dependencies": PEER}))
        quietly = ["--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run([npm, "install", "--ignore-scripts", *quietly], cwd=folder, check=True)
    return str(folder / "node_modules")


@contextmanager
def _running(command, port, **environment):
    def listens():
        assert process.poll() is None, f"{command} has stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.DEVNULL
    ) as process:
        try:
            eventually(listens)
            yield Running(port, process.pid)
        finally:
            process.kill()
