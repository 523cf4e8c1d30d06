"""Processes and disks that hang: they are there, and do not answer."""

import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil

ADVICE = "This test mounts and freezes an ext4 image: run it on Linux, as root"


@contextmanager
def hanging(pid):
    """Stops a process of the test's own, with all its children."""
    parent = psutil.Process(pid)
    parent.suspend()
    family = [parent, *parent.children(recursive=True)]
    try:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.resume()


class FreezableDisk:
    """A file system in an image file. A tmpfs cannot be frozen."""

    def __enter__(self):
        with ExitStack() as undo:
            place = Path(undo.enter_context(tempfile.TemporaryDirectory(prefix="kitchentable-")))
            self.folder = place / "disk"
            self.folder.mkdir()
            _run("mkfs.ext4", "-q", place / "image", "32M")
            _run("mount", "-o", "loop", place / "image", self.folder)
            undo.callback(_run, "umount", "--lazy", self.folder)
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_):
        self._undo.close()

    @contextmanager
    def frozen(self):
        """Every write waits. The shell thaws it once its input ends, even if the tests die."""
        assert self.folder.is_mount()
        script = 'trap "" INT; fsfreeze -f "$0" && echo frozen && cat; fsfreeze -u "$0"'
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(["sh", "-c", script, self.folder], **pipes) as freezing:
            assert freezing.stdout.readline() == b"frozen\n"
            yield


def can_freeze():
    try:
        with FreezableDisk():
            return True
    except (OSError, subprocess.CalledProcessError):
        return False


def _run(*command):
    subprocess.run(command, check=True, capture_output=True)
