"""PostgreSQL, Redis and nginx of the tests' own, each on a free loopback port."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.harness.needs import claim, starts
from tests.harness.ports import free_port
from tests.harness.server import PATIENCE, eventually


def find_program(name):
    """Debian keeps servers off an ordinary user's PATH."""
    postgresql = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, postgresql)]
    return shutil.which(name, path=os.pathsep.join(folders))


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="kitchentable-"))
        self.run_as = {}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        claim(self.need)
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, **self.run_as
            )
        eventually(self._is_up)
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        return self.answers()


@starts("postgres")
class Postgres(Service):
    need = "postgres"
    stop_signal = signal.SIGQUIT  # As in a crash: the next start has to recover.

    def __init__(self, encoding="UTF8"):
        super().__init__()
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.run_as = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
        options = ["--username=postgres", "--auth=trust", f"--encoding={encoding}", "--locale=C"]
        subprocess.run(
            [find_program("initdb"), "data", "--no-sync", *options],
            cwd=self.folder,
            check=True,
            capture_output=True,
            **self.run_as,
        )

    def command(self):
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [find_program("postgres"), "-D", "data", *place]

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"games_{secrets.token_hex(4)}"
        query(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def answers(self):
        ask = [find_program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run([*ask, "-U", "postgres"], check=False).returncode == 0


def query(url, statement):
    import psycopg  # Tests that need it are skipped without it.

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@starts("redis")
class Redis(Service):
    need = "redis"

    def command(self):
        place = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [find_program("redis-server"), *place, "--save", ""]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def listeners(self, last_command=""):
        """How many connections are subscribed to something."""
        ask = [find_program("redis-cli"), "-p", str(self.port), "client", "list", "type", "pubsub"]
        listed = subprocess.run(ask, check=True, capture_output=True, text=True).stdout
        return listed.count(f" cmd={last_command}")


@starts("nginx")
class Nginx(Service):
    """Set `site` to what would go into sites-enabled, before starting it."""

    need = "nginx"
    site = ""

    def command(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {}\n"
            f"http {{ access_log access.log; {scratch}\n{self.site}\n}}"
        )
        return [find_program("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
