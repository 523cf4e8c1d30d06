"""A real disk that is small enough to fill: a tmpfs, which takes the right to mount."""

import errno
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

ADVICE = "This test mounts a tmpfs: run it on Linux, as root"


class SmallDisk:
    """Keep a server's log off it: `Server(tmp_path, KITCHENTABLE_DATA=str(disk.folder))`."""

    def __init__(self, megabytes=16):
        self._options = f"size={megabytes}m,mode=0755"

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="kitchentable-disk-"))
        mount = ["mount", "-t", "tmpfs", "-o", self._options, "tmpfs", self.folder]
        try:
            subprocess.run(mount, check=True, capture_output=True)
        except BaseException:
            self.folder.rmdir()
            raise
        return self

    def __exit__(self, *_):
        subprocess.run(["umount", "--lazy", self.folder], check=True)
        self.folder.rmdir()

    def fill(self):
        """No file can grow after this. As on any full disk, one can still be overwritten."""
        with (self.folder / "ballast").open("ab", buffering=0) as ballast:
            try:
                while True:
                    ballast.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
        assert shutil.disk_usage(self.folder).free == 0

    def make_room(self):
        (self.folder / "ballast").unlink()

    @contextmanager
    def full(self):
        self.fill()
        try:
            yield
        finally:
            self.make_room()


@cache
def can_mount():
    try:
        with SmallDisk():
            return True
    except (OSError, subprocess.CalledProcessError):
        return False
