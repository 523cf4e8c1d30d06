"""Making sure that a file is on its disk, and telling when that disk is full."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

NEXT_TO_NOTHING = 1 << 20


def flush(handle: int) -> None:
    """On macOS, `fsync` alone leaves the data in the drive's cache."""
    if sys.platform != "win32":
        import fcntl

        if fully := getattr(fcntl, "F_FULLFSYNC", None):
            with suppress(OSError):  # A network drive may not know it.
                fcntl.fcntl(handle, fully)
                return
    os.fsync(handle)


def flush_names(folder: Path) -> None:
    """A new file's name is part of its folder."""
    with suppress(OSError):  # Windows, and some file systems, cannot flush one.
        handle = os.open(folder, os.O_RDONLY)
        try:
            flush(handle)
        finally:
            os.close(handle)


def lacked_room(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def is_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < NEXT_TO_NOTHING
    except OSError:
        return False
