"""Release 1.0 as it really runs, from git's history."""

import io
import subprocess
import sys
import tarfile

from tests.harness.server import ROOT, Server

RELEASE = "d6487e5"


def unpack_release(folder):
    """Gives its command, or None if the history does not reach back to it."""
    packed = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=False)
    if not packed.stdout:
        return None
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as files:
        files.extractall(folder, filter="data")
    # Without the tests' seeded chance, which reaches into today's modules.
    return ["env", "-u", "PYTHONPATH", sys.executable, str(folder / "manage.py")]


def old_server(folder, released, **settings):
    return Server(folder, command=released, DJANGO_SETTINGS_MODULE="config.settings", **settings)
