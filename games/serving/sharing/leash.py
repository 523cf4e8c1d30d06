"""Runs a command until this script's input is closed, which the system does when the server ends.

So not even a server that was killed leaves a tunnel open. It is run by its path, as the leader of
a process group, and imports nothing of ours.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE = 1
"""Seconds. By itself, cloudflared would wait half a minute for its visitors."""
PR_SET_PDEATHSIG = 1


def main(command: list[str]) -> None:
    over = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: over.set())
    try:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            preexec_fn=_die_with_us if sys.platform == "linux" else None,
        )
    except OSError as error:
        sys.exit(f"{command[0]} cannot be run: {error.strerror}")

    def wait_for_the_server() -> None:
        os.read(0, 1)
        over.set()

    def wait_for_the_child() -> None:
        child.wait()
        over.set()

    for waiting in (wait_for_the_server, wait_for_the_child):
        threading.Thread(target=waiting, daemon=True).start()
    over.wait()
    if sys.platform == "win32":
        child.kill()
    else:
        # The whole group, since the command may be a script that starts the real one.
        os.killpg(os.getpid(), signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(GRACE)
        os.killpg(os.getpid(), signal.SIGKILL)


def _die_with_us() -> None:
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


if __name__ == "__main__":
    main(sys.argv[1:])
