"""The real `serve` command, on a free loopback port."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.harness.logs import Log
from tests.harness.needs import claim, starts
from tests.harness.ports import free_port
from tests.harness.seeds import with_seeded_chance

ROOT = Path(__file__).parents[2]
PATIENCE = 90


def eventually(check, patience=PATIENCE):
    """Waits until `check()` gives something true, and returns that."""
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, f"still not true after {patience} s"
        time.sleep(0.03)
    return found


@starts("server")
class Server:
    def __init__(self, folder, *, command=(sys.executable, str(ROOT / "manage.py")), **environment):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = list(command)
        self.arguments = ["serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self.process = None
        self.leads_group = False
        """For a command that only starts the server: `kill` then ends all that it has started."""
        self._log = Log(self.folder / f"server-{self.port}.log")
        inherited = {k: v for k, v in os.environ.items() if k != "DJANGO_ALLOW_ASYNC_UNSAFE"}
        self.environment = {
            **inherited,
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "KITCHENTABLE_TEST_SERVER": "1",
            "PYTHONDONTWRITEBYTECODE": "",  # Compiling anew would add a second to every start.
            "KITCHENTABLE_DATA": str(self.folder),
            "KITCHENTABLE_BOT_PACE": "0",
            "KITCHENTABLE_BACKUPS_KEPT": "0",
            "KITCHENTABLE_RATE_LIMITS": "off",
            **environment,
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        claim("server")
        with self._log.file.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *self.arguments],
                env=with_seeded_chance(self.environment),
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=self.leads_group,
            )
        try:
            eventually(self._answers)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()
        self._log.check()

    def expect_traceback(self, words):
        """Until the test ends, a traceback that holds these words is no failure."""
        self._log.expected.append(words)

    def kill(self):
        if self.leads_group:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()

    def manage(self, *arguments, **environment):
        """Runs another command on the same data."""
        return subprocess.run(
            [*self.command, *arguments],
            env=with_seeded_chance(self.environment | environment),
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )

    @property
    def output(self):
        return self._log.file.read_text()

    def _answers(self):
        assert self.process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz", verify=False).is_success
        except httpx.TransportError:
            return False
